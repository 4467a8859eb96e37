format: 1
origin: isa
date: '2026-12-25'
target: gfx1200
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- wmma-isa-gfx1200
- kernels/kquant/prefill.hip
- --target
- gfx1200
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
  sha256: 74f54eb5db8b72be00f577cb62de784548ac85243325ec15ea1cc63eeaf61801
