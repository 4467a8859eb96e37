"""What the code says: where a symbol is, whether it has changed, and what its toggles default to."""

import posixpath
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kledger.errors import InputError
from kledger.sources import symbols
from kledger.sources.fingerprint import Fingerprints
from kledger.sources.project import Project, is_c
from kledger.sources.store import Commit, Disk
from kledger.sources.toggle import UNDECIDABLE, Toggle
from kledger.sources.tokens import text_of

if TYPE_CHECKING:
    from kledger.config import Ledger

__all__ = ["UNDECIDABLE", "Sources", "Toggle", "find_toggles"]


class Sources:
    """A ledger's code, each file read once. Paths are posix, and relative to the ledger's root."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._hashes = Fingerprints(project)
        self._fingerprints: dict[str, str] = {}

    @classmethod
    def of(cls, ledger: "Ledger", commit: str | None = None) -> "Sources":
        """The working tree, or a commit."""
        store = Disk(ledger.root) if commit is None else Commit(ledger.root, commit)
        return cls(Project(store, [*ledger.config.include_dirs, ".", *ledger.config.sources, "include", "src"]))

    def fingerprint(self, ref: str) -> str:
        """A hash of a file or folder with the headers it includes, or of `PATH#Symbol` with what that uses."""
        if ref not in self._fingerprints:
            path, _, symbol = ref.partition("#")
            path = posixpath.normpath(path)
            if symbol and is_c(path):
                found = self._hashes.of_items(path, symbols.used_by(self._project, path, symbol))
            else:
                if symbol:
                    self.locate(path, symbol)
                found = self._hashes.of_files(self._project.files(path))
            self._fingerprints[ref] = found
        return self._fingerprints[ref]

    def closure(self, paths: Iterable[str]) -> list[str]:
        """These files, the sources in these folders, and the project's headers that they include, at any depth."""
        files = self._project.expand(paths)
        headers = [header for path in files if is_c(path) for header in self._project.closure(path)]
        return list(dict.fromkeys(files + headers))

    def locate(self, path: str, symbol: str) -> tuple[int, int]:
        """The first and last line of a symbol's definition; of the first, if it has several."""
        path = posixpath.normpath(path)
        if is_c(path):
            item = symbols.find(self._project, path, symbol, prototypes=True)[0]
            return item.file.tokens.line(item.start), item.file.tokens.last_line(item.end - 1)
        text = text_of(self._project.store.read(path))
        if path.endswith(".py"):
            return symbols.find_in_python(path, text, symbol)
        hint = "name the whole file, or pin lines with `#L10-L20@COMMIT`"
        raise InputError("symbols are followed only in C, C++, CUDA, HIP and Python", path=path, hint=hint)

    def toggles(self, paths: Iterable[str], target: str | None = None) -> list[Toggle]:
        """Every place in `closure(paths)` that reads a variable. A target or a vendor fixes the vendor's macros."""
        raise NotImplementedError


def find_toggles(paths: Sequence[Path], target: str | None = None) -> list[Toggle]:
    """The toggles in files or folders, and in the headers that they include. No ledger is needed."""
    raise NotImplementedError
