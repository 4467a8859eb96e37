"""GPU targets (`gfx1200`, `sm_90`) and the vendors of targets and devices."""

import re
from functools import cache
from typing import Literal

Vendor = Literal["amd", "nvidia"]

_VENDORS: dict[Vendor, re.Pattern[str]] = {
    "amd": re.compile(r"^gfx|\b(amd|radeon|instinct|mi\d{2,3}[ax]?|rx ?\d{4})\b", re.IGNORECASE),
    "nvidia": re.compile(r"^sm_|\b(nvidia|geforce|tesla|quadro|[rg]tx|g?[abhv][12]00)\b", re.IGNORECASE),
}


def vendor_of(*names: str | None) -> Vendor | None:
    """The vendor of the first target or device among `names` that shows one."""
    return next((vendor for name in names if name for vendor, sign in _VENDORS.items() if sign.search(name)), None)


@cache
def plain_target(target: str) -> str:
    """A target without its features: `gfx942:xnack-` is `gfx942`, and `sm_90a` is `sm_90`."""
    return re.sub(r"^(sm_\d+)[af]$", r"\1", target.strip().lower().split(":")[0])


def same_device(one: str, other: str) -> bool:
    """Whether two spellings can name one model: `H100` and `NVIDIA H100 80GB HBM3` can, `RX 9070` and its `XT` not."""
    first, second = (set(re.findall(r"[a-z]+|\d+", name.lower())) for name in (one, other))
    return (first <= second or second <= first) and not (first ^ second) & {"xt", "xtx", "gre", "ti", "super", "x", "a"}
