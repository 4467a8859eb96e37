"""Verdicts: two arms of measurements, paired by case, give `adopt`, `reject` or `inconclusive`."""

from kledger.verdicts.arms import Selector
from kledger.verdicts.comparison import Case, Comparison, Method
from kledger.verdicts.inputs import compare, compare_arms

__all__ = ["Case", "Comparison", "Method", "Selector", "compare", "compare_arms"]
