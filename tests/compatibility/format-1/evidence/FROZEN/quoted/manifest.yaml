format: 1
origin: import
date: '2026-12-25'
target: gfx1200
device: RX 9060 XT
url: https://github.com/mudler/vllm.cpp/issues/3032
files:
- path: table.md
  sha256: 29f3032de45502b42ebc846ad72857a32ac0f677e57b3feaa3f224f4dce3d4ff
