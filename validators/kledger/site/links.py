"""Where on the site a link to one of the repository's files leads."""

import base64
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import unquote

from kledger.report import Anchor, Report, Row
from kledger.site.page import Attachment, Place, evidence_page, row_page, visible
from kledger.site.source import SourcePages
from kledger.spec import Spec

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")


def heading_ids(spec: Spec) -> dict[int, str]:
    """By line, the ids that GitHub gives a spec's headings, so that a link to one works in both places."""
    ids: dict[int, str] = {}
    seen: dict[str, int] = {}
    for heading in spec.headings:
        slug = re.sub(r"\]\([^)]*\)|[^\w\- ]", "", heading.title.lower()).replace(" ", "-") or "section"
        seen[slug] = seen.get(slug, -1) + 1
        ids[heading.line] = f"{slug}-{seen[slug]}" if seen[slug] else slug
    return ids


@dataclass
class Links:
    """The site's addresses.

    Attributes:
        manual: The pages that the site has besides the ledger's, by the path of the file that each is made from.
    """

    report: Report
    home: str = "index.html"
    manual: Mapping[str, str] = field(default_factory=dict)
    pictures: dict[str, Attachment] = field(default_factory=dict)

    @cached_property
    def sources(self) -> SourcePages:
        """The pages of source files."""
        return SourcePages(self.report.ledger)

    @cached_property
    def _rows(self) -> dict[str, Row]:
        return {row.spec.path: row for row in self.report.rows}

    @cached_property
    def _evidence(self) -> dict[str, str]:
        return {e.folder: evidence_page(e.row, e.id) for row in self.report.rows for e in row.evidence.values()}

    def place(self, path: str) -> Place:
        """A page to write links on."""
        return Place(path, self.home)

    def code(self, at: Place, anchor: Anchor, row: str | None = None) -> str | None:
        """The address of some source code."""
        found = self.sources.locate(anchor, row)
        return at.to(*found) if found else None

    def locate(self, origin: str, address: str) -> tuple[str, str] | None:
        """The page and fragment for a relative link in the file `origin`; None if the site has nothing to show."""
        path, fragment = _target(origin, address)
        if row := self._rows.get(path):
            return row_page(row.name), fragment.lower() if fragment.lower() in heading_ids(row.spec).values() else ""
        if page := self._evidence.get(path) or self._evidence.get(posixpath.dirname(path)):
            return page, ""
        if path in self.manual:
            return self.manual[path], fragment
        if picture := self._picture(path):
            return picture, ""
        lines = re.fullmatch(r"L(\d{1,9})(?:-L?(\d{1,9}))?", fragment)
        return self.sources.locate(Anchor(path, (int(lines[1]), int(lines[2] or lines[1])) if lines else None))

    def image(self, at: Place, origin: str, address: str) -> str | None:
        """The `src` of a picture in the repository. An SVG gets no address of its own, where its scripts would run."""
        path, _ = _target(origin, address)
        if path.lower().endswith(".svg") and (drawing := self.sources.content(path)):
            return f"data:image/svg+xml;base64,{base64.b64encode(drawing).decode()}"
        picture = self._picture(path)
        return picture and at.to(picture)

    def _picture(self, path: str) -> str | None:
        if path not in self.pictures and path.lower().endswith(_PICTURES) and (data := self.sources.content(path)):
            self.pictures[path] = Attachment(f"ledger/pictures/{visible(path)}", data)
        return self.pictures[path].path if path in self.pictures else None


def _target(origin: str, address: str) -> tuple[str, str]:
    address, _, fragment = address.partition("#")
    name = unquote(address.partition("?")[0])
    path = posixpath.normpath(posixpath.join(posixpath.dirname(origin), name)).lstrip("/") if name else origin
    return path, unquote(fragment)
