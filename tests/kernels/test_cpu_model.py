"""The whole library, launcher and WMMA kernels included, on the CPU model of gfx1200."""

import shutil
import subprocess
from pathlib import Path

import pytest

KERNELS = Path(__file__).parents[2] / "kernels"

pytestmark = pytest.mark.skipif(not (shutil.which("cmake") and shutil.which("g++")), reason="needs cmake and g++")


def build(source, folder):
    options = ["-DKQ_VENDOR=cpu-model", "-DCMAKE_CXX_COMPILER=g++", "-DCMAKE_CXX_FLAGS_RELEASE=-O1"]
    subprocess.run(["cmake", "-S", source, "-B", folder, *options], check=True)
    subprocess.run(["cmake", "--build", folder], check=True)


def ctest(folder, *options):
    command = ["ctest", "--test-dir", folder, "--output-on-failure", "--no-tests=error", *options]
    return subprocess.run(command, capture_output=True, text=True)


def test_every_toggle_setting_runs_its_kernel_and_matches_the_reference(tmp_path, monkeypatch):
    monkeypatch.setenv("VT_ROCM_QUANT_WMMA_WIDE", "1")  # the suite must not inherit it
    build(KERNELS, tmp_path)
    result = ctest(tmp_path)
    assert result.returncode == 0, result.stdout


def test_the_model_catches_a_wrong_fragment_layout(tmp_path):
    source = shutil.copytree(KERNELS, tmp_path / "kernels")
    vendor = source / "kquant/vendor.h"
    vendor.write_text(vendor.read_text().replace("(true, a, true, b, d, false)", "(true, b, true, a, d, false)"))
    build(source, tmp_path / "build")
    result = ctest(tmp_path / "build", "-R", "Q6_K-4-warp")
    assert result.returncode != 0
    assert "FAIL M=16 N=16 K=512" in result.stdout
