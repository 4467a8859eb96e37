- id: kledger
  name: kledger check
  description: Every claim in the kernel ledger is backed by committed evidence, or owed.
  entry: kledger check
  language: python
  # Any file may be a header that evidence rests on, and a deletion names no file at all.
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit, manual]
  minimum_pre_commit_version: "3.2.0"
