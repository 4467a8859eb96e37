"""The claim that states a comparison's verdict, ready for a spec."""

import re
from typing import Any

import yaml

from kledger.patterns import name_matches, short_name
from kledger.verdicts import Comparison


def verdict_claim(id: str, baseline: str, candidate: str, comparison: Comparison) -> dict[str, Any]:
    """The keys of a claim on the evidence `id`, with `ran:` if only the candidate dispatched some kernel."""
    claim: dict[str, Any] = {
        "id": re.sub(r"[.+]", "-", id),  # in a link, a dot would start the field's name
        "kind": "verdict",
        "evidence": id,
        "baseline": baseline,
        "candidate": candidate,
        "verdict": comparison.verdict,
    }
    witnesses = (
        pattern
        for kernel in comparison.candidate_only_kernels
        for pattern in (short_name(kernel), kernel)
        if name_matches(pattern, kernel) and not name_matches(pattern, *comparison.baseline_kernels)
    )
    if witness := next(witnesses, None):
        claim["ran"] = witness
    return claim


def verdict_block(id: str, baseline: str, candidate: str, comparison: Comparison) -> str:
    """That claim as a fenced block."""
    claim = verdict_claim(id, baseline, candidate, comparison)
    return f"```claim\n{yaml.safe_dump(claim, sort_keys=False, allow_unicode=True, width=1000)}```"
