"""Generate a true ledger, make one edit, and expect a failure or a pass."""

import math
import random

import pytest

from support.files import claims, fixture, junit, runs, table

SPEC = "specs/ROW.md"
KERNELS = {"Scale<*, 3>": ("none", 0), "Spill": ("spills", 92), "Calls": ("scratch", 48)}
IDIOMS = [
    ("return s && *s == '1';", "return !s || *s == '1';"),
    ("if (!s) return false;\n  return atoi(s) != 0;", "if (!s) return true;\n  return atoi(s) != 0;"),
    ('return s ? strcmp(s, "0") != 0 : false;', 'return s ? strcmp(s, "0") != 0 : true;'),
]


class TrueLedger:
    """Its expected figures are worked out here, not by the code under test."""

    def __init__(self, scratch, rng):
        self.scratch, self.rng = scratch, rng
        self.kernel = rng.choice(list(KERNELS))
        self.status, self.bytes = KERNELS[self.kernel]
        self.off, self.on = rng.choice(IDIOMS)
        old = [rng.randint(100, 900) for _ in range(rng.randint(1, 6))]
        new = [round(time * rng.uniform(1.03, 1.5)) for time in old]
        self.decimals = rng.randint(0, 3)
        self.gain = 100 * (math.prod(a / b for a, b in zip(old, new, strict=True)) ** (1 / len(old)) - 1)
        self.printed = f"{self.gain:.{self.decimals}f}%"
        self.tests = rng.randint(1, 9)
        scratch.write("kernels/inner.h", "constexpr int kTile = 16;\n")
        scratch.write("kernels/dot.h", '#include "inner.h"\nint Dot(int a) { return a * kTile; }\n')
        scratch.write("kernels/k.hip", '#include "dot.h"\nint Body() { return Dot(2); }\nint Other() { return 7; }\n')
        scratch.write("kernels/host.cpp", f'bool wide() {{\n  const char* s = getenv("WIDE");\n  {self.off}\n}}\n')
        scope = ["kernels/k.hip#Body"]
        scratch.evidence("isa", {"k.s": fixture("gfx1200.s")}, sources=scope)
        scratch.evidence("quote", {"t.md": table(old, new)}, url="https://example.org/", target="gfx1200")
        timed = runs("old", [100, 101, 99], kernel="A") | runs("new", [50, 51, 49], kernel="B")
        scratch.evidence("timed", timed, origin="ab", sources=scope, target="gfx1200")
        scratch.evidence("suite", {"t.xml": junit(**{f"t{n}": "passed" for n in range(self.tests)})}, sources=scope)
        self.claims = [
            f'id: s, kind: spill, kernel: "{self.kernel}", target: gfx1200, status: {self.status}, evidence: isa',
            'id: i, kind: instruction, kernel: Spill, target: gfx1200, uses: "scratch_*", evidence: isa',
            "id: q, kind: verdict, evidence: quote, baseline: old, candidate: new, verdict: reject",
            "id: v, kind: verdict, evidence: timed, baseline: old, candidate: new, verdict: adopt, ran: B",
            "id: t, kind: toggle, name: WIDE, default: off, because: q",
            "id: u, kind: tests, evidence: suite",
            "id: f, kind: figure, inputs: {r: v.ratio}, constants: {n: 3}, formula: r * n",
        ]
        parts = [claims(claim) for claim in self.claims] + [
            f"[Dot](code:kernels/dot.h#Dot) keeps [{self.bytes} B](claim:s.scratch_bytes).",
            f"| what | gain |\n|---|---|\n| wide | [{self.printed}](claim:q.gain) |",
            f"- All [{self.tests}](claim:u.tests_passed) pass, [6.0x](claim:f.value) as fast.",
        ]
        rng.shuffle(parts)
        owed = "- [ ] **later**: more\n- [x] **run** (needs: verdict, gfx12*): [paid](claim:v)"
        scratch.spec("\n\n".join(parts), owed, implementation=["kernels/k.hip", "kernels/host.cpp"])
        if rng.random() < 0.5:
            scratch.commit()

    def evidence_file(self):
        files = (path for path in sorted(self.scratch.root.glob("evidence/ROW/*/*")) if path.name != "manifest.yaml")
        return self.rng.choice(list(files))

    def flip_a_bit(self):
        path = self.evidence_file()
        data = bytearray(path.read_bytes())
        data[self.rng.randrange(len(data))] ^= 1
        path.write_bytes(data)

    def misprint(self):
        wrong = self.gain + self.rng.choice([-1, 1]) * self.rng.uniform(1.01, 30) / 10**self.decimals
        self.scratch.edit(SPEC, self.printed, f"{wrong:.{self.decimals}f}%")

    def misstate(self):
        wrong = self.rng.choice(sorted({"none", "spills", "scratch"} - {self.status}))
        self.scratch.edit(SPEC, f"status: {self.status}", f"status: {wrong}")

    def rewrite(self, pattern, change):
        for path in self.scratch.root.glob(pattern):
            path.write_bytes(change(path.read_text()).encode())
        self.scratch.git("add", "-A")


