format: 1
origin: isa
date: '2026-12-25'
target: gfx1200
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- shared-isa-gfx1200
- kernels/kquant/shared_tiles.hip
- --target
- gfx1200
- --compiler
- ziglang
compilation:
  compiler: ziglang
  version: 0.17.0
  source: kernels/kquant/shared_tiles.hip
sources:
- path: kernels/kquant/shared_tiles.hip
  fingerprint: t1:668cd4cf775a5ff0c684e36845c810940ce1e99070b6e16f45fb3ebb8ea44cca
files:
- path: shared_tiles.s
  sha256: 9c35c302c90bfc56485dbfc8adf02fe5b736056127d9a415103dc421503dc98c
