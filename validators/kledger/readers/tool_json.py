"""A tool's own JSON, among the other lines of a log."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from kledger.errors import InputError
from kledger.readers.tool_file import ToolFile, truncated

Model = TypeVar("Model", bound=BaseModel)


def documents(file: ToolFile, keys: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object that starts a line, or an array's next item, with one of `keys` (a pattern) first; and its line."""
    opening = re.compile(rf'(?:^[ \t]*+\[?|(?<=\}}), ?)(\{{)\s*+"(?:{keys})"', re.MULTILINE)
    decoder = json.JSONDecoder()
    end, line = 0, 1
    while found := opening.search(file.text, end):
        start = found.start(1)
        line += file.text.count("\n", end, start)
        try:
            document, end = decoder.raw_decode(file.text, start)
        except (ValueError, RecursionError) as error:
            message = f"the JSON is cut short or damaged ({getattr(error, 'msg', 'too deep or too long')})"
            raise truncated(message, getattr(error, "lineno", line)) from None
        yield line, document
        line += file.text.count("\n", start, end)
    if end and re.fullmatch(r'\s*\{\s*(?:"\w*)?', file.text[max(end, file.text.rfind("\n")) :]):
        raise file.truncated("the JSON is cut short")


def validated(model: type[Model], document: object, line: int) -> Model:
    """The document as `model`, or an error that says which field is wrong."""
    try:
        return model.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise InputError(f"`{place}`: {first['msg'].lower()}", line=line, hint="give the tool's own file") from None
