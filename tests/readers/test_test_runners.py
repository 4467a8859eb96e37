import pytest

CTEST_FAILURES = ["wrong sum", "hangs", "crashes", "unbuilt"]
CTEST_KERNELS = ["Scale<float, 3>", "Calls(float*)"]


@pytest.mark.parametrize(
    ("name", "passed", "total", "failed", "kernels"),
    [
        ("ctest-verbose.log", 2, 6, CTEST_FAILURES, CTEST_KERNELS),
        ("ctest.xml", 2, 6, CTEST_FAILURES, CTEST_KERNELS),
        ("ctest-repeat.log", 1, 2, ["wrong sum"], []),
        ("doctest.log", 3, 5, ["rounds", "throws"], ["Scale<float, 3>"]),
        ("doctest.xml", 3, 6, ["dt.cc.rounds/up", "dt.cc.throws", "dt.cc.tolerated"], []),
        ("gtest.xml", 1, 2, ["Dot.Rounds"], []),
    ],
)
def test_real_runs(reading, figures, name, passed, total, failed, kernels):
    found = reading(name)
    assert (figures(name, "tests_passed"), figures(name, "tests_total")) == ({None: [passed]}, {None: [total]})
    assert [test.name for test in found.tests if test.status == "failed"] == failed
    assert (found.family, found.kernels) == ("tests", kernels)


@pytest.mark.parametrize(("name", "total"), [("ctest-verbose.log", 12), ("doctest.log", 10), ("gtest.xml", 4)])
def test_several_runs_in_a_log_add_up(figures, fixture_text, name, total):
    assert figures(fixture_text(name) * 2, "tests_total") == {None: [total]}


@pytest.mark.parametrize("name", ["ctest-verbose.log", "doctest.log", "gtest.xml", "ctest.xml"])
def test_a_run_that_stops_early_spoils_the_log(refusal, fixture_text, name):
    text = fixture_text(name)
    assert "truncated" in refusal(text[: len(text) // 2])
    assert "truncated" in refusal(text + text[: len(text) // 2])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Test project /b\nNo tests were found!!!\n", "no tests"),
        ("2/2 Test #2: b ...   Passed    0.01 sec\n100% tests passed, 0 tests failed out of 2\n", "shows 1"),
        ("1/1 Test #1: a ...   Passed    0.01 sec\n0% tests passed, 1 tests failed out of 1\n", "shows fewer"),
        ('<testsuite name="s" errors="1"><testcase name="a"/></testsuite>', "failed outside its test cases"),
        ('<!DOCTYPE s [<!ENTITY a "b">]>\n<testsuite><testcase name="&a;"/></testsuite>', "undefined entity"),
    ],
)
def test_refusals(refusal, text, message):
    assert message in refusal(text)


def test_ctest_outranks_the_output_that_it_quotes(reading, fixture_text):
    quoted = fixture_text("doctest.log") + fixture_text("ptxas.log") + fixture_text("gtest.xml")
    assert reading(fixture_text("ctest-repeat.log").replace("\n\n50%", f"\n{quoted}\n50%")).format == "ctest"
