"""`kledger toggles`."""

from json import dumps
from pathlib import Path
from typing import Annotated

import typer


def toggles(
    paths: Annotated[list[Path], typer.Argument(help="C, C++, CUDA or HIP files, or folders of them.")],
    json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    target: Annotated[
        str | None, typer.Option(help="Settle the vendor's macros: a target such as gfx1200 or sm_90, amd or nvidia.")
    ] = None,
) -> None:
    """List the environment variables that sources read, each with its default.

    Example: kledger toggles kernels --target gfx1200
    """
    from kledger.sources import UNDECIDABLE, find_toggles

    found = find_toggles(paths, target)
    if json:
        fields = [{"name": one.name, "default": one.default, "path": one.path, "line": one.line} for one in found]
        typer.echo(dumps(fields, indent=2))
        return
    defaults: dict[str, set[str]] = {one.name: set() for one in found}
    for one in found:
        defaults[one.name] |= {one.default} - {UNDECIDABLE}
    name_width = max(map(len, defaults), default=0)
    default_width = max((len(one.default) for one in found), default=0)
    for one in sorted(found, key=lambda one: one.name):
        line = f"{one.name:{name_width}}  {one.default:{default_width}}  {one.path}:{one.line}"
        if one.reason:
            line += f"  ({one.reason})"
        elif others := sorted(defaults[one.name] - {one.default}):
            line += f"  (disagrees: elsewhere it is {' or '.join(others)})"
        typer.echo("".join(char if char.isprintable() else "?" for char in line))
    undecided = sum(one.default == UNDECIDABLE for one in found)
    disputed = sum(len(values) > 1 for values in defaults.values())
    counts = f"variables: {len(defaults)}, places: {len(found)}, undecidable: {undecided}, in disagreement: {disputed}"
    typer.echo(counts if found else "These sources read no environment variable by name.")
