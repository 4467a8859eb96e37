"""A row for each dispatch: rocprofv3's kernel trace and counter collection CSV, and rocprof's results CSV."""

import csv
import re
from collections.abc import Iterator
from itertools import chain
from operator import itemgetter

from kledger import limits
from kledger.errors import InputError
from kledger.measurement import Launch, Reading
from kledger.readers.dispatches import Dispatches, Kernel, untimed
from kledger.readers.tool_file import ToolFile, truncated

# What each column has been called, over the versions.
_NAME = ("kernel_name", "kernelname")
_START = ("start_timestamp", "beginns")
_END = ("end_timestamp", "endns")
_AGENT = ("agent_id", "gpu-id", "gpu_id")
_GRID = ("grid_size_x", "grid_size_y", "grid_size_z", "grid_size", "grd")
_BLOCK = ("workgroup_size_x", "workgroup_size_y", "workgroup_size_z", "workgroup_size", "wgr")
_DISPATCH = ("process_id", "dispatch_id", "correlation_id")
_RESOURCES = {
    "scratch_bytes": ("scratch_size", "private_segment_size", "scratch_per_workitem", "scr"),
    "vgprs": ("vgpr_count", "arch_vgpr", "vgpr"),
    "agprs": ("accum_vgpr_count", "accum_vgpr"),
    "sgprs": ("sgpr_count", "sgpr"),
    "lds_bytes": ("lds_block_size", "group_segment_size", "lds_per_workgroup", "lds"),
}
_HEADER = re.compile(rb'(?:^|[,;\t])"?Kernel_?Name"?([,;\t])')
_ROW = re.compile(rb'"\w*"?(?:[,;\t]|$)|(?:\d+|KERNEL_DISPATCH)[,;\t]')  # as against a line of the log around it


class _Layout:
    def __init__(self, line: bytes, separator: bytes) -> None:
        self.line, self.separator = line.removeprefix(b"\xef\xbb\xbf"), separator
        self.names = [name.strip().lower() for name in self.split(self.line)]
        self.name, self.start, self.end = map(self.find, (_NAME, _START, _END))
        self.resources = {metric: at for metric, names in _RESOURCES.items() for at in self.find(names)[:1]}
        self.timed = bool(self.start and self.end)

    def find(self, names: tuple[str, ...]) -> list[int]:
        return [self.names.index(name) for name in names if name in self.names]

    def split(self, line: bytes) -> list[str]:
        try:
            return next(csv.reader([line.decode(errors="replace")], delimiter=self.separator.decode(), strict=True))
        except csv.Error:
            return []

    @property
    def format(self) -> str:
        if "counter_name" in self.names:
            return "rocprofv3-counter-collection"
        return "rocprofv3-kernel-trace" if "agent_id" in self.names else "rocprof-results"


def read(file: ToolFile) -> Reading | None:
    lines = enumerate(chain.from_iterable(map(bytes.splitlines, file.blocks(limits.EVIDENCE_BYTES))), 1)
    for _, line in lines:
        if b"Kernel" in line and (header := _HEADER.search(line)):
            layout = _Layout(line, header[1])
            if layout.name and (layout.timed or (layout.resources and layout.find(_AGENT))):
                return _dispatches(layout, lines).reading(layout.format)
    return None


def _dispatches(layout: _Layout, lines: Iterator[tuple[int, bytes]]) -> Dispatches:
    """A trace has millions of rows but few kinds of launch, so only the first row of each kind is parsed as CSV.

    The others are split at the separators on either side of the name, the one cell that can hold any.
    """
    trace = Dispatches()
    separator, timed = layout.separator, layout.timed
    before = layout.name[0]
    after = len(layout.names) - before - 1
    start_at, end_at = (layout.start[0], layout.end[0]) if timed else (0, 0)
    kind_of = itemgetter(before, *layout.find(_AGENT + _GRID + _BLOCK), *layout.resources.values())
    # A counter collection repeats each dispatch on a row for every counter.
    identity = itemgetter(before, *layout.find(_DISPATCH)) if "counter_name" in layout.names else None
    seen: set[int] = set()
    kinds: dict[object, tuple[Kernel, Launch]] = {}
    for number, line in lines:
        row = line.rsplit(separator, after)
        row[:1] = row[0].split(separator, before)
        try:
            kernel, launch = kinds[kind_of(row)]
            start, end = (int(row[start_at].strip(b'"')), int(row[end_at].strip(b'"'))) if timed else (0, 1)
        except (LookupError, ValueError):
            if not (first := _first_of_kind(trace, layout, line, number)):
                continue
            kernel, launch, start, end = first
            kinds[kind_of(row)] = kernel, launch
        if not 0 <= start < end < 1 << 63:
            raise untimed(row[before].decode(errors="replace").strip('"'), start, end, number)
        if identity:
            if (dispatch := hash(identity(row))) in seen:
                continue
            seen.add(dispatch)
        kernel.launches.append(launch)
        if timed:
            kernel.starts.append(start)
            kernel.times.append(end - start)
    return trace


def _first_of_kind(
    trace: Dispatches, layout: _Layout, line: bytes, number: int
) -> tuple[Kernel, Launch, int, int] | None:
    cells = layout.split(line)
    if line == layout.line or not (
        _ROW.match(line) or (len(cells) == len(layout.names) and any(map(str.isdecimal, cells)))
    ):
        return None
    if len(cells) != len(layout.names):
        raise truncated(f"the row does not have the header's {len(layout.names)} cells", number)

    def whole(at: int) -> int:
        if not re.fullmatch(r" *[0-9]{1,20} *", cells[at]):
            hint = "give the profiler's own file, in full: a spreadsheet rounds timestamps"
            message = f"`{layout.names[at]}` is `{cells[at][:40]}`, not a whole number"
            raise InputError(message, line=number, hint=hint)
        return int(cells[at])

    grid, block = ("x".join(str(whole(at)) for at in layout.find(names)[:3]) for names in (_GRID, _BLOCK))
    agent = next((cells[at].removeprefix("Agent ") for at in layout.find(_AGENT)), "")
    start, end = (whole(layout.start[0]), whole(layout.end[0])) if layout.timed else (0, 1)
    kernel = trace.kernel(cells[layout.name[0]], {metric: whole(at) for metric, at in layout.resources.items()})
    return kernel, Launch(grid, block, agent), start, end
