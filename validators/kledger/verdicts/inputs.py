"""Comparisons of loose files, and of the arms of stored evidence."""

import re
from collections.abc import Sequence
from pathlib import Path

from kledger import limits
from kledger.config import MAX_LOSS, MIN_GAIN
from kledger.errors import KledgerError
from kledger.evidence import Evidence
from kledger.evidence.manifest import File
from kledger.files import sha256
from kledger.measurement import Reading
from kledger.processes import spread
from kledger.verdicts.arms import Arm, Files, Selector
from kledger.verdicts.comparison import Comparison, Method, pick, weigh

Paths = str | Path | Sequence[str | Path]

_LARGE = 8 * limits.MIB  # worth a process for each arm
_EARLIER = re.compile(r"\b(base(line)?|before|old|off|main|master|ref(erence)?|control)\b", re.IGNORECASE)
_LATER = re.compile(r"\b(candidate|after|new|on|pr|patch(ed)?|ours)\b", re.IGNORECASE)


def compare(
    baseline: Paths,
    candidate: Paths | None = None,
    *,
    baseline_arm: str | Selector | None = None,
    candidate_arm: str | Selector | None = None,
    method: Method | None = None,
    min_gain: float = MIN_GAIN,
    max_loss: float = MAX_LOSS,
) -> Comparison:
    """The verdict between two tools' files, or two lists of them, where each file is one repeat.

    Without `candidate`, both arms are in `baseline`: those named, or its only two columns or cases.
    """
    method = method or Method()
    sides = [
        [paths] if isinstance(paths, str | Path) else paths for paths in (baseline, candidate) if paths is not None
    ]
    large = any(Path(path).is_file() and Path(path).stat().st_size > _LARGE for side in sides for path in side)
    files = spread(_open, sides, batch=1 if large else 2)
    if candidate is None and baseline_arm is None and candidate_arm is None:
        baseline_arm, candidate_arm = _two_arms(files[0])
    arms = []
    for side, wanted in ((files[0], baseline_arm), (files[-1], candidate_arm)):
        selector = _selector(wanted)
        try:
            arms.append(pick(side, selector, method))
        except KledgerError as error:
            raise KledgerError(f"{side[0][0].path}: {error.message}", hint=error.hint) from None
        if selector == Selector() or (candidate is not None and baseline_arm == candidate_arm):
            arms[-1].name = side[0][0].path
    if candidate is not None and _values(arms[0]) == _values(arms[1]):
        arms[1].origins = arms[0].origins  # one is the other gzipped, or saved again
    return weigh(arms[0], arms[1], method, min_gain=min_gain, max_loss=max_loss)


def compare_arms(
    evidence: Evidence,
    baseline: str | Selector,
    candidate: str | Selector,
    *,
    method: Method | None = None,
    min_gain: float | None = None,
    max_loss: float | None = None,
    candidate_evidence: Evidence | None = None,
) -> Comparison:
    """The verdict between two arms of stored evidence, by default at its ledger's thresholds."""
    method, config = method or Method(), evidence.ledger.config
    sides = (evidence, baseline), (candidate_evidence or evidence, candidate)
    arms = [pick(source.readings, _selector(wanted), method) for source, wanted in sides]
    for arm, (source, _) in zip(arms, sides, strict=True):
        arm.devices = arm.devices or set(filter(None, [source.device]))
        arm.targets = arm.targets or set(filter(None, [source.target]))
    return weigh(
        arms[0],
        arms[1],
        method,
        min_gain=config.min_gain if min_gain is None else min_gain,
        max_loss=config.max_loss if max_loss is None else max_loss,
        recorded=all(source.manifest.origin != "import" for source, _ in sides),
    )


def _two_arms(files: Files) -> tuple[str, str]:
    """A table's two columns, or a benchmark's two cases."""
    timed = [m for _, reading in files for m in reading.measurements if m.arm or reading.family == "benchmark"]
    names = list(dict.fromkeys(m.arm for m in timed if m.arm) or dict.fromkeys(m.subject or "" for m in timed))
    if len(names) != 2:
        found = f"{len(names)} ({', '.join(names[:8])})" if names else "none"
        raise KledgerError(
            f"a verdict needs two arms, and {files[0][0].path} has {found}", hint="give two files, or name the arms"
        )
    return baseline_first(names)


def baseline_first(names: Sequence[str]) -> tuple[str, str]:
    """Two arms in their order, unless names such as `after` and `before` say otherwise."""
    first, second = (
        bool(_LATER.search(name)) - bool(_EARLIER.search(name)) for name in (n.replace("_", " ") for n in names)
    )
    return (names[1], names[0]) if first > second else (names[0], names[1])


def _selector(wanted: str | Selector | None) -> Selector:
    return wanted if isinstance(wanted, Selector) else Selector(arm=wanted)


def _values(arm: Arm) -> object:
    return {key: [series.runs() for series in metrics.values()] for key, metrics in arm.cases.items()}


def _open(paths: Sequence[str | Path]) -> list[tuple[File, Reading]]:
    from kledger.readers import read

    if not paths:
        raise KledgerError("an arm needs at least one file")
    readings = [read(path) for path in paths]
    files = (File.model_construct(path=str(path), sha256=sha256(Path(path)), run=run) for run, path in enumerate(paths))
    return list(zip(files, readings, strict=True))
