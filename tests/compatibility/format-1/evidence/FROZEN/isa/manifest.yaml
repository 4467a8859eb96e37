format: 1
origin: isa
date: '2026-12-25'
target: gfx1200
toolchain: clang 22.1.8 (ziglang 0.17.0)
command:
- kledger
- isa
- FROZEN
- isa
- kernels/scale.hip
- --target
- gfx1200
- --compiler
- ziglang
compilation:
  compiler: ziglang
  version: 0.17.0
  source: kernels/scale.hip
sources:
- path: kernels/scale.hip
  fingerprint: t1:fdd8fb61fa961f90c89eef6a08fb621840cd44c7e5633120d8a7a3b2399685f6
files:
- path: scale.s
  sha256: 2a3a3684e803804934e7b1a621ba8e7bbad50d260bb235d49218785a6d730e31
