"""What writes a ledger's text: its configuration, new and adopted specs, and rejected results."""
