"""Whether two of a compiler's reports are the same, and how they differ."""

import re
from itertools import zip_longest

from kledger.measurement import Reading
from kledger.patterns import short_name

_LABELS = {"scratch_bytes": "scratch", "lds_bytes": "LDS", "vgprs": "VGPRs", "sgprs": "SGPRs", "agprs": "AGPRs"}
_COMPILE_TIME = re.compile(rb"(?m)^(ptxas info +: Compile time = )[\d.]+ ms")
# nvcc names anonymous namespaces and internal symbols after a hash of the file's absolute path.
_PATH_HASH = re.compile(rb"(_GLOBAL__N__|_INTERNAL_)[0-9a-f]{8}(_\d+_\w+?_)[0-9a-f]{8}")


def first_difference(old: bytes, new: bytes) -> tuple[int, str, str] | None:
    """The first line that differs, as (number, old, new), leaving aside what changes from run to run."""
    if old == new:
        return None
    steady = (_PATH_HASH.sub(rb"\1\2", _COMPILE_TIME.sub(rb"\1", data)).splitlines() for data in (old, new))
    for number, (was, now) in enumerate(zip_longest(*steady, fillvalue=b"(the end)"), 1):
        if was != now:
            return (
                number,
                " ".join(was.decode(errors="replace").split()),
                " ".join(now.decode(errors="replace").split()),
            )
    return None


def resources(reading: Reading) -> dict[str, dict[str, str]]:
    """Each kernel's figures, as they are printed."""
    subjects = list(dict.fromkeys(m.subject or "" for m in reading.measurements))
    shorts = [short_name(subject) for subject in subjects]
    names = {full: short if shorts.count(short) == 1 else full for full, short in zip(subjects, shorts, strict=True)}
    kernels: dict[str, dict[str, str]] = {name: {} for name in names.values()}
    for m in reading.measurements:
        label = _LABELS.get(m.metric, m.metric.replace("_", " ").replace("sgpr", "SGPR"))
        kernels[names[m.subject or ""]][label] = f"{m.values[0]:.10g} {m.unit}".strip()
    for listing in reading.listings:
        if listing.subject in names:
            kernels[names[listing.subject]]["instructions"] = str(sum(listing.mnemonics.values()))
    return kernels


def changes(old: Reading, new: Reading) -> list[str]:
    """One line for each kernel whose figures differ: `KQuantGemmK<float, 2>: scratch 0 B to 352 B`."""
    before, after = resources(old), resources(new)
    lines = []
    for kernel in before | after:
        if kernel not in before or kernel not in after:
            lines.append(f"{kernel}: {'new' if kernel in after else 'gone'}")
            continue
        was, now = before[kernel], after[kernel]
        moved = [key for key in was | now if was.get(key) != now.get(key)]
        if moved:
            figures = (f"{key} {was.get(key, 'unknown')} to {now.get(key, 'unknown')}" for key in moved)
            lines.append(f"{kernel}: {', '.join(figures)}")
    return lines
