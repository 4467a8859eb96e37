"""Has this been measured before, and with what result?"""

from kledger.tried.search import Answer, Mention, Result, tried

__all__ = ["Answer", "Mention", "Result", "tried"]
