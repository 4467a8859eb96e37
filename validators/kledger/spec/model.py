"""A spec, parsed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import Field

from kledger.claims import Claim
from kledger.claims.claim import Text, Texts
from kledger.documents import Document, Model
from kledger.evidence.manifest import Id
from kledger.finding import Finding


class FrontMatter(Model):
    """The YAML between a spec's first two `---` lines."""

    row: Id = Field(description="The row's name, which is also its folder of evidence.")
    title: Text
    state: Text = Field(description="One of the configured states.")
    implementation: Texts = Field(default=(), description="The row's source files or folders, from the ledger's root.")


@dataclass(frozen=True, slots=True)
class Link:
    """A `claim:` or `code:` link. `start` and `end` are offsets into the spec's text, and `text` is as typed."""

    scheme: str
    address: str
    text: str
    line: int
    start: int
    end: int
    unit: str = ""  # what its column's header gives a bare number


class Heading(NamedTuple):
    """A heading and its line."""

    level: int
    title: str
    line: int


@dataclass(frozen=True, slots=True)
class Block:
    """A claim, its YAML, and the first and last line of the fenced block that it stands in."""

    claim: Claim
    document: Document
    fence: tuple[int, int]

    def line(self, key: str = "id") -> int:
        """The line of one of its keys."""
        return self.document.line(key)


@dataclass(frozen=True, slots=True)
class OwedItem:
    """One line of the Owed list.

    Attributes:
        text: Its Markdown, less the box, the id and the needs.
        kinds: The kinds of claim that can pay it; none means any.
        targets: Patterns, each of which a paying claim must be from; `a|b` is either.
        paid_by: The ids of the claims that it links to.
        withdrawn: The reason, if it is withdrawn.
    """

    id: str
    line: int
    open: bool
    text: str
    kinds: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    paid_by: tuple[str, ...] = ()
    withdrawn: str | None = None


@dataclass
class Spec:
    """One row's spec.

    Attributes:
        text: The whole file, with its own line ends.
        body_line: The first line after the front matter.
        owed_lines: The line of the Owed heading and the section's last line.
        invalid_ids: Claims that are there but malformed, so that links to them are not reported as well.
        findings: What is wrong with the file by itself.
    """

    path: str
    text: str
    front: FrontMatter
    front_document: Document
    body_line: int
    blocks: dict[str, Block] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    owed: list[OwedItem] = field(default_factory=list)
    owed_lines: tuple[int, int] | None = None
    invalid_ids: set[str] = field(default_factory=set)
    findings: list[Finding] = field(default_factory=list)

    @property
    def row(self) -> str:
        """The row's name."""
        return self.front.row
