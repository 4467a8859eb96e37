"""`kledger compare`."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import typer

from kledger.config import Config, Ledger, NoLedger
from kledger.documents import Document, Model, parse_yaml
from kledger.errors import KledgerError
from kledger.output.text import printable
from kledger.verdicts import Method, Selector
from kledger.verdicts import compare as compare_files
from kledger.verdicts.table import text_table, verdict_line

M = TypeVar("M", bound=Model)


_ARM = "A column's name, or a selector such as '{kernel: \"K<*, 2>\"}'."


def compare(
    baseline: Annotated[Path, typer.Argument(help="A tool's file, or a folder with one file for each repeat.")],
    candidate: Annotated[Path | None, typer.Argument(help="Left out if both arms are in the first file.")] = None,
    baseline_arm: Annotated[str | None, typer.Option("--baseline", metavar="ARM", help=_ARM)] = None,
    candidate_arm: Annotated[str | None, typer.Option("--candidate", metavar="ARM", help=_ARM)] = None,
    case: Annotated[list[str] | None, typer.Option(metavar="PATTERN", help="Only these cases.")] = None,
    pair: Annotated[
        Literal["name", "order"], typer.Option(help="Pair cases by name (or geometry), or in order.")
    ] = "name",
    period: Annotated[int | None, typer.Option(min=1, help="Dispatches cycle through this many cases.")] = None,
    metric: Annotated[str | None, typer.Option(help="What to compare, if not the time.")] = None,
    better: Annotated[Literal["higher", "lower"] | None, typer.Option(help="The direction of an unknown unit.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Give the verdict between two tools' files. Needs no ledger; inside one, its thresholds count.

    Example: kledger compare before.json after.json
    """
    try:
        config = Ledger.find().config
    except NoLedger:
        config = Config()
    method = {"cases": case or [], "pair": pair, "period": period, "metric": metric, "better": better}
    found = compare_files(
        repeats(baseline),
        repeats(candidate) if candidate else None,
        baseline_arm=arm_option(baseline_arm),
        candidate_arm=arm_option(candidate_arm),
        method=_validated(Method, method),
        min_gain=config.min_gain,
        max_loss=config.max_loss,
    )
    lines = [*text_table(found).split("\n"), "", verdict_line(found)]
    typer.echo(json.dumps(found.to_json(), indent=1) if as_json else "\n".join(map(printable, lines)))


def arm_option(text: str | None) -> str | Selector | None:
    """An arm as typed on the command line."""
    return _validated(Selector, parse_yaml(text).data) if text and text.lstrip().startswith("{") else text


def _validated(model: type[M], data: Any) -> M:
    value, faults = Document(data, {(): 1}).validate(model)
    if value is None:
        raise KledgerError(faults[0].message, hint=faults[0].hint)
    return value


def repeats(path: Path) -> list[Path]:
    """A file, or the files of a folder."""
    return sorted(file for file in path.iterdir() if not file.name.startswith(".")) if path.is_dir() else [path]
