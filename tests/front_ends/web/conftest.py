import socket
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from harness.phones import CHROMIUM, Phones

#: For each window Chromium would load its address bar's own pages and a spare process, which
#: costs more than the page under test.
UNUSED_FEATURES = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess")
#: The flag replaces Playwright's list, of which these bear on our pages.
PLAYWRIGHTS_OWN = ("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding")

_running = ExitStack()


@pytest.fixture(scope="session")
def microphone(tmp_path_factory):
    """The WAV file that Chromium hears, from its start, whenever a page records."""
    return tmp_path_factory.mktemp("microphone") / "speech.wav"


@pytest.fixture
def browser(microphone):
    """One Chromium for as many tests in a row as need it."""
    if not CHROMIUM:
        pytest.skip("needs chromium on PATH")
    return _launch(microphone)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        return (yield)
    finally:
        # Playwright holds the thread's event loop, which other tests need.
        if nextitem is None or "browser" not in nextitem.fixturenames:
            _launch.cache_clear()
            _running.close()


@cache
def _launch(microphone):
    flags = [
        "--disable-gpu",
        f"--disable-features={','.join(UNUSED_FEATURES + PLAYWRIGHTS_OWN)}",
        "--autoplay-policy=document-user-activation-required",
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}%noloop",
        # By name the server is no secure origin, as from a phone.
        f"--host-resolver-rules=MAP {socket.gethostname().lower()} 127.0.0.1",
    ]
    playwright = _running.enter_context(sync_playwright())
    return playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def phones(browser):
    phones = Phones(browser)
    yield phones
    phones.close()
    assert phones.faults == []
