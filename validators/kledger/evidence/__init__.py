"""Evidence: tools' files with a manifest, and whether they are intact, committed and current."""

from kledger.evidence.folder import Evidence, load_evidence

__all__ = ["Evidence", "load_evidence"]
