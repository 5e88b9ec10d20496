"""Words and pictures. Private to Hotline: see docs/architecture.md."""
