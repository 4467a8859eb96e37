"""Claims about compiled kernels: a pattern, a target and a compiler's output."""

from collections.abc import Iterable
from typing import TypeVar

from pydantic import Field

from kledger.claims.claim import Claim, Target, Text, Unbacked
from kledger.errors import did_you_mean
from kledger.evidence import Evidence
from kledger.evidence.manifest import Id
from kledger.measurement import Listing, Measurement
from kledger.patterns import name_matches, short_name
from kledger.targets import plain_target

Named = TypeVar("Named", Measurement, Listing)


class CompiledClaim(Claim):
    """The keys that `spill` and `instruction` share."""

    kernel: Text = Field(description="A kernel pattern. Every kernel that it matches must agree.")
    target: Target = Field(description="Such as `gfx1200` or `sm_90`.")
    evidence: Id

    def matching(self, evidence: Evidence, entries: Iterable[tuple[str, Named]], what: str) -> list[tuple[str, Named]]:
        """Those of the (path, entry) pairs that are about this claim's kernels and target."""
        record = f"`kledger isa {evidence.row} ID SOURCE --target {self.target}`"
        targets: dict[str | None, list[tuple[str, Named]]] = {}
        for path, entry in entries:
            targets.setdefault(plain_target(entry.target) if entry.target else evidence.target, []).append(
                (path, entry)
            )
        if not targets:
            raise Unbacked("evidence", f"needs {what}, and {evidence.folder} holds none", f"record one: {record}")
        if self.target not in targets:
            found = ", ".join(sorted(filter(None, targets))) or "no stated target"
            hint = f"correct `target`, import the file with `--target`, or run {record}"
            raise Unbacked("target", f"is about {self.target}, but {evidence.folder} is for {found}", hint)
        here = targets[self.target]
        if chosen := [pair for pair in here if name_matches(self.kernel, pair[1].subject, pair[1].symbol)]:
            return chosen
        hint = did_you_mean(self.kernel, (short_name(entry.subject or "") for _, entry in here))
        raise Unbacked("kernel", f"names {self.kernel}, but no kernel in {evidence.folder} matches that", hint)
