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
  fingerprint: t1:b1252f1ef7aafb929e27cf2793d719cdef739b35c4d6bbbc199d0a45d1cee614
files:
- path: shared_tiles.s
  sha256: 4f62407a0004653e94b3e9940d3a5504dfc1dab2d59364c2054d4252fa785097
