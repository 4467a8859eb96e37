import pytest
from hypothesis import settings

from support import Scratch

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def scratch(tmp_path):
    """A git repository with an empty kledger.toml."""
    ledger = Scratch(tmp_path / "ledger")
    ledger.write("kledger.toml", "")
    return ledger
