"""Why something could not be done. The command line turns these into a message and exit status 2."""

from collections.abc import Iterable


class KledgerError(Exception):
    """A request that cannot be carried out, with the remedy where one is known."""

    def __init__(self, message: str, *, hint: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


class InputError(KledgerError):
    """A file that cannot be understood. `path` may be filled in by a caller that knows it."""

    def __init__(self, message: str, *, path: str | None = None, line: int | None = None, hint: str | None = None):
        super().__init__(message, hint=hint)
        self.path = path
        self.line = line

    def __str__(self) -> str:
        if self.path is None:
            return f"line {self.line}: {self.message}" if self.line else self.message
        return f"{self.path}:{self.line}: {self.message}" if self.line else f"{self.path}: {self.message}"


def did_you_mean(word: str, choices: Iterable[str], *, listed: int = 8) -> str:
    """A hint that offers the nearest of `choices`, or lists the first few."""
    from rapidfuzz import fuzz, process

    names = list(dict.fromkeys(choices))
    if not names:
        return "there are none"
    if best := process.extractOne(word, names, scorer=fuzz.ratio, processor=str.lower, score_cutoff=70):
        return f"did you mean `{best[0]}`?"
    more = f" and {len(names) - listed} more" if len(names) > listed else ""
    return "choose from " + ", ".join(f"`{name}`" for name in names[:listed]) + more
