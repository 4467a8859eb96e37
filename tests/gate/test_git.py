"""Git as it really is. Each case works, or is named as the cause with a remedy that is then tried."""

import copy
import hashlib
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from support import Scratch
from support.merged import OPEN, PROSE, TABLE, fill, record

SPEC, FOLDER = "specs/ROW.md", "evidence/ROW/t"


def at(scratch, root):
    """The same helpers, in a folder that is not initialized."""
    other = copy.copy(scratch)
    other.root = root
    root.mkdir(parents=True, exist_ok=True)
    return other


def clone(scratch, *options):
    other = at(scratch, scratch.root.with_name("clone"))
    scratch.git("clone", "-q", *options, scratch.root.as_uri(), str(other.root))
    return other


def unpack(scratch, root):
    other, archive = at(scratch, root), scratch.root.with_name("archive.zip")
    scratch.git("archive", "-o", str(archive), "HEAD")
    shutil.unpack_archive(archive, root)
    return other


def only(scratch, code, cause, **options):
    """The first finding; all have this code, and name this cause."""
    # A claim that fails leaves the item that it paid unpaid.
    findings = [finding for finding in scratch.check(**options).findings if finding.code != "owed-unpaid"]
    assert {finding.code for finding in findings} == {code}
    assert all(cause in f"{finding.message} {finding.hint}" for finding in findings)
    return findings[0]


def follow(scratch, hint):
    for command in re.findall(r"`git (?!lfs)([^`]*)`", hint):
        scratch.git(*shlex.split(command))


def pin(scratch):
    """Anchor lines of the first commit, and commit that."""
    scratch.edit(SPEC, PROSE, f"{PROSE}[Then](code:kernels/gemv.hip#L3-L4@{scratch.commit()}).\n")
    scratch.commit()


def assert_works(scratch, base):
    assert scratch.codes(base=base) == []
    assert scratch.check(base=base).changes == []
    scratch.edit(SPEC, OPEN.strip(), "")
    scratch.write("kernels/né w.hip", "void New();")
    scratch.evidence("u", {"u.csv": TABLE})
    scratch.git("rm", "-q", "--cached", "evidence/ROW/u/u.csv")
    record(scratch, target="gfx1201")
    assert [(finding.code, finding.path) for finding in scratch.check(base=base).findings] == [
        ("evidence-rewritten", f"{FOLDER}/manifest.yaml"),
        ("evidence-uncommitted", "evidence/ROW/u/manifest.yaml"),
        ("source-uncovered", "kernels/né w.hip"),
        ("owed-dropped", SPEC),
    ]


@pytest.mark.parametrize(
    ("file", "rule"), [(".gitignore", "*.log"), (".git/info/exclude", "*.csv"), (".gitignore", "evidence/")]
)
def test_an_ignore_rule_swallows_evidence(scratch, file, rule):
    fill(scratch).git("rm", "-rq", "--cached", "evidence")
    scratch.write(file, rule)
    scratch.commit()
    only(scratch, "evidence-uncommitted", f"{file}:1:{rule}")
    if file == ".gitignore":
        only(clone(scratch), "evidence-missing", f"{file}:1:{rule}")
    for finding in scratch.check().findings:
        follow(scratch, finding.hint)
    assert scratch.codes() == []


def test_recorded_evidence_survives_ignore_rules_and_autocrlf(scratch):
    fill(scratch).write(".gitignore", "*.csv\n")
    scratch.git("config", "core.autocrlf", "true")
    shutil.rmtree(scratch.root / "evidence")
    table = scratch.write("../t.csv", TABLE.replace("\n", "\r\n", 1))
    assert scratch.kledger("import", "ROW", "t", table, "--target", "gfx1200").status == 0
    pin(scratch)
    windows = clone(scratch, "-c", "core.autocrlf=true")
    assert "\r\n" in windows.read(SPEC)
    assert "\r\n" in windows.read("kernels/gemv.hip")
    assert_works(windows, "origin/main")


def test_autocrlf_converts_evidence_on_checkout(scratch):
    fill(scratch).commit()
    windows = clone(scratch, "-c", "core.autocrlf=true")
    only(windows, "evidence-altered", "core.autocrlf", base="origin/main")


