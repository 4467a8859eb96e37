import pytest

from support import Scratch
from support.merged import fill


@pytest.fixture(autouse=True)
def _no_real_job_summary(monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)


@pytest.fixture
def ledger(tmp_path):
    """A true, committed ledger in a subfolder whose name needs escaping everywhere."""
    scratch = Scratch(tmp_path / "repository")
    scratch.root /= "gpu, 100%: ü"
    fill(scratch).commit()
    return scratch
