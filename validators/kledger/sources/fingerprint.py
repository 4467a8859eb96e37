"""Fingerprints that change with the code, and not with its comments or layout.

Manifests keep them for good, so what `t1` (files) and `t2` (symbols) compute never changes. Another scheme needs
another prefix and a new manifest format.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from kledger.sources.outline import Item
from kledger.sources.project import Project, is_c
from kledger.sources.tokens import text_of

_PYTHON = re.compile(
    r"""\#[^\n]*|\\\n|(\n[ \t]*|\w{0,2}(?:'''(?:\\.|[^\\])*?(?:'''|\Z)|\"\"\"(?:\\.|[^\\])*?(?:\"\"\"|\Z)"""
    r"""|'(?:\\.|[^\\'\n])*'?|"(?:\\.|[^\\"\n])*"?)|\w+|\*\*|//|<<|>>|\S)""",
    re.DOTALL | re.ASCII,
)
_CMAKE = re.compile(r'\#\[(=*)\[.*?(?:\]\1\]|\Z)|\#[^\n]*|((?:"(?:\\.|[^\\"])*"?|\\.|[^\s()#"])+|[()])', re.DOTALL)


def digest(parts: Iterable[str]) -> str:
    """The hash of a list of tokens."""
    return hashlib.sha256("\0".join(parts).encode("utf-8", "surrogateescape")).hexdigest()


class Fingerprints:
    """Hashes each file of a project once."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._digests: dict[str, str] = {}

    def of_files(self, paths: Iterable[str]) -> str:
        """Files, with the headers that they include."""
        parts = []
        for path in paths:
            if is_c(path):
                parts += [*map(self._c, self._project.closure(path)), *self._order(path)]
            else:
                parts.append(_other(path, self._project.store.read(path)))
        return f"t1:{digest(parts)}"

    def of_items(self, path: str, items: list[Item]) -> str:
        """Declarations, with their namespaces and the #ifs around them."""
        parts: list[str] = []
        includes: list[str] = []
        words: set[str] = set()
        for item in items:
            tokens = item.file.tokens
            around = [part for frame in item.conditions for at in frame for part in tokens.canonical(at, at + 1)]
            hashed = digest([*item.scope, "", *around, "", *tokens.canonical(item.start, item.end)])
            (includes if item.start in item.file.includes else parts).append(hashed)
            words |= item.words()
        return f"t2:{digest([*parts, *sorted(includes), *self._order(path, words)])}"

    def _c(self, path: str) -> str:
        if path not in self._digests:
            self._digests[path] = digest(self._project.outline(path).tokens.canonical())
        return self._digests[path]

    def _order(self, path: str, only: set[str] | None = None) -> list[str]:
        """Formatters sort includes, so their order counts only where a header leans on a macro it does not include."""
        project = self._project
        headers = project.reading_order(path)[1:]
        owners: dict[str, list[int]] = defaultdict(list)
        for place, header in enumerate(headers):
            for parts in project.outline(header).tokens.directives.values():
                if parts[1:] and parts[0] in ("define", "undef") and (only is None or parts[1] in only):
                    owners[parts[1]].append(place)
        rank = {name: at for at, name in enumerate(project.closure(path))}
        found = set()
        for place, header in enumerate(headers):
            for macro in project.outline(header).words & owners.keys():
                for owner in owners[macro]:
                    if headers[owner] not in project.closure(header) and header not in project.closure(headers[owner]):
                        found.add((macro, rank[header] < rank[headers[owner]], place < owner))
        return [f"{macro} {by_name} {by_place}" for macro, by_name, by_place in sorted(found)]


def _other(path: str, data: bytes) -> str:
    if b"\0" in data:
        return hashlib.sha256(data).hexdigest()
    name, text = path.lower(), text_of(data)
    if name.endswith(".py"):
        return digest(_python(text))
    if name.endswith((".cmake", "cmakelists.txt")):
        return digest(token for _, token in _CMAKE.findall(text) if token)
    lines = [line.rstrip() for line in text.split("\n") if line.strip()]
    if name.endswith((".sh", ".mk", "makefile", ".toml", ".yaml", ".yml")):
        lines = [line for line in lines if not re.match(r"\s*#(?!!)", line)]
    return digest(lines)


def _python(text: str) -> Iterator[str]:
    """Python's tokens, with each statement's depth. The standard tokenizer's differ from version to version."""
    indents, brackets = [0], 0
    pending: int | None = 0
    for token in filter(None, _PYTHON.findall(text)):
        if token[0] == "\n":
            pending = None if brackets else len(token.expandtabs()) - 1
            continue
        if pending is not None:
            indents = [indent for indent in indents if indent < pending] + [pending]
            yield f"\n{len(indents)}"
            pending = None
        brackets = max(brackets + (token in ("(", "[", "{")) - (token in (")", "]", "}")), 0)
        yield token
