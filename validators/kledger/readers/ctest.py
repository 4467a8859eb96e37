"""CTest's log, with or without `-V` and `--output-on-failure`."""

import re
from typing import Literal

from kledger.errors import InputError
from kledger.measurement import Reading, Test
from kledger.readers import suite
from kledger.readers.tool_file import ToolFile

# With `--repeat`, a test's later results have no `3/7` before them.
_RESULT = re.compile(
    r"^ *+(?:\d+/\d+ +)?Test +#(\d+): (.+?) \.*+ *+(Passed|\*\*\*.*|Not Run.*)(?: +[\d.]+ sec)?", re.MULTILINE
)
_SUMMARY = re.compile(r"^\d+% tests passed(?:, (\d{1,9}) tests? failed)? out of (\d{1,9})", re.MULTILINE)
_START = re.compile(r"^Test project \S", re.MULTILINE)


def read(file: ToolFile) -> Reading | None:
    text = file.text
    if not (_START.search(text) or _RESULT.search(text) or _SUMMARY.search(text)):
        return None
    tests: list[Test] = []
    start = 0
    for summary in _SUMMARY.finditer(text):  # a log may hold several runs
        run = _results(text[start : summary.start()])
        # The summary counts a skipped test as passed, and leaves a disabled one out.
        counted = [test for test, disabled in run if not disabled]
        if len(counted) != int(summary[2]):
            lack = f"the summary counts {summary[2]} tests, but the log shows {len(counted)}"
            raise file.truncated(lack, summary.start())
        if sum(test.status == "failed" for test in counted) < int(summary[1] or 0):
            message = f"the summary counts {summary[1]} failures, but the log shows fewer"
            raise InputError(message, line=file.line_at(summary.start()))
        tests += [test for test, _ in run]
        start = summary.end()
    rest = text[start:]
    if "No tests were found" in rest:
        raise InputError("CTest found no tests", hint="check the build folder, and the `-R` and `-L` filters")
    if not tests or _START.search(rest) or _RESULT.search(rest):
        raise file.truncated("the log does not reach CTest's `… tests passed` summary")
    return suite.reading("ctest", tests, text)


def _results(log: str) -> list[tuple[Test, bool]]:
    """Each test, and whether it is disabled. One that is repeated has failed if it ever did."""
    results: dict[str, tuple[Test, bool]] = {}
    for number, name, outcome in _RESULT.findall(log):
        disabled = "(Disabled)" in outcome
        status: Literal["passed", "failed", "skipped"] = "passed" if outcome == "Passed" else "failed"
        if disabled or outcome.startswith("***Skipped"):
            status = "skipped"
        if number not in results or results[number][0].status != "failed":
            results[number] = Test(name, status), disabled
    return list(results.values())
