format: 1
origin: isa
date: '2026-12-25'
target: gfx1201
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- shared-isa-gfx1201
- kernels/kquant/shared_tiles.hip
- --target
- gfx1201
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
  sha256: 5f5623e4d84fc3ac96766772f21ee5c652897991d8ddf98e2689d04055a89cb7
