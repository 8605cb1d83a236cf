"""A whole game in Chromium 94 and in WebKit, which `.ci/engines` installs."""

import pytest

from harness.engines import Chromium94, WebKit, eventually
from harness.phones import PHONE, STANDING_OUT, TELEVISION
from harness.web_server import Served

GAME = ("hopp-i-havet", "-pOla:child", "-pPetter:easy", "--rule=hand=3", "--rule=book=2")
HOLD_THE_LOCK = "document.querySelector('.lock').dispatchEvent(new PointerEvent('pointerdown'))"
IS_WORKING = "document.documentElement.hasAttribute('data-working')"


@pytest.fixture(params=[Chromium94, WebKit])
def page(request):
    if not request.param.is_installed():
        pytest.skip("needs the browsers that .ci/engines installs")
    with request.param() as engine:
        yield engine


def test_a_child_plays_a_whole_game_that_fills_the_screen(page):
    with Served(*GAME, "--seed=9", as_json=False) as served:
        page.open(served.table, TELEVISION)
        felt, card = (eventually(lambda s=each: page.box(s)) for each in (".felt", ".stock .card"))
        assert felt["height"] > TELEVISION[1] / 2
        assert felt["width"] / 20 < card["height"] < felt["height"] / 2
        assert page.evaluate(IS_WORKING)
        page.evaluate("localStorage['sound seat'] = 'off'")

        page.tap_until(".player .go", lambda: page.box(".hand"))
        page.open(page.evaluate("location.href"), PHONE)
        eventually(lambda: page.box(".lock"))
        page.evaluate(HOLD_THE_LOCK)
        eventually(lambda: not page.box(".is-locked"))
        menu = page.tap_until(".tools .more", lambda: page.box("dialog[open]"))
        last = page.box("dialog .quiet")
        assert last["height"] < 50
        assert menu["bottom"] - last["bottom"] < 40
        page.tap_until("dialog .quiet", lambda: not page.box("dialog"))
        assert page.box(".tools")["bottom"] == pytest.approx(PHONE[1], abs=1)

        page.tap_until(".moves .no", lambda: page.box(".hand .lit"))  # No lesson.
        taps = 0
        while eventually(lambda: page.box(".winners") or any(map(page.tap, STANDING_OUT))) is True:
            taps += 1
            assert taps < 100, "The taps do nothing."
        assert taps >= 3
        assert page.evaluate(IS_WORKING)
