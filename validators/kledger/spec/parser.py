"""A spec's text becomes a Spec, with every fault that shows without looking at evidence or code."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from kledger.claims import KINDS
from kledger.config import Config
from kledger.documents import Document, parse_yaml
from kledger.errors import InputError, did_you_mean
from kledger.finding import Finding
from kledger.numbers import bound_number, performance_figures
from kledger.spec.model import Block, FrontMatter, Heading, Spec
from kledger.spec.owed import read_owed
from kledger.spec.prose import Fence, Passage, blank, scan, split_lines, unquoted
from kledger.units import parse_unit

FRONT = re.compile(r"(\s*)---[ \t]*\r?\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\r?\n|\Z)", re.DOTALL | re.MULTILINE)
_OUR_KEYS = re.compile(r"^\W*(row|implementation)\W*:", re.MULTILINE | re.IGNORECASE)
_OUR_MARKS = re.compile(r"^[ >]*(```+|~~~+) *claims?\s*$|\]\(claim:", re.MULTILINE | re.IGNORECASE)
_BIND = "link it to a claim, as in `[{}](claim:ID.FIELD)`; or quote it, or move it under Owed"


def parse_spec(path: str, text: str, config: Config) -> Spec | None:
    """Parse a spec; None for a free-form one, which has neither our front matter nor a claim."""
    front = FRONT.match(text)
    unclosed = front is None and re.match(r"\s*---[ \t]*\r?\n", text)
    header = front[2] if front else text[:1000] if unclosed else ""
    if not _OUR_KEYS.search(header) and not (_OUR_MARKS.search(text) and _holds_claims(text)):
        return None
    spec = _front_matter(path, text, front, config)
    owed: list[Passage] = []
    in_owed, last_line = False, len(split_lines(text))
    for part in scan(text, spec.body_line):
        if isinstance(part, Heading):
            spec.headings.append(part)
            if in_owed and part.level <= 2 and spec.owed_lines:
                in_owed, spec.owed_lines = False, (spec.owed_lines[0], part.line - 1)
            if part.level == 2 and _plain(part.title) == "owed":
                in_owed, spec.owed_lines = True, (part.line, last_line)
        elif isinstance(part, Fence):
            spec.findings += _claims(spec, part)
        else:
            spec.links += (link for link, _ in part.links)
            spec.findings += _mistyped_links(spec, part)
            if in_owed:
                owed.append(part)
            elif not part.quoted:
                spec.findings += _unbound(spec, part)
    spec.findings += read_owed(spec, owed)
    titles = {_plain(heading.title) for heading in spec.headings}
    for section in config.required_sections:
        if _plain(section) not in titles | {"owed"}:
            message = f"{spec.row} has no `{section}` section, which `required_sections` asks for"
            spec.findings.append(Finding("section-missing", path, 1, message, f"add `## {section.lstrip('# ')}`"))
    return spec


def _plain(title: str) -> str:
    return title.strip("#*_: ").casefold()


def _is_claim(fence: Fence) -> bool:
    return bool({"claim", "claims"} & set(re.findall(r"\w+", fence.info.lower())[:2]))


def _holds_claims(text: str) -> bool:
    """A page that only shows claims, inside code, is no spec."""
    return any(
        _is_claim(part) if isinstance(part, Fence) else any(link.scheme == "claim" for link, _ in part.links)
        for part in scan(text, 1)
        if not isinstance(part, Heading)
    )


def _invalid(path: str, error: InputError, prefix: str = "") -> Finding:
    return Finding("spec-invalid", path, error.line or 1, prefix + error.message, error.hint or "")


def _front_matter(path: str, text: str, match: re.Match[str] | None, config: Config) -> Spec:
    """A spec with no body yet. Faulty front matter is replaced by a guess, so that the rest is still checked."""
    document, front = Document({}, {(): 1}), None
    try:
        if match is None:
            hint = "start the file with `row`, `title` and `state` between two `---` lines"
            raise InputError("the front matter is missing, or has no closing `---`", hint=hint)
        document = parse_yaml(match[2], first_line=match[1].count("\n") + 2)
        front, faults = document.validate(FrontMatter)
    except InputError as error:
        faults = [error]
    if front is None:
        given = document.data if isinstance(document.data, dict) else {}
        sound = {key: value for key, value in given.items() if key in FrontMatter.model_fields}
        guess = {"row": PurePosixPath(path).stem, "title": "untitled", "state": config.states[0]}
        front = Document(guess | sound, document.lines).validate(FrontMatter)[0]
        front = front or FrontMatter.model_construct(row=guess["row"], title=guess["title"], state=guess["state"])
    states = {state.casefold(): state for state in config.states}
    if front.state.casefold() in states:
        front = front.model_copy(update={"state": states[front.state.casefold()]})
    else:
        hint = did_you_mean(front.state, config.states, listed=20)
        faults.append(InputError(f"`{front.state}` is not a row state", line=document.line("state"), hint=hint))
    spec = Spec(path, text, front, document, len(split_lines(match[0])) + 1 if match else 1)
    spec.findings += (_invalid(path, fault) for fault in faults)
    spec.findings += _unbound_in_keys(spec, document)
    return spec


def _claims(spec: Spec, fence: Fence) -> Iterator[Finding]:
    if not _is_claim(fence):
        if len(fence.markup) == 3 or not fence.markup.strip():  # a longer fence is how a page shows an example
            yield from _swallowed(spec, fence.content, fence.first + 1)
        # A claim under a mistyped label would read as checked and never be.
        label = fence.info.lower()
        if sorted(label) == sorted("claim") or (
            label[:2] == "cl" and re.search(r"^kind:", fence.content, re.MULTILINE)
        ):
            yield Finding("spec-invalid", spec.path, fence.first, f"a block is labelled `{label}`", "write `claim`")
        return
    try:
        documents = list(parse_yaml(fence.content, first_line=fence.first + 1).items())
    except InputError as error:
        spec.invalid_ids.update(re.findall(r"\bid: *([\w+-]+)", fence.content))
        yield _invalid(spec.path, error)
        return
    for document in documents:
        data = document.data if isinstance(document.data, dict) else {}
        id, kind = str(data.get("id", "")), str(data.get("kind", "")).lower()
        if kind in KINDS:
            data["kind"] = kind
            claim, faults = document.validate(KINDS[kind])
        else:
            message = f"`{kind}` is not a kind of claim" if kind else "a claim needs `kind`"
            claim, faults = None, [InputError(message, line=document.line("kind"), hint=did_you_mean(kind, KINDS))]
        if id in spec.blocks:
            message = f"line {spec.blocks[id].line()} has a claim with this id already"
            faults.append(InputError(message, line=document.line("id"), hint="give each its own id"))
        elif claim:
            spec.blocks[id] = Block(claim, document, (fence.first, fence.last))
            yield from _unbound_in_keys(spec, document)
        else:
            spec.invalid_ids.add(id)
        yield from (_invalid(spec.path, fault, f"{id}: " if id else "") for fault in faults)


def _swallowed(spec: Spec, text: str, line: int) -> Iterator[Finding]:
    """Claim blocks that Markdown takes for part of something else, and that would so go unchecked."""
    for match in re.finditer(r"^[ \t]*```claim\s*$", text, re.MULTILINE):
        hint = "leave an empty line before it, do not indent it, and close the block above"
        message = "this claim block is inside HTML or another code block, so it is no claim"
        yield Finding("spec-invalid", spec.path, line + text.count("\n", 0, match.start()), message, hint)


def _mistyped_links(spec: Spec, passage: Passage) -> Iterator[Finding]:
    yield from _swallowed(spec, passage.bare, passage.line)
    pattern = r"(?:\]\s*\(|[\])]\[)\s*(claim|code)\s*:"
    found = [(match.start(), match[1]) for match in re.finditer(pattern, passage.bare, re.IGNORECASE)]
    found += [
        (m.start(), m[1]) for m in re.finditer(r"<a\s[^<>`]*href=\W?(claim|code):", passage.source, re.IGNORECASE)
    ]
    for at, scheme in found:
        hint = f"write `[text]({scheme}:…)` with no spaces in or before the brackets, and outside HTML blocks"
        yield Finding("spec-invalid", spec.path, passage.line_at(at), f"a `{scheme}:` link is malformed", hint)


def _unbound(spec: Spec, passage: Passage) -> Iterator[Finding]:
    bare = passage.bare
    for link, at in passage.links:
        number = bound_number(link.text) if link.scheme == "claim" else None
        if number and "." in link.address:
            bare = blank(bare, at + number.start, at + number.unit_end)
        elif number and number.unit_end - number.start == len(link.text) and parse_unit(number.unit) == parse_unit("B"):
            hint = f"name the field, as in `claim:{link.address}.scratch_bytes`"
            yield Finding("number-unbound", spec.path, link.line, f"{link.text} looks bound, but is not", hint)
    if passage.unit and not passage.links and re.fullmatch(r"[-+−*_\d.,± ]+", bare):
        bare = f"{bare.strip('*_ ')} {passage.unit}"
    for figure in performance_figures(bare):
        text = " ".join(bare[figure.start : figure.unit_end].split())
        yield Finding("number-unbound", spec.path, passage.line_at(figure.start), _backless(text), _BIND.format(text))


def _unbound_in_keys(spec: Spec, document: Document) -> Iterator[Finding]:
    """The site prints these keys beside checked figures, and they can hold no link."""
    for key in ("title", "reason"):
        text = document.data.get(key) if isinstance(document.data, dict) else None
        bare = unquoted(re.sub(r"`[^`]*`", "\0", text)) if isinstance(text, str) else ""
        for figure in performance_figures(bare):
            message = _backless(bare[figure.start : figure.unit_end])
            hint = f"move it from `{key}` into the prose and link it there, or put it in quotation marks"
            yield Finding("number-unbound", spec.path, document.line(key), message, hint)


def _backless(text: str) -> str:
    return f"{text} is a performance figure that no claim backs"
