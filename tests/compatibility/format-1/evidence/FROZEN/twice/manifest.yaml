format: 1
origin: ab
date: '2026-12-25'
command:
- ./bench
settings:
  'off':
    command:
    - ./bench
    toggles:
      SUM_TWICE: '0'
  'on':
    command:
    - ./bench
    toggles:
      SUM_TWICE: '1'
sources:
- path: kernels/bench.cpp#main
  fingerprint: t2:6dce744969ca01072d5960abf31d87aa484db2c859e1237ebc01ebf067afac0c
files:
- path: off-1-stdout.txt
  sha256: b9166d8dd82f0fb34514bff89306b95d022b067ee1f8394c03a71957192c24a8
  arm: 'off'
  run: 1
  exit_status: 0
- path: on-1-stdout.txt
  sha256: cc7dbd88d9f5ad369f879b0ddb8198c8a82c150aec983a30fa17f49f3b3a51ea
  arm: 'on'
  run: 1
  exit_status: 0
- path: on-2-stdout.txt
  sha256: 38f97a109a172aed064cd506624e5cfee5be6253538a750ab971fdc6cb4fd9b5
  arm: 'on'
  run: 2
  exit_status: 0
- path: off-2-stdout.txt
  sha256: 6c3282f04502073f3c7aafb62884c393cb663e73cbfaa4b12ccf38cc6d3c04b5
  arm: 'off'
  run: 2
  exit_status: 0
- path: off-3-stdout.txt
  sha256: b550f191385e0a264518a4481f1adf0d3dffcf9ce3c4f5527e25fef9c00ea7fa
  arm: 'off'
  run: 3
  exit_status: 0
- path: on-3-stdout.txt
  sha256: ad0bf2ee1971659cecdfff6ed4da3d88041317634b883eb9bee7eef6a6e3c57a
  arm: 'on'
  run: 3
  exit_status: 0
- path: on-4-stdout.txt
  sha256: 66610399bf684afb0974ec06052b7ae885d1bd7bbef9a910203ec5dd06b379d1
  arm: 'on'
  run: 4
  exit_status: 0
- path: off-4-stdout.txt
  sha256: 87cabee5076d9d5ada43dd1e52f5b779d10067322f8e4ad2d7f125affe1df740
  arm: 'off'
  run: 4
  exit_status: 0
