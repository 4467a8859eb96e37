"""`claim:` links: the claim exists, and a bound number is the recomputed one."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kledger.claims import ClaimResult
from kledger.errors import did_you_mean
from kledger.finding import Edit, Finding
from kledger.numbers import find_number
from kledger.report import Row
from kledger.spec import Link, Spec
from kledger.units import Quantity, parse_unit


def check_numbers(row: Row) -> Iterator[Finding]:
    """A finding for each link that leads nowhere or prints something else."""
    spec = row.spec
    for link in spec.links:
        id, dot, field = link.address.partition(".")
        if link.scheme != "claim" or id in spec.invalid_ids:
            continue
        if id not in row.claims:
            message = f"[{link.text}] links to `{id}`, which is no claim of this row"
            yield Finding("claim-unbacked", spec.path, link.line, message, did_you_mean(id, row.claims))
        elif dot and row.claims[id].assessment.values and (finding := _compare(spec, link, row.claims[id], field)):
            yield finding


def _compare(spec: Spec, link: Link, result: ClaimResult, field: str) -> Finding | None:
    def wrong(found: str, hint: str, fix: Edit | None = None) -> Finding:
        return Finding("number-wrong", spec.path, link.line, f"the text says {link.text}, but {found}", hint, fix=fix)

    value = result.assessment.values.get(field)
    if value is None:
        return wrong(
            f"{result.claim.id} has no field `{field}`", did_you_mean(field, result.assessment.values, listed=20)
        )
    if not isinstance(value, Quantity):
        agrees = link.text.strip("*_` ").casefold() in (value.casefold(), f"{value}ed".casefold())
        return (
            None
            if agrees
            else wrong(f"{link.address} is {value}", f"write {value}, or link to `claim:{result.claim.id}`")
        )
    printed = find_number(link.text)
    if printed is None:
        return wrong(f"{link.address} is a number, {value}", f"print it, or link to `claim:{result.claim.id}`")
    # A minus sign typed just outside the link is part of what a reader sees.
    if printed.start == 0 and re.search(r"(?<![\w)%])[-−–]$", spec.text[max(link.start - 2, 0) : link.start]):
        return wrong("a minus sign stands before the link", "move the sign inside the brackets")
    if not printed.unit and printed.end == len(link.text):
        # So is a unit typed just after it.
        following = find_number(printed.text + spec.text[link.end : link.end + 40])
        if following and following.text == printed.text and parse_unit(following.unit):
            printed = replace(printed, unit=following.unit)
    if printed.agrees(value):
        return None
    right = printed.corrected(value)
    if right is None:
        return wrong(f"{link.address} is {value}, which cannot be given in `{printed.unit}`", "correct the unit")
    at = link.start + 1 + printed.start
    fix = Edit(at, at + len(printed.text), right) if spec.text.startswith(printed.text, at) else None
    shown = right + link.text[printed.end : printed.unit_end]
    # A number that came from evidence which is itself in doubt is not written into the text.
    fix = fix if result.outcome != "failed" else None
    return wrong(
        f"{link.address} is {shown}", f"write {shown}" + (", or run `kledger check --fix`" if fix else ""), fix
    )
