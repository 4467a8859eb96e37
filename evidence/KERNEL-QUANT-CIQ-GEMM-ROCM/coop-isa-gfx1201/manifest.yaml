format: 1
origin: isa
date: '2026-12-25'
target: gfx1201
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- coop-isa-gfx1201
- kernels/kquant/cooperative.hip
- --target
- gfx1201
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
  sha256: 549f183b07010c6dbc4ad9e196a28b11fe90af6bf294ad5b2988ccc9778a418b
