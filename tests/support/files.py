"""Small files in tools' formats, written for tests. Their figures are made up."""

from support.ledger import REPOSITORY

FIXTURES = REPOSITORY / "tests" / "readers" / "fixtures"


def fixture(name):
    """A real tool's output for tests/readers/fixtures/kernels.hip."""
    return (FIXTURES / name).read_bytes()


def table(old, new, unit="ms"):
    rows = "".join(f"| case {at} | {a} | {b} |\n" for at, (a, b) in enumerate(zip(old, new, strict=True)))
    return f"| shape | old ({unit}) | new ({unit}) |\n|---|---|---|\n{rows}"


def harness(kernel="Old", device="AMD Radeon RX 9060 XT", unit="us", **cases):
    """One process of a benchmark: each case's timed repetitions."""
    rows = (f'{case},"{kernel}",{device},{value},{unit}\n' for case, values in cases.items() for value in values)
    return "case,kernel,device,value,unit\n" + "".join(rows)


def runs(arm, values, **harness_options):
    """Evidence files of an arm: one process for each value."""
    return {
        f"{arm}-{run}.csv": (harness(a=[value], **harness_options), {"arm": arm, "run": run})
        for run, value in enumerate(values)
    }


def trace(*dispatches):
    """A rocprofv3 kernel trace of (kernel, nanoseconds[, grid[, block[, agent]]])."""
    sizes = ",".join(f"{what}_Size_{axis}" for what in ("Workgroup", "Grid") for axis in "XYZ")
    lines = [f"Kind,Agent_Id,Queue_Id,Dispatch_Id,Kernel_Id,Kernel_Name,Start_Timestamp,End_Timestamp,{sizes}"]
    for at, (kernel, time, *given) in enumerate(dispatches):
        grid, block, agent = (*given, *(5120, 128, 1)[len(given) :])
        start = 10**9 * (at + 1)
        lines.append(f'KERNEL_DISPATCH,{agent},1,{at},1,"{kernel}",{start},{start + time},{block},1,1,{grid},1,1')
    return "\n".join(lines) + "\n"


def junit(output="", **statuses):
    inner = {"passed": "", "failed": "<failure/>", "skipped": "<skipped/>"}
    cases = "".join(
        f'<testcase name="{name}">{inner[status]}<system-out>{output}</system-out></testcase>'
        for name, status in statuses.items()
    )
    return f'<testsuite name="suite" tests="{len(statuses)}">{cases}</testsuite>'


def claims(*mappings):
    """A claim block of these one-line YAML mappings."""
    return "\n```claim\n" + "".join(f"- {{{mapping}}}\n" for mapping in mappings) + "```\n"
