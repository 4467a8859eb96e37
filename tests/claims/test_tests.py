import pytest

from support.files import claims, junit, table

GOOD = junit(a="passed", b="passed", c="skipped", output="kernel: K&lt;3&gt;")
BAD = junit(a="passed", b="failed")


@pytest.mark.parametrize(
    ("run", "keys", "codes"),
    [
        (GOOD, "", []),
        (GOOD, "ran: K<3>", []),
        (GOOD, "ran: K<2>", ["claim-contradicted"]),
        (GOOD, "target: gfx1200", ["claim-unbacked"]),
        (GOOD, "arm: none", ["claim-unbacked"]),
        ((GOOD, {"exit_status": 139}), "", ["claim-contradicted"]),
        (junit(a="skipped"), "", ["claim-unbacked"]),
        (table([1], [2]), "", ["claim-unbacked"]),
        (BAD, "", ["claim-contradicted"]),
        (BAD, "known_failures: b", ["spec-invalid"]),
        (BAD, "known_failures: b, baseline: fails", []),
        (BAD, "known_failures: b, baseline: passes", ["claim-contradicted"]),
        (BAD, "known_failures: b, baseline: e", ["claim-unbacked"]),
        (BAD, "known_failures: b, baseline: gone", ["evidence-missing"]),
        (junit(a="failed", b="failed", c="passed"), "known_failures: b, baseline: fails", ["claim-contradicted"]),
    ],
)
def test_outcomes(scratch, run, keys, codes):
    scratch.evidence("e", {"run": run})
    scratch.evidence("fails", {"run.xml": junit(b="failed", z="passed")})
    scratch.evidence("passes", {"run.xml": junit(b="passed")})
    scratch.spec(claims(f"id: t, kind: tests, evidence: e, {keys}"))
    assert scratch.codes() == codes


def test_the_baseline_may_be_of_older_code(scratch):
    scratch.write("k.hip", "int a;")
    scratch.evidence("before", {"run.xml": junit(b="failed", z="passed")}, sources=["k.hip"])
    scratch.write("k.hip", "int b;")
    scratch.evidence("e", {"run.xml": BAD}, sources=["k.hip"])
    scratch.spec(claims("id: t, kind: tests, evidence: e, known_failures: b, baseline: before"))
    assert scratch.codes() == []


def test_suites_add_up_and_repeats_do_not(scratch):
    suites = {"x": GOOD, "y": junit(d="passed")}
    scratch.evidence("e", {f"{n}{run}": (text, {"run": run}) for n, text in suites.items() for run in (1, 2)})
    scratch.spec(claims("id: t, kind: tests, evidence: e"))
    assert scratch.result("t").values == {"tests_passed": 3, "tests_total": 3}
    assert "1 skipped" in scratch.result("t").assessment.notes


def test_the_imported_files_of_an_arm_are_repeats(scratch):
    scratch.evidence("e", {f"{run}.xml": (junit(f"run {run}", a="passed"), {"arm": "new"}) for run in range(3)})
    scratch.spec(claims("id: t, kind: tests, evidence: e"))
    assert scratch.result("t").values["tests_total"] == 1
