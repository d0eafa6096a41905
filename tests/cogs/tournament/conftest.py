import pytest


@pytest.fixture(autouse=True)
def _quick_pictures(blank_pictures):
    """`tests/render/test_tournament.py` draws them."""
