import pytest

from kortspill.hearing.ear import Ear


@pytest.fixture(scope="session")
def ear():
    return Ear("vosk")
