"""Bound numbers, `--fix` and code anchors."""

import errno
import os

import pytest

from support.files import claims, table

VERDICT = claims("id: v, kind: verdict, evidence: e, baseline: old, candidate: new, verdict: reject")


@pytest.fixture
def ledger(scratch):
    scratch.evidence("e", {"t.md": table([1000], [957], "GB/s")})
    scratch.write("k.hip", "// Gone\nint Dot() {\n  return 1;\n}\n")
    return scratch


@pytest.mark.parametrize(
    ("link", "code"),
    [
        ("[-4.3%](claim:v.gain) [4% slower](claim:v.loss) [0.96x](claim:v.ratio) [1 TB/s](claim:v.baseline)", None),
        ("[rejected](claim:v.verdict) [the run](claim:v)", None),
        ("[4.3% slower](claim:v.gain), [1.04x](claim:v.ratio) slower, [8 warps lose 4.3%](claim:v.loss)", None),
        ("| gain (%) | rate (TB/s) |\n|-|-|\n| [-4.3](claim:v.gain) | [1](claim:v.baseline) |", None),
        ("[4.3% faster](claim:v.loss)", "number-wrong"),
        ("[**4.3%**](claim:v.loss) faster", "number-wrong"),
        ("[+4.3%](claim:v.loss)", "number-wrong"),
        ("[96% faster](claim:v.ratio)", "number-wrong"),
        ("[**1000**](claim:v.baseline) TB/s", "number-wrong"),
        ("[-3.4%](claim:v.gain)", "number-wrong"),
        ("-[4.3%](claim:v.loss)", "number-wrong"),
        ("[-4.3%](claim:v.gian)", "number-wrong"),
        ("[a little](claim:v.gain)", "number-wrong"),
        ("[1000 ms](claim:v.baseline)", "number-wrong"),
        ("[1000](claim:v.baseline) TB/s", "number-wrong"),
        ("[-0.043](claim:v.gain)%", "number-wrong"),
        ("[-4.3](claim:v.gain)% and [1](claim:v.baseline) TB/s and [1](claim:v.cases) case", None),
        ("[adopted](claim:v.verdict)", "number-wrong"),
        ("> [-3.4%](claim:v.gain)", "number-wrong"),
        ("[-4.3%](claim:w.gain)", "claim-unbacked"),
        ("[it](code:k.hip) [it](code:./k.hip#Dot)", None),
        ("[it](code:k.hip#Gone)", "anchor-broken"),
        ("[it](code:gone.hip)", "anchor-broken"),
        ("[it](code:../ledger/../outside)", "anchor-broken"),
        ("[it](code:k.hip#L2-L3)", "anchor-broken"),
        ("[it](code:k.hip#L2-L3@main)", "anchor-broken"),
        ("[it](code:k.hip#L2-L3@0123456789ab)", "anchor-broken"),
    ],
)
def test_links(ledger, link, code):
    ledger.write("../outside", "")
    ledger.spec(link + "\n" + VERDICT)
    assert [(f.code, f.line) for f in ledger.check().findings] == ([(code, 8)] if code else [])


@pytest.mark.parametrize(("lines", "codes"), [("L2-L4", []), ("L4", []), ("L2-L5", ["anchor-broken"])])
def test_pinned_lines_outlive_their_file(ledger, lines, codes):
    commit = ledger.commit()
    (ledger.root / "k.hip").unlink()
    ledger.spec(f"[it](code:k.hip#{lines}@{commit[:9]})")
    assert ledger.codes() == codes


@pytest.mark.parametrize(("state", "code"), [("PLANNED", "anchor-broken?"), ("ACTIVE", "anchor-broken")])
def test_an_implementation_that_is_not_there(ledger, state, code):
    ledger.spec(state=state, implementation=["k.hip", "later.hip"])
    assert ledger.codes() == [code]


@pytest.mark.parametrize(("start", "end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_fix_rewrites_wrong_numbers_and_nothing_else(ledger, start, end):
    prose = "µ `[1%](claim:v.gain)` [**{}**%](claim:v.gain)  \n\n| a |\n|-|\n| \\| [{} GB/s](claim:v.baseline) |\n\n"
    prose += "[adopt](claim:v.verdict) [1 ms](claim:v.baseline) 12%\n"

    def write(*numbers):
        ledger.spec(prose.format(*numbers) + VERDICT)
        return ledger.write("specs/ROW.md", start + ledger.read("specs/ROW.md").replace("\n", end)).read_bytes()

    expected = write("−4.30", "1,000")
    write("−3.40", "2,000")
    result = ledger.kledger("check", "--fix")
    assert (result.status, result.err.count("fixed"), result.out.count("error[")) == (1, 2, 3)
    assert (ledger.root / "specs/ROW.md").read_bytes() == expected


def test_fix_takes_no_number_from_a_failed_claim(ledger):
    before = ledger.spec("[+9%](claim:v.gain)" + VERDICT.replace("reject", "adopt")).read_bytes()
    assert ledger.kledger("check", "--fix").status == 1
    assert (ledger.root / "specs/ROW.md").read_bytes() == before


@pytest.mark.parametrize(
    ("typed", "fixed"),
    [("9.0% slower", "4.3% slower"), ("30% faster", "30% faster"), ("-9% at 8 warps", "-9% at 8 warps")],
)
def test_fix_writes_no_nonsense(ledger, typed, fixed):
    ledger.spec(f"[{typed}](claim:v.gain)" + VERDICT)
    assert ledger.kledger("check", "--fix").status == (typed == fixed)
    assert f"[{fixed}]" in ledger.read("specs/ROW.md")


def test_fix_on_a_full_disk_leaves_the_spec_whole(ledger, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = ledger.spec("[-9%](claim:v.gain)" + VERDICT).read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    result = ledger.kledger("check", "--fix")
    assert (result.status, "No space left" in result.err) == (2, True)
    assert [path.read_bytes() for path in (ledger.root / "specs").iterdir()] == [before]
