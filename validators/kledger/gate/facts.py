"""What there is to know about one row, each thing worked out once."""

from dataclasses import dataclass, field

from kledger.errors import InputError
from kledger.evidence.verify import Verified, Verifier
from kledger.sources.toggle import Toggle
from kledger.spec import Spec
from kledger.targets import vendor_of


@dataclass
class RowFacts:
    """A row's evidence, verified, and the toggles of those of its sources that exist."""

    spec: Spec
    verifier: Verifier
    implementation: list[str]
    evidence: dict[str, Verified] = field(default_factory=dict)
    source_errors: dict[str, InputError] = field(default_factory=dict)
    _toggles: dict[str | None, list[Toggle]] = field(default_factory=dict)

    def verified(self, id: str) -> Verified:
        """One evidence id of the row."""
        if id not in self.evidence:
            self.evidence[id] = self.verifier.verify(self.spec.row, id)
        return self.evidence[id]

    def toggles(self, target: str | None) -> list[Toggle]:
        """The toggles as they are for a target's vendor."""
        vendor = vendor_of(target)
        if vendor not in self._toggles:
            try:
                self._toggles[vendor] = self.verifier.sources.toggles(self.implementation, vendor)
            except InputError as error:
                self._toggles[vendor], self.source_errors[str(error)] = [], error
        return self._toggles[vendor]
