"""The pages that span all rows: the matrix, rejected results, open items, toggles and findings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from kledger.claims import ClaimResult
from kledger.claims.toggle import ToggleClaim
from kledger.report import Anchor, Row
from kledger.site import wording
from kledger.site.links import Links
from kledger.site.page import FINDINGS, OWED, REJECTED, TOGGLES, Entry, Page, Place
from kledger.site.rendering import render
from kledger.sources.toggle import Toggle


@dataclass
class ToggleLine:
    """One line of a table of toggles. `result` is None for a toggle that no spec claims."""

    row: Row
    name: str
    default: str
    places: list[tuple[str, str | None]]
    result: ClaimResult | None = None
    because: ClaimResult | None = None


def toggle_lines(row: Row, links: Links, at: Place) -> Iterator[ToggleLine]:
    """The toggles that a row claims, with the default that was found."""
    for result in row.claims.values():
        if isinstance(claim := result.claim, ToggleClaim):
            default = str(result.assessment.values.get("default", "not recomputed"))
            places = _places(result.assessment.detail or (), row, links, at)
            yield ToggleLine(row, claim.name, default, places, result, row.claims.get(claim.because or ""))


def _places(toggles: Sequence[Toggle], row: Row, links: Links, at: Place) -> list[tuple[str, str | None]]:
    lines = dict.fromkeys((toggle.path, toggle.line) for toggle in toggles)
    return [(f"{path.rpartition('/')[2]}:{n}", links.code(at, Anchor(path, (n, n)), row.name)) for path, n in lines]


def pages_of(links: Links, rows: Sequence[Row], questions: Sequence[Sequence[Markup]]) -> Iterator[Page]:
    """In the order of the navigation. `questions` has each row's Owed items, rendered for their page."""
    yield _home(links, rows)
    yield _rejected(links, rows)
    yield _owed(links, rows, questions)
    yield _toggles(links, rows)


def findings_page(links: Links) -> Page:
    """All that the gate has to say."""
    html = render("findings.html", at=links.place(FINDINGS), report=links.report)
    return Page(FINDINGS, "Findings", html, links.home)


def _verdicts(rows: Sequence[Row]) -> list[tuple[Row, ClaimResult]]:
    """The recomputed verdicts, newest first; of one day's, the last in its spec."""
    found = [(row, result) for row in rows for result in wording.of_kind(row, "verdict")[::-1]]
    found = [(row, result) for row, result in found if result.assessment.detail]
    return sorted(found, key=lambda pair: wording.date(pair[1], pair[0]), reverse=True)


def _rejections(rows: Sequence[Row]) -> list[tuple[Row, ClaimResult]]:
    return [(row, result) for row, result in _verdicts(rows) if result.assessment.detail.verdict == "reject"]


def _home(links: Links, rows: Sequence[Row]) -> Page:
    latest = {row.name: next((r for _, r in _verdicts([row]) if not r.superseded_by), None) for row in rows}
    report, at = links.report, links.place(links.home)
    html = render("home.html", at=at, report=report, n=report.counts(), rows=rows, latest=latest)
    return Page(at.path, "Kernels", html, entries=[Entry("", "Kernels", "The matrix of all rows.")])


def _rejected(links: Links, rows: Sequence[Row]) -> Page:
    html = render("rejected.html", at=links.place(REJECTED), rejections=_rejections(rows))
    return Page(REJECTED, "Rejected", html, entries=[Entry("", "Rejected", "Ideas that were measured, and lost.")])


def _owed(links: Links, rows: Sequence[Row], questions: Sequence[Sequence[Markup]]) -> Page:
    at = links.place(OWED)
    items = [
        (row, item, question)
        for row, asked in zip(rows, questions, strict=True)
        for item, question in zip(row.spec.owed, asked, strict=True)
        if item.open
    ]
    needs = {choice for _, item, _ in items for need in item.targets for choice in need.split("|")}
    known = {target for row in rows for target in wording.targets(row)}
    targets = sorted(known | {need for need in needs if "*" not in need}, key=wording.natural)
    html = render("owed.html", at=at, items=items, targets=targets)
    return Page(OWED, "Owed", html, entries=[Entry("", "Owed", "What is still to be measured, by hardware.")])


def _toggles(links: Links, rows: Sequence[Row]) -> Page:
    at, prefixes = links.place(TOGGLES), links.report.ledger.config.toggle_prefixes or ("",)
    lines = [line for row in rows for line in toggle_lines(row, links, at)]
    entries, seen = [Entry("", "Toggles", "Each default, and the verdict behind it.")], {line.name for line in lines}
    for row in rows:
        for toggle in row.toggles:
            if toggle.name not in seen and toggle.name.startswith(prefixes):
                seen.add(toggle.name)
                places = [other for other in row.toggles if other.name == toggle.name]
                default = " or ".join(dict.fromkeys(place.default for place in places))
                lines.append(ToggleLine(row, toggle.name, default, _places(places, row, links, at)))
                entries.append(Entry(f"toggle-{toggle.name}", toggle.name, f"unclaimed; {default} by default"))
    html = render("toggles.html", at=at, lines=sorted(lines, key=lambda line: line.name))
    return Page(TOGGLES, "Toggles", html, entries=entries)
