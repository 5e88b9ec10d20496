"""Chat platforms and the command line. Private to Hotline: see docs/architecture.md."""
