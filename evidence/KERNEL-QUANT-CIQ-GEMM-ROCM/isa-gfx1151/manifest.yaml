format: 1
origin: isa
date: '2026-12-25'
target: gfx1151
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- isa-gfx1151
- kernels/kquant/decode.hip
- --target
- gfx1151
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
  sha256: 7cbd9f8449fd8c126e210fe3f243e5711af02a38046b604af63cf641e12edb83
