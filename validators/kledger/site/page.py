"""What a site is made of, and where each part lies. Every path is relative to the site's root."""

import json
import re
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from kledger.claims import ClaimResult

REJECTED = "ledger/rejected.html"
OWED = "ledger/owed.html"
TOGGLES = "ledger/toggles.html"
SOURCES = "ledger/sources.html"
FINDINGS = "ledger/findings.html"
STYLES = "assets/kledger/ledger.css"
SCRIPT = "assets/kledger/ledger.js"
ICON = "assets/kledger/icon.svg"


class Section(NamedTuple):
    """A heading, for the table of contents."""

    level: int
    id: str
    title: str


class Entry(NamedTuple):
    """What search finds: a page, or the part of it with this `id`. All of it is plain text."""

    id: str
    title: str
    text: str
    boost: float = 1


@dataclass
class Page:
    """A generated page.

    Attributes:
        parent: The page of the navigation that it belongs to. Rows are reached from the matrix, since a navigation
            that listed them would grow each page with the size of the ledger.
    """

    path: str
    title: str
    html: str
    parent: str | None = None
    sections: list[Section] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)

    @property
    def markdown(self) -> str:
        """The page as a Markdown file: front matter and one block of HTML, which every dialect leaves as it is."""
        hidden = "navigation" if len(self.sections) > 1 else "navigation, toc"
        title = json.dumps(escape(re.sub(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]", " ", self.title)), ensure_ascii=False)
        front = f"title: {title}\nhide: [{hidden}]\nsearch: {{exclude: true}}"
        return f'---\n{front}\n---\n\n<div class="kl">\n{self.html}\n</div>\n'


class Attachment(NamedTuple):
    """A file that is published as it is: these bytes, or that file's."""

    path: str
    content: bytes | Path


def row_page(row: str) -> str:
    """A row's page."""
    return f"ledger/rows/{row}.html"


def evidence_page(row: str, id: str) -> str:
    """The page of one folder of evidence."""
    return f"ledger/evidence/{row}/{id}.html"


def visible(path: str) -> str:
    """A repository's path with no hidden part, which hosts of static sites leave out."""
    return re.sub(r"(^|/)\.", r"\1dot-", path)


@dataclass(frozen=True)
class Place:
    """The page that links are written on. They are relative, so the site works under any path, and from a disk."""

    path: str
    home: str = "index.html"

    def to(self, path: str, fragment: str = "") -> str:
        """The address of another part of the site."""
        fragment = f"#{quote(fragment)}" if fragment else ""
        return fragment if fragment and path == self.path else "../" * self.path.count("/") + quote(path) + fragment

    def row(self, row: str, fragment: str = "") -> str:
        """The address of a row."""
        return self.to(row_page(row), fragment)

    def claim(self, result: ClaimResult) -> str:
        """The address of a claim."""
        return self.row(result.row, f"claim-{result.claim.id}")

    def evidence(self, row: str, id: str, fragment: str = "") -> str:
        """The address of a folder of evidence."""
        return self.to(evidence_page(row, id), fragment)
