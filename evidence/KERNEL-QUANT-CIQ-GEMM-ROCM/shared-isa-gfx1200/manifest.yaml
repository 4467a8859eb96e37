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
  fingerprint: t1:b1252f1ef7aafb929e27cf2793d719cdef739b35c4d6bbbc199d0a45d1cee614
files:
- path: shared_tiles.s
  sha256: 4751dcf1d7fc2c745d952194ecc1acefb7f66bba0a38448c187960cd67dd78cd
