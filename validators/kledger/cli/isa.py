"""`kledger isa` and `kledger refresh`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from kledger.cli import recording as shared
from kledger.errors import KledgerError

if TYPE_CHECKING:
    from kledger.recording.isa import Compiled


def isa(
    row: shared.Row,
    id: shared.Id,
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="The HIP or CUDA file to compile.")],
    target: Annotated[str, typer.Option(help="Such as gfx1200 or sm_90.")],
    flags: Annotated[
        list[str] | None, typer.Argument(metavar="[-- FLAG…]", help="Other known flags, such as -ffast-math.")
    ] = None,
    compiler: Annotated[
        str | None, typer.Option(help="ziglang, clang, hipcc, nvcc, or a path to one. Default: ziglang, nvcc for sm_*.")
    ] = None,
    define: Annotated[list[str] | None, typer.Option("-D", metavar="NAME=VALUE", help="A macro.")] = None,
    include: Annotated[list[str] | None, typer.Option("-I", metavar="FOLDER", help="A folder of headers.")] = None,
    optimize: Annotated[str | None, typer.Option("-O", metavar="LEVEL", help="Default: 3.")] = None,
) -> None:
    """Compile a kernel and keep the compiler's resource report. No GPU is needed.

    Example: kledger isa MY-ROW isa-gfx1200 kernels/gemm.hip --target gfx1200
    """
    from kledger.config import Ledger
    from kledger.recording.isa import record_isa

    typed = [*(f"-D{macro}" for macro in define or ()), *(f"-I{folder}" for folder in include or ())]
    typed += [*([f"-O{optimize}"] if optimize else []), *(flags or ())]
    _show(record_isa(Ledger.find(), row, id, source, target, compiler, typed), figures=True)


def refresh(
    row: shared.Row,
    everything: Annotated[
        bool, typer.Option("--all", help="Current evidence too, and with whichever compiler version is installed.")
    ] = False,
) -> None:
    """Record a row's stale compiler evidence again, and show what changed.

    Example: kledger refresh MY-ROW
    """
    from kledger.config import Ledger
    from kledger.recording import isa as recording

    done, failed = [], []
    for id, outcome in recording.refresh(Ledger.find(), row, everything=everything):
        if isinstance(outcome, KledgerError):
            failed.append(id)
            print(f"{id}: {outcome}" + (f"\n  hint: {outcome.hint}" if outcome.hint else ""), file=sys.stderr)
        else:
            done.append(id)
            _show(outcome, figures=False)
    if failed:
        raise KledgerError(f"not recorded again: {', '.join(failed)}")
    if not done:
        print(f"{row} has no {'' if everything else 'stale '}compiler evidence")


def _show(compiled: "Compiled", *, figures: bool) -> None:
    from kledger.recording.differences import resources

    shared.announce(compiled.stored)
    if figures or compiled.changes is None:
        for kernel, values in resources(compiled.stored.readings[0]).items():
            shown = (f"{key} {values[key]}" for key in ("scratch", "spills", "VGPRs", "LDS") if key in values)
            print(f"  {kernel}: {', '.join(shown)}")
    if compiled.changes is not None:
        print("Changed:" if compiled.changes else "The report is the same as before.")
        for change in compiled.changes:
            print(f"  {change}")
