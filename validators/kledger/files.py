"""Paths that stay inside the ledger, text that is read within a limit, and writes that are all or nothing."""

import os
import shutil
import tempfile
from pathlib import Path

from kledger.errors import InputError


def inside(root: Path, relative: str) -> Path:
    """`root / relative`, unless that, or a link on the way, leads out of `root` (which is already resolved)."""
    if "\0" in relative or len(relative) > 1024 or any(len(part.encode()) > 255 for part in relative.split("/")):
        raise InputError("not a usable path", path=relative[:80].replace("\0", "?"))
    path = root / relative
    if not (os.path.realpath(path) + os.sep).startswith(str(root).rstrip(os.sep) + os.sep):
        raise InputError("leads outside the repository", path=relative, hint="keep the file itself in the repository")
    return path


def read_bytes(path: Path, limit: int, *, name: str) -> bytes:
    """A regular file's bytes. `name` is what a message calls it."""
    try:
        if not path.is_file():
            raise InputError("not a file" if path.exists() else "no such file", path=name)
        if path.stat().st_size > limit:
            raise InputError(f"larger than the limit of {limit >> 20} MiB", path=name)
        return path.read_bytes()
    except OSError as error:
        raise InputError(error.strerror or str(error), path=name) from None


def decode(data: bytes, *, name: str) -> str:
    """UTF-8 text, its line ends as they are."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("not UTF-8 text", path=name, line=line, hint="save it as UTF-8") from None


def write_atomic(path: Path, data: bytes) -> None:
    """Replace or create `path`, so that a kill or a full disk leaves the old content or the new."""
    path = path.resolve()
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".kledger-") as folder:
        draft = Path(folder, "draft")
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
