"""The Owed section of a spec."""

import re
from collections.abc import Iterator, Sequence

from kledger.claims import KINDS
from kledger.claims.claim import CLAIM_ID
from kledger.errors import InputError, did_you_mean
from kledger.finding import Finding
from kledger.spec.model import OwedItem, Spec
from kledger.spec.prose import Passage

_BOX = re.compile(r"\[([ xX]?)\]\s")
_ITEM = re.compile(
    rf"\[(?P<box>[ xX]?)\]\s+(?:\*\*|__)(?P<id>{CLAIM_ID}?):?(?:\*\*|__):?\s*"
    r"(?:\(\s*needs\s*:?(?P<needs>[^()]*)\))?[\s:—–-]*(?P<text>.*)",
    re.DOTALL | re.IGNORECASE,
)
NOTHING = re.compile(
    r"[*_]*(nothing|none)( (is )?(owed|outstanding|yet|else|at present|for now))*[*_.]*", re.IGNORECASE
)
_TARGET = re.compile(r"(gfx|sm_?)[\w*]*|amd|nvidia")
FORM = "`- [ ] **an-id** (needs: verdict, gfx12*): the question`"


def read_owed(spec: Spec, passages: Sequence[Passage]) -> Iterator[Finding]:
    """Fill `spec.owed` from the passages of its Owed section."""
    if spec.owed_lines is None:
        last = max(len(spec.text.rstrip().split("\n")), 1)
        hint = 'add `## Owed` with what is still to be measured, or with "Nothing."'
        yield Finding("owed-missing", spec.path, last, f"{spec.row} has no `## Owed` section", hint)
        return
    settled = False
    lines: dict[str, int] = {}
    for at, passage in enumerate(passages):
        if NOTHING.fullmatch(passage.source) or (not passage.item and re.match(r"Nothing[.:,;]", passage.source)):
            settled = True
        elif passage.item == 1 or (passage.item and _BOX.match(passage.source)):
            settled = True
            try:
                item = _item(passage, (passages[later] for later in range(at + 1, len(passages))))
                if lines.setdefault(item.id, item.line) != item.line:
                    raise InputError(f"a second Owed item is called `{item.id}`", hint="give each its own id")
                spec.owed.append(item)
            except InputError as error:
                yield Finding("spec-invalid", spec.path, passage.line, error.message, error.hint or "")
    if not settled:
        hint = f'list each debt as {FORM}, or write "Nothing."'
        yield Finding("owed-missing", spec.path, spec.owed_lines[0], "the Owed section has no item", hint)


def _item(passage: Passage, following: Iterator[Passage]) -> OwedItem:
    match = _ITEM.fullmatch(passage.source)
    if match is None:
        raise InputError("an Owed item needs a box and an id in bold", hint=f"write {FORM}")
    if re.search(r"\(\s*needs?\s*:", match["text"], re.IGNORECASE):
        raise InputError("`(needs: …)` must follow the id, or it would bind nothing", hint=f"write {FORM}")
    kinds, targets = [], []
    for need in filter(
        None, (part.strip(" \n`").replace("\\", "") for part in (match["needs"] or "").lower().split(","))
    ):
        choices = re.split(r"\s*\|\s*|\s+or\s+", need)
        if all(choice in KINDS for choice in choices):
            kinds += choices
        elif all(map(_TARGET.fullmatch, choices)):
            targets.append("|".join(choices))
        else:
            hint = f"a need is a target (`gfx12*`, `sm_90`, `amd`) or a kind of claim; {did_you_mean(need, KINDS)}"
            raise InputError(f"`{match['id']}` needs `{need}`, which nothing can pay", hint=hint)
    links = list(passage.links)
    for later in following:  # its sub-items, up to the next item
        if later.item <= passage.item or _BOX.match(later.source):
            break
        links += later.links
    paid_by = (link.address.partition(".")[0] for link, _ in links if link.scheme == "claim")
    withdrawn = re.search(r"\bwithdrawn[*_]*:[*_]*\s*(\w.*)", match["text"], re.IGNORECASE | re.DOTALL)
    return OwedItem(
        id=match["id"],
        line=passage.line,
        open=match["box"] not in ("x", "X"),
        text=match["text"],
        kinds=tuple(kinds),
        targets=tuple(targets),
        paid_by=tuple(dict.fromkeys(paid_by)),
        withdrawn=withdrawn[1] if withdrawn else None,
    )
