format: 1
origin: isa
date: '2026-12-25'
target: gfx1201
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- wmma-isa-gfx1201
- kernels/kquant/prefill.hip
- --target
- gfx1201
- --compiler
- ziglang
compilation:
  compiler: ziglang
  version: 0.17.0
  source: kernels/kquant/prefill.hip
sources:
- path: kernels/kquant/prefill.hip
  fingerprint: t1:caddedf42c633e376d071ba6845e41052f987fcb07622bca8f09b63dcbd542fc
files:
- path: prefill.s
  sha256: 8b9961c94b03683f2adf0b3737deeeed3950cad2cde0f329f323884da7eecd1f
