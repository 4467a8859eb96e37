"""The specs folder."""

import re
from contextlib import suppress
from pathlib import PurePosixPath

from kledger import limits
from kledger.config import Ledger
from kledger.errors import InputError, KledgerError, did_you_mean
from kledger.files import decode, read_bytes
from kledger.spec.model import Spec
from kledger.spec.parser import parse_spec


def spec_paths(ledger: Ledger) -> list[str]:
    """Every Markdown file in the specs folder, at any depth, outside hidden folders."""
    folder = ledger.root / ledger.config.specs
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".md", ".markdown") and not path.is_dir())
    shown = (path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))
    return sorted(path.relative_to(ledger.root).as_posix() for path in shown)


def load_spec(ledger: Ledger, path: str) -> Spec | None:
    """Read one file of the specs folder; None if it is free-form."""
    data = read_bytes(ledger.path(path), limits.SPEC_BYTES, name=path)
    # A free-form spec is none of our business, whatever its encoding.
    if not re.search(rb"claim|\b(row|implementation)\W*:|\0", data, re.IGNORECASE):
        return None
    return parse_spec(path, decode(data, name=path), ledger.config)


def find_spec(ledger: Ledger, row: str) -> Spec:
    """A row's spec, faults and all."""
    rows = []
    for path in sorted(spec_paths(ledger), key=lambda path: PurePosixPath(path).stem != row):
        with suppress(InputError):
            if spec := load_spec(ledger, path):
                if spec.row == row:
                    return spec
                rows.append(spec.row)
    hint = f"run `kledger new {row}`" + (f"; of the rows there, {did_you_mean(row, rows)}" if rows else "")
    raise KledgerError(f"no spec in {ledger.config.specs} has `row: {row}`", hint=hint)
