"""Time `kledger compare` on two large rocprofv3 traces beside `pandas.read_csv` on the same two files.

The traces are synthetic. Needs the `bench` extra. Run: python benchmarks/traces.py [--dispatches N] [--rounds N]
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path

from measuring import measure

HEADER = (
    "Kind Agent_Id Queue_Id Stream_Id Thread_Id Dispatch_Id Kernel_Id Kernel_Name Correlation_Id Start_Timestamp "
    "End_Timestamp LDS_Block_Size Scratch_Size VGPR_Count Accum_VGPR_Count SGPR_Count Workgroup_Size_X "
    "Workgroup_Size_Y Workgroup_Size_Z Grid_Size_X Grid_Size_Y Grid_Size_Z"
)
NAME = (
    "void engine::(anonymous namespace)::QuantizedProduct<engine::Tile<128, 64, 32>, __hip_bfloat16, {}, true>"
    "(__hip_bfloat16*, unsigned char const*, engine::BlockQ8K const*, long, long, long, unsigned long)"
)
KERNELS, SHAPES = 40, 5


def write_trace(path: Path, dispatches: int, scale: float, seed: int) -> None:
    """As in a real trace, the rows are only roughly in order of time."""
    noise = random.Random(seed)
    with path.open("w") as stream:
        print(",".join(f'"{name}"' for name in HEADER.split()), file=stream)
        for row in range(dispatches):
            kernel, shape = row % KERNELS, row // KERNELS % SHAPES + 1
            start = 1_550_151_853_029_637 + (row + noise.randrange(100)) * 100_000
            end = start + round(scale * shape * (5000 + 100 * kernel) * noise.lognormvariate(0, 0.05))
            stream.write(
                f'"KERNEL_DISPATCH","Agent 2",1,1,834304,{row + 1},{kernel},"{NAME.format(kernel)}",{row + 1},'
                f"{start},{end},0,0,64,0,32,128,1,1,{5120 * shape},1,1\n"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dispatches", type=int, default=1_000_000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("baseline.csv", "candidate.csv")]
        for seed, (file, scale) in enumerate(zip(files, (1.0, 0.9), strict=True)):
            write_trace(file, options.dispatches, scale, seed)
        print(f"two traces of {options.dispatches:,} dispatches, {files[0].stat().st_size / 1e6:.0f} MB each")
        programs = {
            "kledger compare": [str(Path(sys.executable).with_name("kledger")), "compare"],
            "pandas.read_csv": [sys.executable, "-c", "import sys, pandas; list(map(pandas.read_csv, sys.argv[1:]))"],
        }
        rounds = [
            [measure([*command, *map(str, files)]) for command in programs.values()] for _ in range(options.rounds)
        ]
    best = [min(results) for results in zip(*rounds, strict=True)]
    for name, (wall, processor, memory) in zip(programs, best, strict=True):
        print(f"{name}: {wall:.1f} s ({processor:.1f} s of processor time), {memory:.0f} MB")
    print(f"ratio of times: {best[0][0] / best[1][0]:.2f} (best of {options.rounds})")


if __name__ == "__main__":
    main()
