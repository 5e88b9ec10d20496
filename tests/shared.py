"""The reference material that lies beside a maintainer's checkout. It may not be redistributed."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="needs the real logs and API specs in ../shared"
)
