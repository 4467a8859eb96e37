"""`check --fix`: rewrite wrong numbers in prose, and nothing else."""

import codecs

from kledger.errors import KledgerError
from kledger.files import decode, write_atomic
from kledger.finding import Finding
from kledger.report import Report


def fix_numbers(report: Report) -> list[Finding]:
    """Apply the findings' edits to their specs, and return those findings."""
    fixable = [finding for finding in report.findings if finding.fix]
    for row in report.rows:
        edits = sorted((f.fix for f in fixable if f.fix and f.path == row.spec.path), reverse=True)
        if not edits:
            continue
        path, text = report.ledger.path(row.spec.path), row.spec.text
        stored = path.read_bytes()
        if decode(stored, name=row.spec.path) != text:
            raise KledgerError(f"{row.spec.path} changed while it was being checked", hint="run the command again")
        for edit in edits:
            text = text[: edit.start] + edit.text + text[edit.end :]
        write_atomic(path, text.encode("utf-8-sig" if stored.startswith(codecs.BOM_UTF8) else "utf-8"))
    return fixable
