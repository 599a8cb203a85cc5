import pytest

from tests.game.storage import power


@pytest.fixture
def immediate_syncs():
    """These tests have the real threads and syncs."""


@pytest.fixture
def disk(tmp_path):
    if not power.AVAILABLE:
        pytest.skip("cutting the power needs Linux and a C compiler")
    return power.PoweredDisk(tmp_path)
