format: 1
origin: isa
date: '2026-12-25'
target: gfx1201
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- isa-gfx1201
- kernels/kquant/decode.hip
- --target
- gfx1201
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
  sha256: 90cd35b18b56998b81a72aa3e4f211edc1c35c49f42385b52d1530228a17f626
