"""The few questions that the ledger asks git. Paths are relative to the ledger's root, which may be a subfolder."""

import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kledger.errors import KledgerError


@dataclass
class Git:
    """The checkout around `root`, if there is one."""

    root: Path

    def run(self, *arguments: str) -> bytes | None:
        """Git's output, or None if it failed."""
        done = self._call(*arguments)
        return done.stdout if done and done.returncode == 0 else None

    def _call(self, *arguments: str) -> subprocess.CompletedProcess[bytes] | None:
        try:
            command = ["git", "-c", "core.fsmonitor=false", *arguments]
            return subprocess.run(command, cwd=self.root, capture_output=True, stdin=subprocess.DEVNULL, check=False)
        except (FileNotFoundError, ValueError):
            return None

    @cached_property
    def present(self) -> bool:
        """Whether this is a checkout. One that git cannot open is an error, or its tests would silently be skipped."""
        if not any((folder / ".git").exists() for folder in (self.root, *self.root.parents)):
            return False
        done = self._call("rev-parse", "--git-dir")
        if done is None or done.returncode:
            reason = done.stderr.decode(errors="replace").strip() if done else "git is not installed"
            raise KledgerError(f"git cannot open this checkout: {reason}")
        return True

    def tracked(self, folder: str) -> frozenset[str]:
        """The files under `folder` that are committed or staged."""
        listed = self.run("--literal-pathspecs", "ls-files", "-z", "--", folder) or b""
        return frozenset(listed.decode(errors="surrogateescape").split("\0"))

    def ignore_rule(self, path: str) -> str | None:
        """The rule that hides `path` from `git add`, as `FILE:LINE:PATTERN`."""
        rule = (self.run("check-ignore", "-v", "--", path) or b"").decode(errors="replace").partition("\t")[0]
        return rule if rule and not rule.split(":", 2)[-1].startswith("!") else None

    def commit(self, ref: str) -> str | None:
        """The full hash of the commit that `ref` names."""
        found = self.run("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
        return found.decode().strip() if found else None

    def show(self, commit: str, path: str) -> bytes | None:
        """A file as it was at a commit (a hash from `commit`)."""
        return self.run("cat-file", "blob", f"{commit}:./{path}")

    @cached_property
    def shallow(self) -> bool:
        """Whether history has been cut off, which is how CI clones by default."""
        return self.run("rev-parse", "--is-shallow-repository") == b"true\n"

    def missing_commit_hint(self) -> str:
        """The remedy for a commit that is not here."""
        if self.shallow:
            return "this is a shallow clone: run `git fetch --unshallow`, or check out with `fetch-depth: 0`"
        return "check its spelling, or run `git fetch`"
