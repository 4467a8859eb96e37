"""The gate: specs against evidence and sources, all findings in one run."""

from kledger.gate.run import check

__all__ = ["check"]
