"""Kernel Ledger: every claim is backed by committed evidence, or owed."""
