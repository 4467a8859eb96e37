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
  fingerprint: t1:7eb9ff12c463eb063548d1f446b13f58a5424de9440fde74c130f95169cadc68
files:
- path: prefill.s
  sha256: 16cc7c7bce13ea4589415c2eb909953dffd423111dfcc682bb188deb240c57f6
