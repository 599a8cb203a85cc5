import pytest

from tests.scenes.driver import Driver


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()
