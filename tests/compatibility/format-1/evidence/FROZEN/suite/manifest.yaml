format: 1
origin: record
date: '2026-12-25'
command:
- ctest
settings:
  run:
    command:
    - ctest
sources:
- path: kernels
  fingerprint: t1:c1c1d91ba00fb27ccaf990ed12577861f19979556461ac956ba195e1d75dfc88
files:
- path: run-1-stdout.txt
  sha256: f57312b350d6e49802b6b981984290a3252d0f433fb2d5281a15151453fe0fa6
  run: 1
  exit_status: 0
  redacted: true
