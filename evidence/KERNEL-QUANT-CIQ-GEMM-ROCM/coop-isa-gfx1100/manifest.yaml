format: 1
origin: isa
date: '2026-12-25'
target: gfx1100
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- coop-isa-gfx1100
- kernels/kquant/cooperative.hip
- --target
- gfx1100
- --compiler
- ziglang
compilation:
  compiler: ziglang
  version: 0.17.0
  source: kernels/kquant/cooperative.hip
sources:
- path: kernels/kquant/cooperative.hip
  fingerprint: t1:65b8774d501a27398f9c318e151b81e1a0410e7557a46bc48161b7eb46f6dddf
files:
- path: cooperative.s
  sha256: 3844f686d8a5fc9b6124fdc8119a4165d3427bf97292f7c0ed18d3367103e84f
