format: 1
origin: isa
date: '2026-12-25'
target: gfx1151
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- coop-isa-gfx1151
- kernels/kquant/cooperative.hip
- --target
- gfx1151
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
  sha256: 6386dee2a1e276efa63b44fbd99eed90d3b008a4f2ab971965f0770d2cf31031
