"""The package, installed away from this checkout, serves another repository.

To be quick and to need no network, the new environment borrows its dependencies from the one that runs the tests.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from support import REPOSITORY, Scratch

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-index", "--no-deps"]


def build_wheel(source, folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--no-build-isolation", "-w", folder, source], check=True)
    (wheel,) = folder.glob("kledger-*.whl")
    return wheel


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build_wheel(REPOSITORY, tmp_path_factory.mktemp("wheel"))


def test_the_wheel_holds_the_whole_package_and_nothing_else(wheel):
    top = REPOSITORY / "validators"
    files = {path.relative_to(top).as_posix() for path in top.glob("kledger/**/*") if path.is_file()}
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {name for name in files if "__pycache__" not in name and "/." not in name}


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_it_runs_in_another_repository(origin, wheel, tmp_path):
    if origin == "git":
        # A repository of its own: pip's partial clone of a shallow one, as CI checks out, fetches without end.
        source = Scratch(tmp_path / "source")
        shutil.copytree(REPOSITORY / "validators", source.root / "validators")
        for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
            shutil.copy(REPOSITORY / name, source.root)
        source.commit()
        wheel = build_wheel(f"git+{source.root.as_uri()}", tmp_path / "wheel")
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    subprocess.run([*PIP, "--python", home / "bin/python", "install", *OFFLINE, "--no-compile", wheel], check=True)
    # Python reads no .pth file in a folder that is added so, which keeps an editable install of the checkout out.
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(home)}))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    other = Scratch(tmp_path / "other")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(program, *arguments, status=0):
        command = [home / "bin" / program, *arguments]
        done = subprocess.run(command, cwd=other.root, env=environment, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    assert Path(run("python", "-c", "import kledger; print(kledger.__file__)").strip()).is_relative_to(packages)
    run("kledger", "init")
    run("kledger", "new", "GEMV")
    assert "passed" in run("kledger", "check")
    run("kledger", "build")
    assert "GEMV" in other.read("site/index.html")
    other.edit("specs/GEMV.md", "## Owed", "It is 12% faster.\n\n## Owed")
    run("kledger", "build", status=1)
