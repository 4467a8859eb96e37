"""`check --reproduce`: compile each recorded report again, from the tree, and compare."""

import os
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from kledger import limits
from kledger.config import Ledger
from kledger.errors import InputError, KledgerError, did_you_mean
from kledger.evidence import Evidence
from kledger.evidence.manifest import MANIFEST
from kledger.files import read_bytes
from kledger.finding import Finding
from kledger.readers import read
from kledger.recording.compilers import KINDS, Compiler, Kind, recorded_compiler
from kledger.recording.differences import changes, first_difference
from kledger.recording.isa import read_report


def _selected(evidences: Sequence[Evidence], compilers: Collection[str] | None = None) -> list[Evidence]:
    """The evidence that `reproduce` compiles: what `isa` made, with one of `compilers` if any are named."""
    for name in set(compilers or ()) - set(KINDS):
        raise KledgerError(f"no compiler is called `{name}`", hint=did_you_mean(name, KINDS))
    return [
        evidence
        for evidence in evidences
        if evidence.manifest.origin == "isa"
        and not (compilers and (how := evidence.manifest.compilation) and how.compiler not in compilers)
    ]


def reproduce(ledger: Ledger, evidences: Sequence[Evidence], compilers: Collection[str] | None = None) -> list[Finding]:
    """A finding for each report that the tree no longer gives. A compiler that is absent is a KledgerError."""
    chosen = _selected(evidences, compilers)
    found: dict[tuple[Kind, str], Compiler] = {}
    for evidence in chosen:
        if (how := evidence.manifest.compilation) and (how.compiler, how.version) not in found:
            try:
                found[how.compiler, how.version] = recorded_compiler(how.compiler, how.version)
            except KledgerError as error:
                hint = f"{error.hint}, or name the compilers that are here with --compiler"
                raise KledgerError(f"cannot reproduce {evidence.folder}: {error.message}", hint=hint) from None
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [finding for finding in pool.map(lambda one: _compare(ledger, one, found), chosen) if finding]


def _compare(ledger: Ledger, evidence: Evidence, found: dict[tuple[Kind, str], Compiler]) -> Finding | None:
    manifest, how, folder = evidence.manifest, evidence.manifest.compilation, evidence.folder
    hint = f"run `kledger refresh {evidence.row} --all`"
    stored = [f"{folder}/{file.path}" for file in manifest.files if file.role == "data"]
    try:
        if not (how and manifest.target and len(stored) == 1):
            raise InputError("the manifest does not describe one compilation", hint="run `kledger isa` again")
        compiler = found[how.compiler, how.version]
        report = compiler.compile(ledger, how.source, manifest.target, how.flags)
        old = read_bytes(ledger.path(stored[0]), limits.EVIDENCE_BYTES, name=stored[0])
    except InputError as error:
        message = f"this report cannot be rebuilt: {error}"
        return Finding("evidence-unreproduced", f"{folder}/{MANIFEST}", 1, message, error.hint or hint)
    if not (difference := first_difference(old, report.data)):
        return None
    line, was, now = difference
    what = [f"`{was[:100]}` is now `{now[:100]}`"]
    with suppress(InputError):
        what = changes(read(ledger.path(stored[0])), read_report(report)) or what
    shown = "; ".join(what[:4]) + (f"; and {len(what) - 4} more" if len(what) > 4 else "")
    message = f"{compiler.toolchain} gives another report for {how.source} on {manifest.target}: {shown}"
    return Finding("evidence-unreproduced", stored[0], line, message, hint)
