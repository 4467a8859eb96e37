format: 1
origin: isa
date: '2026-12-25'
target: gfx1200
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- isa-gfx1200
- kernels/kquant/decode.hip
- --target
- gfx1200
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
  sha256: e4b462c73449646614010115695846bf450f3e5097d113d4444702e1d6f859aa
