"""Helpers shared by the tests."""

from support.ledger import REPOSITORY, SAMPLES, Result, Scratch, run

__all__ = ["REPOSITORY", "SAMPLES", "Result", "Scratch", "run"]
