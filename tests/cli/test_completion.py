"""The script of `kledger --show-completion`, run by bash."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("rej", ["reject"]),
        ("check --ba", ["--base"]),
        ("check --format j", ["json", "junit"]),
        ("reject GE", ["GEMM", "GEMV"]),
        ("import S", ["SOFTMAX"]),
        ("schema fr", ["front-matter"]),
    ],
)
def test_bash_completes(scratch, typed, offered):
    for row in ("GEMM", "GEMV", "SOFTMAX"):
        scratch.spec(row=row)
    words = ["kledger", *typed.split()]
    script = f"""
        kledger --show-completion > completion.sh; source completion.sh
        COMP_WORDS=({shlex.join(words)}); COMP_CWORD={len(words) - 1}
        $(complete -p kledger | sed 's/.* -F \\([^ ]*\\).*/\\1/') kledger
        echo "${{COMPREPLY[@]}}"
    """
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["bash", "-ec", script], cwd=scratch.root, env=environment, capture_output=True, text=True)
    assert done.stdout.split() == offered, done.stderr
