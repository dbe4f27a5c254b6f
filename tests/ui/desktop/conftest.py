import pytest


@pytest.fixture(autouse=True)
def themed(dressed):
    """Widgets tested on their own get the window's palette too."""
