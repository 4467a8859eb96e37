format: 1
origin: import
date: '2026-12-25'
target: gfx1200
device: RX 9060 XT
toolchain: ROCm 7.2.3
url: https://github.com/mudler/vllm.cpp/issues/3032
files:
- path: wide.md
  sha256: 31acd5d243bd45df05252cbdf68de9534dd0c9313dcaa0da8675828300866dc0
