format: 1
origin: isa
date: '2026-12-25'
target: sm_90
toolchain: nvcc 13.0.88
command:
- kledger
- isa
- KERNEL-QUANT-CIQ-GEMM-ROCM
- isa-sm90
- kernels/kquant/launch.cpp
- --target
- sm_90
- --compiler
- nvcc
compilation:
  compiler: nvcc
  version: 13.0.88
  source: kernels/kquant/launch.cpp
sources:
- path: kernels/kquant/launch.cpp
  fingerprint: t1:c61a685628ba9aee45d5b03a8706af6f11f4e313d6fa0090dba52d07831c0782
files:
- path: launch.ptxas.txt
  sha256: 04f20c3e5ff80992e9598261375d1620b384ac2d247e84bfa86a5608b4249f85
