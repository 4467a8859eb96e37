"""The workflows, the action and the hook. The action's script is run here as a runner would run it."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from support import REPOSITORY
from support.merged import OPEN, fill

WORKFLOWS = sorted((REPOSITORY / ".github/workflows").glob("*.yml"))
ACTION = yaml.safe_load((REPOSITORY / "action.yml").read_text())
SCRIPTS = {step["id"]: step for step in ACTION["runs"]["steps"] if "run" in step}
KLEDGER = Path(sys.executable).with_name("kledger")


def run_check(folder, kledger, inputs=None, queue="", **environment):
    given = {name: about["default"] for name, about in ACTION["inputs"].items()} | (inputs or {})
    context = {f"inputs.{name}": value for name, value in given.items()}
    context |= {"steps.install.outputs.kledger": str(kledger), "github.event.merge_group.base_sha": queue}
    own = {name: context[value.strip("${} ")] for name, value in SCRIPTS["check"]["env"].items()}
    outside = {name: value for name, value in os.environ.items() if not name.startswith("GITHUB_")}
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", SCRIPTS["check"]["run"]]
    return subprocess.run(command, cwd=folder, env=outside | own | environment, capture_output=True, text=True)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on the PATH")
def test_the_workflows_pass_actionlint(tmp_path):
    example = tmp_path / "example.yml"
    example.write_text(re.search(r"```yaml\n(name: .*?)```", (REPOSITORY / "docs/ci.md").read_text(), re.DOTALL)[1])
    done = subprocess.run(["actionlint", *WORKFLOWS, example], cwd=REPOSITORY, capture_output=True, text=True)
    assert (len(WORKFLOWS), done.returncode, done.stdout) == (2, 0, "")


def test_no_expression_is_pasted_into_a_script():
    jobs = [job for path in WORKFLOWS for job in yaml.safe_load(path.read_text())["jobs"].values()]
    scripts = [step["run"] for job in (*jobs, ACTION["runs"]) for step in job["steps"] if "run" in step]
    assert len(scripts) > 2
    assert [script for script in scripts if "${{" in script] == []


ZIGLANG = ["--reproduce", "--compiler=ziglang"]


@pytest.mark.parametrize(
    ("inputs", "event", "options"),
    [
        ({}, {}, ZIGLANG),
        ({}, {"GITHUB_BASE_REF": "main"}, ["--base=origin/main", *ZIGLANG]),
        ({}, {"queue": "abc123"}, ["--base=abc123", *ZIGLANG]),
        ({"base": "none", "reproduce": "none"}, {"GITHUB_BASE_REF": "main"}, []),
        ({"base": "", "reproduce": ""}, {}, []),
        ({"reproduce": "ziglang,\nnvcc"}, {}, [*ZIGLANG, "--reproduce", "--compiler=nvcc"]),
        ({"base": "$(echo a); b", "reproduce": "*"}, {}, ["--base=$(echo a); b", "--reproduce", "--compiler=*"]),
    ],
)
def test_the_actions_options(tmp_path, inputs, event, options):
    mock = tmp_path / "mock"
    mock.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    mock.chmod(0o755)
    assert run_check(tmp_path, mock, inputs, **event).stdout.splitlines() == ["check", "--format", "github", *options]


def test_the_action_gates_a_pull_request(scratch, tmp_path):
    top = scratch.root
    (top / "kledger.toml").unlink()
    scratch.root /= "my ledger"
    scratch.git("update-ref", "refs/remotes/origin/main", fill(scratch).commit())
    event = {"GITHUB_BASE_REF": "main", "GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
    assert run_check(top, KLEDGER, {"path": "my ledger"}, **event).returncode == 0
    scratch.edit("specs/ROW.md", OPEN, "")
    scratch.commit()
    done = run_check(top, KLEDGER, {"path": "my ledger"}, **event)
    assert done.returncode == 1
    assert re.match(r"::error file=my ledger/specs/ROW.md,line=\d+,title=owed-dropped::", done.stdout)
    assert "failed: 1 error" in (tmp_path / "summary").read_text()


def test_the_hooks_entry_is_the_gate_whatever_was_changed(scratch):
    (hook,) = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    program, *arguments = shlex.split(hook["entry"])
    assert (program, hook["always_run"], hook["pass_filenames"]) == ("kledger", True, False)
    assert fill(scratch).kledger(*arguments).status == 0
    (scratch.root / "kernels/tile.h").unlink()
    assert scratch.kledger(*arguments).status == 1
