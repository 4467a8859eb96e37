"""The console output of doctest, the C++ test framework. It names only the cases that have something to say."""

import re

from kledger.errors import InputError
from kledger.measurement import Reading, Test
from kledger.readers import suite
from kledger.readers.tool_file import ToolFile

_SUMMARY = re.compile(
    r"\[doctest\] test cases: +(\d{1,12}) \| +(\d{1,12}) passed.*\n"
    r".*?\[doctest\] assertions: +(\d{1,18}) \| +(\d{1,18}) passed.*\n"
    r".*?\[doctest\] Status: (SUCCESS|FAILURE)"
)
_BEGUN = re.compile(r"\[doctest\] (?:doctest version|test cases:)")
_CASE = re.compile(r"^(?:TEST CASE:  |  (?=Scenario: ))(.+)", re.MULTILINE)
_FAILURE = re.compile(r"\bERROR: |Marking it as failed|marking it as failed|Test case exceeded time limit")
_EXCUSED = re.compile(r"[Mm]arking it as not failed")


def read(file: ToolFile) -> Reading | None:
    text = file.text
    if not _BEGUN.search(text):
        return None
    summaries = list(_SUMMARY.finditer(text))  # one for each test program in the log
    versions = text.count("[doctest] doctest version")
    if not summaries or versions > len(summaries) or _BEGUN.search(text, summaries[-1].end()):
        raise file.truncated("a test program does not reach doctest's `Status:` line")
    for summary in summaries:
        if summary[5] == "FAILURE" and summary[1] == summary[2]:
            raise InputError("the run failed outside its test cases", line=file.line_at(summary.end()))
    total, passed, assertions, assertions_passed = (sum(int(s[column]) for s in summaries) for column in (1, 2, 3, 4))
    reports: dict[str, str] = {}
    pieces = _CASE.split(text)
    for name, report in zip(pieces[1::2], pieces[2::2], strict=True):
        reports[name.strip()] = reports.get(name.strip(), "") + report.partition("\n" + "=" * 20)[0]
    failed = [name for name, report in reports.items() if _FAILURE.search(report) and not _EXCUSED.search(report)]
    return suite.reading(
        "doctest",
        [Test(name, "failed" if name in failed else "passed") for name in reports],
        text,
        tests_passed=passed,
        tests_total=total,
        assertions_passed=assertions_passed,
        assertions_total=assertions,
    )
