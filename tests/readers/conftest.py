from pathlib import Path

import pytest

from kledger.errors import InputError
from kledger.readers import read

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.fixture
def fixture_text():
    return lambda name: (FIXTURES / name).read_text(encoding="utf-8")


@pytest.fixture
def reading():
    """Read a fixture by its name, or this content."""

    def reading(content):
        if isinstance(content, str) and "\n" not in content and (FIXTURES / content[:100]).is_file():
            return read(FIXTURES / content)
        return read("given", data=content.encode() if isinstance(content, str) else content)

    return reading


@pytest.fixture
def figures(reading):
    """One metric's values by subject."""
    return lambda content, metric: {
        m.subject: list(m.values) for m in reading(content).measurements if m.metric == metric
    }


@pytest.fixture
def refusal(reading):
    """The error that reading this content gives, as `given:LINE: message`."""

    def refusal(content):
        with pytest.raises(InputError) as caught:
            reading(content)
        return str(caught.value)

    return refusal
