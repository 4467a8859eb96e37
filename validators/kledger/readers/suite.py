"""What the readers of test runners share."""

import re
from collections.abc import Sequence

from kledger.measurement import Measurement, Reading, Test
from kledger.readers.values import demangle

# `ctest -V` puts the test's number before each line of its output.
_KERNEL = re.compile(r"^(?:\d+: )?[ \t]*kernel: +(\S.*)", re.MULTILINE)


def reading(format: str, tests: Sequence[Test], output: str, **counts: int) -> Reading:
    """A test run. `counts` are the runner's own, for one that does not name every test."""
    counts = counts or {
        "tests_passed": sum(test.status == "passed" for test in tests),
        "tests_total": sum(test.status != "skipped" for test in tests),
    }
    measurements = [Measurement(None, metric, "", (count,)) for metric, count in counts.items()]
    kernels = (kernel for line in _KERNEL.findall(output) for kernel in kernel_names(line))
    return Reading(format, "tests", measurements, tests=tests, kernels=list(dict.fromkeys(kernels)))


def kernel_names(text: str) -> tuple[str, ...]:
    """The kernels that a program says it dispatched, joined by ` + `."""
    return tuple(demangle(name.strip()) for name in text.split(" + ") if name.strip())
