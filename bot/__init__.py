"""The asyncio core that every platform shares. Private to Hotline: see docs/architecture.md."""
