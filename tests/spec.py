"""Discord's OpenAPI description, which is no part of this project and may be absent."""

from pathlib import Path

import pytest

_PATH = Path(__file__).parents[2] / "shared" / "discord-spec" / "openapi.json"
SPEC = _PATH if _PATH.exists() else None

needs_spec = pytest.mark.skipif(
    SPEC is None,
    reason="no request is checked against Discord's OpenAPI description, "
    "as ../shared/discord-spec/openapi.json is absent",
)