def edit(path, old, new):
    return lambda ledger: ledger.scratch.edit(path, old, new)


FALSIFYING = {
    "delete a file": ("evidence-missing", lambda t: t.evidence_file().unlink()),
    "flip a bit": ("evidence-altered", TrueLedger.flip_a_bit),
    "untrack a file": ("evidence-uncommitted", lambda t: t.scratch.git("rm", "--cached", t.evidence_file())),
    "another status": ("claim-contradicted", TrueLedger.misstate),
    "another target": ("claim-unbacked", edit(SPEC, "target: gfx1200, status", "target: gfx1201, status")),
    "another kernel": ("claim-unbacked", edit(SPEC, "kernel: Spill", "kernel: Spil")),
    "uses to avoids": ("claim-contradicted", edit(SPEC, "uses:", "avoids:")),
    "reject to adopt": ("claim-contradicted", edit(SPEC, "verdict: reject", "verdict: adopt")),
    "swap the arms": (
        "claim-contradicted",
        edit(SPEC, "timed, baseline: old, candidate: new", "timed, baseline: new, candidate: old"),
    ),
    "another witness": ("claim-contradicted", edit(SPEC, "ran: B", "ran: A")),
    "misprint": ("number-wrong", TrueLedger.misprint),
    "drop a sign": ("number-wrong", edit(SPEC, "| [-", "| [")),
    "another constant": ("number-wrong", edit(SPEC, "n: 3", "n: 4")),
    "unbind": ("number-unbound", edit(SPEC, "[6.0x](claim:f.value)", "6.0x")),
    "drop a claim": ("claim-unbacked", edit(SPEC, "```claim\n- {id: u", "```yaml\n- {id: u")),
    "flip the default": ("claim-contradicted", lambda t: t.scratch.edit("kernels/host.cpp", t.off, t.on)),
    "edit the body": ("evidence-stale", edit("kernels/k.hip", "Dot(2)", "Dot(3)")),
    "edit a nested header": ("evidence-stale", edit("kernels/inner.h", "16", "32")),
    "rename the symbol": ("anchor-broken", edit("kernels/dot.h", "int Dot", "// Dot\nint Dot2")),
    "remove Owed": ("owed-missing", edit(SPEC, "## Owed", "## Later")),
    "tick unpaid": ("owed-unpaid", edit(SPEC, "[ ] **later**", "[x] **later**")),
    "pay with a quotation": ("owed-unpaid", edit(SPEC, "[paid](claim:v)", "[paid](claim:q)")),
    "call it done": ("state-unearned", edit(SPEC, "ACTIVE", "DONE")),
    "lose the front matter": ("spec-invalid", edit(SPEC, "---\n", "")),
}

HARMLESS = {
    "comment": lambda t: t.rewrite("kernels/*", lambda text: f'// getenv("WIDE") 1\n{text}/* Dot(3) */\n'),
    "reformat": lambda t: t.rewrite("kernels/*", lambda text: text.replace("{ ", "{\n\t").replace(" = ", "=")),
    "CRLF sources": lambda t: t.rewrite("kernels/*", lambda text: text.replace("\n", "\r\n")),
    "CRLF spec with a BOM": lambda t: t.rewrite(SPEC, lambda text: "\ufeff" + text.replace("\n", "\r\n")),
    "CRLF manifests": lambda t: t.rewrite("evidence/*/*/manifest.yaml", lambda text: text.replace("\n", "\r\n")),
    "edit a neighbour": edit("kernels/k.hip", "return 7", "return 8"),
    "more prose": edit(SPEC, "## Owed", "Blocks of 256 on gfx1200, 16x16.\n\n> 12% faster\n\n## Owed"),
    "fewer digits": lambda t: t.scratch.edit(SPEC, t.printed, f"{t.gain:.0f} %".replace("-", "−")),
    "withdraw": edit(SPEC, "[ ] **later**:", "[x] **later**: withdrawn: no need for"),
    "move the spec": lambda t: (t.scratch.root / SPEC).rename(t.scratch.write("specs/old/moved.md", "")),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", [*FALSIFYING, *HARMLESS])
def test_one_edit(scratch, name, seed):
    ledger = TrueLedger(scratch, random.Random(f"{name} {seed}"))
    assert scratch.codes() == []
    code, change = FALSIFYING.get(name) or (None, HARMLESS[name])
    change(ledger)
    report = scratch.check()
    if code:
        assert code in [finding.code for finding in report.findings if finding.severity == "error"]
    else:
        assert report.findings == []
        assert [result.outcome for result in report.claims] == ["backed"] * len(ledger.claims)
