"""The docs folder's pages link to the repository's files as on GitHub. On the site, those links lead to pages."""

import posixpath
import re

from kledger.site.links import Links

_CODE_OR_LINK = re.compile(r"(?P<ticks>`+).*?(?P=ticks)|\[(?P<text>[^\[\]]*)\]\((?P<address>\.\./[^()\s]*)\)", re.S)


def relink(markdown: str, origin: str, docs: str, links: Links) -> str:
    """`markdown`, the text of the file `origin` in the folder `docs`, with each link that leaves that folder mended."""

    def mended(match: re.Match[str]) -> str:
        address, folder = match["address"], posixpath.dirname(origin)
        if not address or posixpath.normpath(posixpath.join(folder, address)).startswith(f"{docs}/"):
            return match[0]
        found = links.locate(origin, address)
        if found is None:
            return match["text"]
        path = re.sub(r"\.html$", ".md", found[0])
        return f"[{match['text']}](<{links.place(origin.removeprefix(f'{docs}/')).to(path, found[1])}>)"

    return _CODE_OR_LINK.sub(mended, markdown)
