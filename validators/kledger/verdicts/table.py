"""A comparison as a Markdown table that also reads well in a terminal."""

import re

from kledger.units import Quantity
from kledger.verdicts.comparison import Comparison


def text_table(comparison: Comparison) -> str:
    """One line for each case, then the geometric mean."""
    rows = [["case", comparison.baseline, comparison.candidate, "gain", "95% interval"]]
    for case in comparison.cases:
        values = (str(Quantity(value, case.unit)) for value in (case.baseline, case.candidate))
        interval = " to ".join(f"{ratio - 1:+.1%}" for ratio in case.interval or ())
        rows.append([case.name, *values, f"{case.ratio - 1:+.1%}", interval])
    interval = " to ".join(f"{gain:+.1%}" for gain in comparison.interval or ())
    rows.append(["geometric mean", "", "", f"{comparison.gain:+.1%}", interval])
    rows = [[_cell(cell) for cell in row[: 5 if comparison.interval else 4]] for row in rows]
    widths = [max(4, *map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    lines = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def verdict_line(comparison: Comparison) -> str:
    """The verdict in one line, with its device and any caveat."""
    notes = [f"on {comparison.device}" if comparison.device else "device unknown", *comparison.notes]
    return f"{comparison.verdict}: {comparison}; {'; '.join(notes)}"


def _cell(text: str) -> str:
    """Names come from users' files, and stay text when the table is pasted into a pull request."""
    text = " ".join(text.split()).replace("|", "\\|")
    return "`" + text.replace("`", "'") + "`" if re.search(r"[<>\[\]*`@#&~]|(?<!\w)_", text) else text
