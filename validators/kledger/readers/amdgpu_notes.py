"""A code object's metadata as YAML: `llvm-readelf --notes` prints it, and assembly ends with it."""

import re

from kledger.errors import InputError
from kledger.measurement import Measurement, Reading
from kledger.readers.tool_file import ToolFile
from kledger.readers.values import distinct, resources

METRICS = {
    ".private_segment_fixed_size": "scratch_bytes",
    ".uses_dynamic_stack": "dynamic_stack",
    ".vgpr_spill_count": "spills",
    ".sgpr_spill_count": "sgpr_spills",
    ".vgpr_count": "vgprs",
    ".agpr_count": "agprs",
    ".sgpr_count": "sgprs",
    ".group_segment_fixed_size": "lds_bytes",
}
TARGET = re.compile(r"amdgcn-[\w-]*?-(gfx\w+(?:-\d+)?(?:-generic)?)")

# LLVM's layout is fixed, and a YAML parser would take longer than all the rest of a check.
# Only a kernel's own keys stand at this depth: its arguments, which have a `.name` too, lie deeper.
_KERNEL_KEY = re.compile(r"\n  ([- ]) (\.\w+): *(?:!\w+ )?(.*)")


def read(file: ToolFile) -> Reading | None:
    found = measurements(file)
    return Reading("amdgpu-notes", "compiler", found) if found else None


def measurements(file: ToolFile) -> list[Measurement]:
    """The resources in every metadata document of the file."""
    found: list[Measurement] = []
    starts = [mark.start() for mark in re.finditer(r"amdhsa\.kernels:", file.text)]
    for start, end in zip(starts, [*starts[1:], len(file.text)], strict=False):
        target, kernels = metadata(file, start, end)
        for symbol, figures in kernels.items():
            found += resources(symbol, figures, target)
    return distinct(found)


def metadata(file: ToolFile, start: int, end: int) -> tuple[str | None, dict[str, dict[str, int]]]:
    """The target, and each kernel's figures, of the one document in `file.text[start:end]`."""
    stop = file.text.find("amdhsa.version:", start, end)
    if stop < 0:
        raise file.truncated("the kernels' metadata does not reach `amdhsa.version`", end - 1)
    entries: list[dict[str, str]] = []
    for dash, key, value in _KERNEL_KEY.findall(file.text, start, stop):
        if dash == "-" or not entries:
            entries.append({})
        entries[-1][key] = value.strip().strip("'\"")
    if not entries or not all(".name" in entry for entry in entries):
        raise InputError(
            "the metadata names no kernel",
            line=file.line_at(start),
            hint="a template kernel is compiled only where it is instantiated or launched",
        )
    target = TARGET.search(file.text, start, stop)
    return target[1] if target else None, {entry[".name"]: figures_of(entry, METRICS) for entry in entries}


def figures_of(entry: dict[str, str], metrics: dict[str, str]) -> dict[str, int]:
    """The figures among a kernel's keys. LLVM prints a formula for one that it does not know yet: that is left out."""
    texts = {metric: entry[key].lower() for key, metric in metrics.items() if key in entry}
    return {
        metric: int(text) if text.isdecimal() else int(text == "true")
        for metric, text in texts.items()
        if text in ("true", "false") or (text.isdecimal() and len(text) < 20)
    }
