"""Real files from public repositories give the figures that were computed from them by other means."""

import json
import statistics
from pathlib import Path

import pytest

from kledger.readers import read

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text()) if SAMPLES.is_dir() else []
TAKE = {"sum": lambda values: [sum(values)], "mean": lambda values: [statistics.fmean(values)], "each": list}


@pytest.mark.parametrize("fact", EXPECTED, ids=lambda fact: f"{fact['file']}-{fact['metric']}")
def test_sample_gives_its_expected_value(fact):
    (found,) = (
        m
        for m in read(SAMPLES / fact["file"]).measurements
        if m.metric == fact["metric"] and fact["subject"] in (m.subject, m.symbol)
    )
    taken = TAKE[fact["take"]](found.values)
    assert taken
    assert taken == pytest.approx([fact["value"]] * len(taken), rel=1e-8)