def test_autocrlf_converts_evidence_on_the_way_in(scratch):
    scratch.git("config", "core.autocrlf", "input")
    record(fill(scratch), TABLE.replace("\n", "\r\n") + "\r\n")
    finding = only(scratch, "evidence-uncommitted", "core.autocrlf")
    scratch.write(f"{FOLDER}/.gitattributes", "* -text\n")
    follow(scratch, finding.hint)
    assert scratch.codes() == []
    scratch.commit()
    assert clone(scratch).codes() == []


@pytest.mark.parametrize("name", ["t.csv", "manifest.yaml"])
def test_an_lfs_pointer_stands_in_place_of_a_file(scratch, name):
    data = fill(scratch).read(f"{FOLDER}/{name}").encode()
    oid = hashlib.sha256(data).hexdigest()
    scratch.write(
        f"{FOLDER}/{name}", f"version https://git-lfs.github.com/spec/v1\noid sha256:{oid}\nsize {len(data)}\n"
    )
    scratch.commit()
    only(scratch, "evidence-missing", "git lfs pull", base="main")


@pytest.mark.skipif(not shutil.which("git-lfs"), reason="needs git-lfs")
def test_evidence_in_lfs(scratch):
    scratch.git("lfs", "install", "--local")
    scratch.git("lfs", "track", "evidence/**")
    fill(scratch).commit()
    assert scratch.git("show", f"HEAD:{FOLDER}/t.csv").startswith("version https://git-lfs")
    assert_works(scratch, "main")


def test_a_shallow_clone_lacks_a_pinned_commit(scratch):
    pin(fill(scratch))
    shallow = clone(scratch, "--depth=1")
    follow(shallow, only(shallow, "anchor-broken", "shallow clone").hint)
    assert shallow.codes() == []


def test_a_shallow_clone_lacks_the_base(scratch):
    fill(scratch).commit()
    scratch.git("checkout", "-q", "-b", "topic")
    scratch.commit()
    shallow = clone(scratch, "--depth=1")
    status, _, err = shallow.kledger("check", "--base", "origin/main")
    assert status == 2
    assert "fetch-depth: 0" in err
    follow(shallow, err)
    assert_works(shallow, "origin/main")


def test_a_shallow_clone_lacks_the_merge_base(scratch):
    scratch.git("branch", "topic", fill(scratch).commit())
    scratch.edit(SPEC, OPEN, OPEN + "- [ ] **later**: added since.\n")
    scratch.commit()
    shallow = clone(scratch, "--depth=1", "--no-single-branch", "--branch=topic")
    follow(shallow, only(shallow, "owed-dropped", "shallow clone", base="origin/main").hint)
    assert shallow.codes(base="origin/main") == []


@pytest.mark.parametrize("folder", ["", "gpu/ledger", "my kernels/größe [1]*"])
@pytest.mark.parametrize("worktree", [False, True])
def test_subfolders_worktrees_and_awkward_paths(tmp_path, folder, worktree):
    top = Scratch(tmp_path / "a repö")
    pin(fill(ledger := at(top, top.root / folder)))
    if worktree:
        top.git("worktree", "add", "-q", "--detach", str(tmp_path / "work tree"))
        ledger = at(top, tmp_path / "work tree" / folder)
    assert_works(ledger, "main")


def test_awkward_names_within_the_ledger(scratch):
    fill(scratch).git("mv", "evidence", "Mess daten ü")
    scratch.write("kledger.toml", 'evidence = "Mess daten ü"')
    scratch.evidence("t", {"größe 1.csv": TABLE}, target="gfx1200")
    (scratch.root / SPEC).rename(scratch.root / "specs/a röw.md")
    scratch.commit()
    assert scratch.codes(base="main") == []
    scratch.git("rm", "-q", "--cached", "Mess daten ü/ROW/t/größe 1.csv")
    follow(scratch, only(scratch, "evidence-uncommitted", "größe 1.csv").hint)
    scratch.edit("specs/a röw.md", OPEN, "")
    assert scratch.codes(base="main") == ["owed-dropped"]


