"""A report for GitHub Actions: annotations in the log, and a summary on the job's page."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from kledger.finding import Finding
from kledger.git import Git
from kledger.output.text import printable, summary
from kledger.report import Report

# GitHub drops a summary of more than 1 MiB, and there are two lists.
_LIST_BYTES = 400_000


def render(report: Report) -> str:
    """Workflow commands and the counts. The summary is appended to GITHUB_STEP_SUMMARY, if that names a file."""
    prefix = Git(report.ledger.root).prefix
    findings = sorted(report.findings, key=lambda finding: finding.severity != "error")
    if path := os.getenv("GITHUB_STEP_SUMMARY"):
        with Path(path).open("a", encoding="utf-8") as stream:
            stream.writelines(f"{line}\n" for line in _job_summary(report, findings, prefix))
    changes = (printable(f"{change.what}: {change.row} {change.id}") for change in report.changes or ())
    return "\n".join([*(_annotation(finding, prefix) for finding in findings), *changes, *summary(report)])


def _annotation(finding: Finding, prefix: str) -> str:
    path = printable(prefix + finding.path)
    file = path.replace("%", "%25").replace(":", "%3A").replace(",", "%2C")
    # The log shows the message alone, so that names the place too.
    lines = [f"{path}:{finding.line}: {finding.message}", *([f"hint: {finding.hint}"] if finding.hint else [])]
    message = "%0A".join(printable(line).replace("%", "%25") for line in lines)
    return f"::{finding.severity} file={file},line={finding.line},title={finding.code}::{message}"


def _job_summary(report: Report, findings: list[Finding], prefix: str) -> Iterator[str]:
    *counts, outcome = summary(report)
    yield from ("", f"## Kernel Ledger {outcome}", "", *(f"- {line}" for line in counts))
    if findings:
        yield from ("", "### Findings", "")
        yield from _bounded(
            [
                f"- **{finding.severity}** {_code(finding.code)} at {_code(f'{prefix}{finding.path}:{finding.line}')}"
                f"\n  - {_code(finding.message)}" + (f"\n  - hint: {_code(finding.hint)}" if finding.hint else "")
                for finding in findings
            ]
        )
    if report.changes is not None:
        yield from ("", "### Changes to the ledger", "")
        items = [f"- {change.what}: {_code(change.row)} {_code(change.id)}" for change in report.changes]
        yield from _bounded(items) if items else ["None."]


def _bounded(items: list[str]) -> Iterator[str]:
    size = 0
    for shown, item in enumerate(items):
        size += len(item.encode()) + 1
        if size > _LIST_BYTES:
            yield f"- and {len(items) - shown} more, in the log"
            return
        yield item


def _code(text: str) -> str:
    """A code span, the one place where GitHub makes no link, mention, formula or markup of users' text."""
    text = printable(text)
    fence = "`" * (max(map(len, re.findall(r"`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}"
