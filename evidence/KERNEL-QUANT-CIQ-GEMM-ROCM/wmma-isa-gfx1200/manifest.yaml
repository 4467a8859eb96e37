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
  fingerprint: t1:7eb9ff12c463eb063548d1f446b13f58a5424de9440fde74c130f95169cadc68
files:
- path: prefill.s
  sha256: ebf6a263080ed3ec3738b05cdac27fee5271d2433a410e8bd612af93b025da8e
