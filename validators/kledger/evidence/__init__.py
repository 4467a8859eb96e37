"""Evidence: tools' files with a manifest. How it is written, and how it is verified."""
