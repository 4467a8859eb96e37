import json

import pytest

from support.files import claims, table


def test_json(scratch):
    scratch.evidence("e", {"t.md": table([10], [20])}, url="https://example.org/")
    claim = "id: v, kind: verdict, evidence: e, baseline: old, candidate: new, verdict: reject"
    scratch.spec("12%\n" + claims(claim), "- [ ] **more**: later")
    result = scratch.kledger("check", "--format", "json")
    report = json.loads(result.out)
    assert result.status == 1
    assert list(report["findings"][0]) == ["code", "severity", "path", "line", "message", "hint"]
    expected = {"row": "ROW", "id": "v", "kind": "verdict", "outcome": "backed", "grade": "reported"}
    assert report["claims"][0].items() >= expected.items()
    assert report["claims"][0]["values"]["gain"] == pytest.approx(-0.5)
    assert report["owed"] == [{"row": "ROW", "id": "more", "open": True, "needs": []}]


def test_an_empty_specs_folder_fails(scratch):
    assert scratch.codes() == ["spec-invalid"]
    scratch.write("specs/README.md", "Specs go here.")
    assert scratch.kledger("check").status == 1


def test_unmanaged_specs_are_counted_and_not_passed_off_as_checked(scratch):
    scratch.write("specs/old/notes.md", "It is 12% faster.")
    result = scratch.kledger("check")
    assert result.status == 0
    assert "checked: 0 rows" in result.out
    assert "not checked: 1 unmanaged spec" in result.out
    scratch.write("kledger.toml", 'severity = {spec-unmanaged = "error"}')
    assert scratch.codes() == ["spec-unmanaged"]


def test_a_row_has_one_spec(scratch):
    scratch.write("specs/copy.md", scratch.spec().read_bytes())
    assert scratch.codes() == ["spec-invalid"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"---\nrow: R\n\xb5", "UTF-8"),
        (b"---\nrow: R\n---\n" + b"[" * 60_000, "paragraph is longer"),
        (b"---\nrow: R\n" + b"x" * (3 << 20), "limit"),
    ],
    ids=["encoding", "paragraph", "file"],
)
def test_a_spec_that_cannot_be_read(scratch, content, said):
    scratch.write("specs/R.md", content)
    (finding,) = scratch.check().findings
    assert (finding.code, finding.path) == ("spec-invalid", "specs/R.md")
    assert said in finding.message


def test_a_free_form_spec_in_another_encoding_is_only_unmanaged(scratch):
    scratch.write("specs/old.md", "225 µs".encode("latin-1"))
    assert (scratch.codes(), scratch.check().unmanaged) == ([], ["specs/old.md"])


def test_a_specs_text_cannot_steer_the_terminal(scratch):
    scratch.spec(claims(r'id: t, kind: toggle, name: "A\e[2J\n::error::B", default: off'))
    out = scratch.kledger("check").out
    assert "\x1b" not in out
    assert not any(line.lstrip().startswith("::") for line in out.splitlines())
