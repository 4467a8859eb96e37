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
  fingerprint: t1:f746bde808fcba15b0dd0449d27894dcb94bb82a3ba0580ed36efbd171c09e29
files:
- path: launch.ptxas.txt
  sha256: 517ef2d76ca5dae8027d9134d1aaddad4819770f4fa6a784c4b526e8d15fad90
