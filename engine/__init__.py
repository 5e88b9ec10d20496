"""The rules, pure and synchronous. Private to Hotline: see docs/architecture.md."""
