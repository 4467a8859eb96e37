format: 1
origin: isa
date: '2026-12-25'
target: gfx942
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- isa-gfx942
- kernels/kquant/decode.hip
- --target
- gfx942
- --compiler
- ziglang
compilation:
  compiler: ziglang
  version: 0.17.0
  source: kernels/kquant/decode.hip
sources:
- path: kernels/kquant/decode.hip
  fingerprint: t1:86a29dacf8d3a0475b148b159d721616ccfd68b7410ffce675a6b76f81a508c0
files:
- path: decode.s
  sha256: 365922eedc22b25c1a0e3998e05c246b97f7d114b5a8f27db959f0cdbddaba78