def test_a_repository_with_sha256_ids(scratch, tmp_path):
    other = at(scratch, tmp_path / "sha256")
    other.git("init", "-q", "-b", "main", "--object-format=sha256")
    pin(fill(other))
    assert_works(other, "main")


@pytest.mark.parametrize("within", ["nothing", "ignored", "ceiling"])
def test_an_archive_without_git(scratch, tmp_path, monkeypatch, within):
    pin(fill(scratch))
    if within != "nothing":
        Scratch(tmp_path / "outer").write(".gitignore", "/build/\n" if within == "ignored" else "")
    if within == "ceiling":
        monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path / "outer/build"))
    archive = unpack(scratch, tmp_path / "outer/build/ledger-1.0")
    assert archive.codes() == ["git-absent?", "anchor-broken?"]
    status, _, err = archive.kledger("check", "--base", "main")
    assert (status, "needs a git checkout" in err) == (2, True)
    archive.edit(f"{FOLDER}/t.csv", "105", "106")
    assert "evidence-altered" in archive.codes()


def test_an_archive_in_another_checkout_is_like_a_ledger_not_yet_added(scratch, tmp_path):
    fill(scratch).commit()
    Scratch(tmp_path / "outer").commit()
    only(unpack(scratch, tmp_path / "outer/ledger-1.0"), "evidence-uncommitted", "archive")


def test_a_checkout_that_git_cannot_open_is_not_an_archive(scratch):
    fill(scratch).write(".git/index", "damaged")
    status, _, err = scratch.kledger("check")
    assert (status, "git cannot read this checkout" in err) == (2, True)


def test_intent_to_add_is_not_committed(scratch):
    fill(scratch).git("rm", "-rq", "--cached", "evidence")
    scratch.git("add", "-N", "evidence")
    follow(scratch, only(scratch, "evidence-uncommitted", "git add -N").hint)
    assert scratch.codes() == []


def test_staged_bytes_differ_from_the_working_file(scratch):
    fill(scratch).edit(f"{FOLDER}/t.csv", "120", "121")
    scratch.git("add", "-A")
    scratch.write(f"{FOLDER}/t.csv", TABLE)
    follow(scratch, only(scratch, "evidence-uncommitted", "other bytes").hint)
    assert scratch.codes() == []


@pytest.mark.parametrize(("folder", "worktree"), [("", False), ("gpu", False), ("gpu", True)])
def test_inside_a_hook(tmp_path, folder, worktree):
    top = Scratch(tmp_path / "repo")
    top.commit()
    gate = f"cd ./{folder} && exec {shlex.quote(sys.executable)} -m kledger check --base HEAD"
    top.write(".git/hooks/pre-commit", f"#!/bin/sh\n{gate}\n").chmod(0o755)
    if worktree:
        top.git("worktree", "add", "-q", str(tmp_path / "tree"))
        top = at(top, tmp_path / "tree")
    fill(ledger := at(top, top.root / folder))
    top.git("add", "-A")
    # The evidence is staged, but not in the index that this commit is made from.
    with pytest.raises(subprocess.CalledProcessError) as refused:
        ledger.git("commit", "-m", "the spec alone", "--", SPEC)
    assert "evidence-uncommitted" in refused.value.stderr
    top.git("commit", "-am", "everything")
    assert top.git("log", "-1", "--format=%s") == "everything"


def test_a_hook_of_another_repository(scratch, tmp_path, monkeypatch):
    fill(scratch).commit()
    other = Scratch(tmp_path / "other")
    other.write("file", "text")
    other.commit()
    for name, path in {"GIT_DIR": ".git", "GIT_INDEX_FILE": ".git/index", "GIT_WORK_TREE": ""}.items():
        monkeypatch.setenv(name, str(other.root / path))
    assert scratch.codes(base="main") == []


def test_a_folder_that_was_never_added_is_one_finding(scratch):
    fill(scratch).evidence("u", {f"{run}.csv": TABLE for run in range(9)})
    scratch.git("rm", "-rq", "--cached", "evidence/ROW/u")
    (finding,) = scratch.check().findings
    assert finding.message.endswith("evidence/ROW/u/0.csv; and 8 more files likewise")
