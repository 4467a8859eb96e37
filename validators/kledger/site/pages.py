"""A report becomes pages and files."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from html import escape
from importlib.resources import files
from urllib.parse import quote

from kledger.errors import KledgerError
from kledger.finding import Finding
from kledger.report import Report
from kledger.site import evidence, overview, row, wording
from kledger.site.links import Links
from kledger.site.page import ICON, SCRIPT, SOURCES, STYLES, Attachment, Page, row_page
from kledger.site.rendering import render
from kledger.site.spec import SpecText


@dataclass
class Site:
    """All that is generated. `navigation` has the paths of the top pages, in their order."""

    pages: list[Page]
    attachments: list[Attachment]
    navigation: list[str] = field(default_factory=list)

    def search_index(self) -> list[dict[str, object]]:
        """The pages' entries, in the form of MkDocs' search index, whose fields hold HTML."""
        return [
            {
                "location": quote(page.path) + (f"#{quote(entry.id)}" if entry.id else ""),
                "title": escape(entry.title, quote=False),
                "text": escape(entry.text, quote=False),
                "boost": entry.boost,
            }
            for page in self.pages
            for entry in page.entries
        ]


def assemble(links: Links) -> Site:
    """The site of `links.report`, with a page for each file that `links` has been asked for."""
    report = links.report
    findings: dict[str, list[Finding]] = defaultdict(list)
    for finding in report.findings:
        findings[finding.path].append(finding)
    # Two specs of one row are a finding, but a preview is still built.
    texts = [SpecText(one, links) for one in {one.name: one for one in report.rows}.values()]
    site = Site([row.page_of(text, findings[text.row.spec.path]) for text in texts], _assets())
    for text in texts:
        for folder in text.row.evidence.values():
            page, raws = evidence.page_of(text.row, folder, links)
            site.pages.append(page)
            site.attachments += raws
    top = list(overview.pages_of(links, texts))
    site.navigation = [*(page.path for page in top), SOURCES]
    site.pages += [*top, overview.findings_page(links), *links.sources.pages(links.home)]
    site.attachments += [*links.pictures.values(), _for_programs(report), _badge(report)]
    return site


def apology(error: KledgerError, home: str) -> Site:
    """What a preview shows while the gate cannot run."""
    return Site([Page(home, "Kernels", render("apology.html", error=error))], _assets(), [home])


def _assets() -> list[Attachment]:
    folder = files("kledger.site") / "assets"
    return [Attachment(path, (folder / path.rpartition("/")[2]).read_bytes()) for path in (STYLES, SCRIPT, ICON)]


def _for_programs(report: Report) -> Attachment:
    rows = [
        {"row": one.name, "title": one.spec.front.title, "state": one.spec.front.state}
        | {"targets": wording.targets(one), "spec": one.spec.path, "page": row_page(one.name)}
        for one in report.rows
    ]
    return Attachment("ledger.json", json.dumps({"rows": rows} | report.to_json()).encode())


def _badge(report: Report) -> Attachment:
    n = report.counts()
    counted = {"owed": n["owed"] + n["open_items"], "failed": n["failed"], "unmanaged": n["unmanaged"]}
    words = ", ".join([f"{n['backed']} backed", *(f"{number} {word}" for word, number in counted.items() if number)])
    colour = "#b42318" if n["failed"] or not report.ok else "#1a7f37" if n["backed"] else "#6e7781"
    return Attachment("badge.svg", render("badge.svg", words=words, colour=colour).encode())
