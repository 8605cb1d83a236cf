"""Taps that nobody meant, by touch on small phones. The page's clock is moved by hand."""

import re

import pytest
from playwright.sync_api import expect

from harness.phones import TELEVISION, button, card, cards
from harness.web_server import Client, Served
from tests.decks import stacked

SMALL, SMALLEST = (375, 553), (320, 568)
on_small_phones = pytest.mark.parametrize("size", [SMALL, SMALLEST], ids=str)
TWO = ("-p", "Kari", "-p", "Åse")
AGURK = ("agurk", *TWO, "--rule=hand=12", "--seed=1")
#: From one tap to the next.
DOUBLE_MS, DRUMMING_MS, DELIBERATE_MS = 150, 300, 500
#: As they are sent, so that a tap that sent nothing can be told at once.
NOTE_POSTS = """() => {
    const send = fetch;
    window.posts = [];
    window.fetch = (url, options) => {
        const path = url.split("/").pop().split("?")[0], body = options?.body;
        if (path === "talk") posts.push({path, samples: body.length});
        if (["say", "tap"].includes(path)) posts.push({path, ...JSON.parse(body)});
        return send(url, options);
    };
}"""


class Finger:
    def __init__(self, phones, link, size, *, touch=True):
        self.page = page = phones.open(link, size, has_touch=touch, clock=True)
        self._press = page.touchscreen.tap if touch else page.mouse.click
        page.get_by_role("group", name="Hjelp og valg").wait_for()
        page.evaluate("document.fonts.ready")
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
        page.evaluate(NOTE_POSTS)

    def tap(self, spot, after_ms=DELIBERATE_MS):
        """A point, or the middle of a control."""
        self.page.clock.run_for(after_ms)
        self._press(*(spot if isinstance(spot, tuple) else shared_spot(boxes(spot), boxes(spot))))

    def sent(self, field):
        return [post.get(field) for post in self.page.evaluate("posts")]


def boxes(controls):
    controls.first.wait_for()
    return controls.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")


def shared_spot(firsts, seconds):
    """The middle of the largest overlap between one of each."""
    overlaps = [
        (
            max(a["left"], b["left"]),
            max(a["top"], b["top"]),
            min(a["right"], b["right"]),
            min(a["bottom"], b["bottom"]),
        )
        for a in firsts
        for b in seconds
    ]
    left, top, right, bottom = max(overlaps, key=lambda o: min(o[2] - o[0], o[3] - o[1]))
    assert min(right - left, bottom - top) > 2, "The layout no longer puts one under the other."
    return (left + right) / 2, (top + bottom) / 2


FOUR = (*TWO, "-p", "Ola", "-p", "Nora", "--rule=hand=7")
OTHERS = ("♦2 ♦3 ♦4 ♦5 ♦6 ♦7 ♦9", "♣2 ♣3 ♣4 ♣5 ♣6 ♣7 ♣9", "♥2 ♥3 ♥4 ♥5 ♥6 ♥7 ♥9")


@on_small_phones
@pytest.mark.parametrize("game", ["vri-atter", "hopp-i-havet"])
def test_a_double_tap_on_a_card_with_a_choice_only_lifts_it(phones, game, size):
    deck = stacked("♠2 ♠3 ♠4 ♠5 ♠6 ♠7 ♥8", *OTHERS, sea="♠K")
    with Served(game, *FOUR, deck=deck) as served:
        kari = Finger(phones, served.seats["Kari"], size)
        eight = card(kari.page, "hjerter åtte")
        before = boxes(eight)
        kari.tap(eight)
        expect(button(kari.page, "Avbryt")).to_be_visible()
        assert boxes(eight) == before
        spot = shared_spot(before, before)
        kari.page.reload()
        kari.page.evaluate(NOTE_POSTS)
        eight.wait_for()

        kari.tap(spot)
        kari.tap(spot, DOUBLE_MS)
        assert kari.sent("card") == []
        expect(eight).to_have_class("lifted")
        kari.tap(kari.page.locator(".choice").first)
        assert kari.sent("card") == ["♥8"]


@on_small_phones
def test_a_double_tap_in_the_menu_plays_no_card_beneath(phones, size):
    with Served(*AGURK) as served:
        kari = Finger(phones, served.seats["Kari"], size)
        page, beneath = kari.page, boxes(kari.page.locator(".hand button, .tools > button"))
        for choice in "Lukk", "Pause":
            kari.tap(button(page, "Mer"))
            spot = shared_spot(boxes(button(page, choice)), beneath)
            kari.tap(spot)
            expect(page.get_by_role("dialog")).to_have_count(0)
            kari.tap(spot, DOUBLE_MS)
        assert kari.sent("command") == [{"intent": "pause"}]


def test_a_double_tap_on_send_plays_no_card_beneath(phones):
    with Served(*AGURK) as served:
        kari = Finger(phones, served.seats["Kari"], SMALL)
        hand = boxes(cards(kari.page))
        kari.page.get_by_role("textbox").fill("hvem leder")
        spot = shared_spot(boxes(button(kari.page, "Send")), hand)
        kari.tap(spot)
        kari.tap(spot, DOUBLE_MS)
        assert kari.sent("text") == ["hvem leder"]


def test_a_double_tap_opens_the_menu_or_undoes_one_move_and_a_key_is_not_held_back(phones):
    with Served(*AGURK) as served:
        kari = Finger(phones, served.seats["Kari"], SMALL)
        undo = button(kari.page, "Angre")
        for after_ms in DELIBERATE_MS, DOUBLE_MS, DELIBERATE_MS, DELIBERATE_MS:
            kari.tap(undo, after_ms)
        assert kari.sent("command") == [{"intent": "undo"}] * 3
        undo.press("Enter")
        assert kari.sent("command") == [{"intent": "undo"}] * 4

        more = boxes(button(kari.page, "Mer"))
        kari.tap(shared_spot(more, more))
        kari.tap(shared_spot(more, more), DOUBLE_MS)
        assert kari.page.get_by_role("dialog").is_visible()


def test_a_card_that_stays_in_its_place_takes_a_tap_as_soon_as_the_turn_comes(phones):
    with Served("agurk", *TWO, "--rule=hand=3", deck=stacked("♠2 ♠3 ♠4", "♥9 ♥J ♥Q")) as served:
        aase = Finger(phones, served.seats["Åse"], SMALL)
        Client(served.seats["Kari"]).open().say("spar to")
        expect(aase.page.locator(".lit")).to_have_count(3)
        aase.tap(card(aase.page, "hjerter ni"), 0)
        assert aase.sent("card") == ["♥9"]


def test_a_double_click_on_the_table_replaces_no_game_and_removes_one_player(phones):
    with Served("agurk", *FOUR) as served:
        table = Finger(phones, served.table, TELEVISION, touch=False)
        page, new = table.page, boxes(button(table.page, "Nytt spill"))
        table.tap(button(page, "Nytt spill"))
        expect(button(page, "Start spillet")).to_be_visible()
        table.tap(shared_spot(new, boxes(button(page, "Start spillet"))), DOUBLE_MS)
        assert table.sent("command") == [{"intent": "open_draft"}]

        cross = boxes(button(page, "Ta bort Åse"))
        table.tap(shared_spot(cross, cross))
        expect(button(page, "Ta bort Åse")).to_have_count(0)
        table.tap(shared_spot(cross, boxes(page.locator(".line-up .round"))), DOUBLE_MS)
        assert page.get_by_role("button", name="Ta bort").count() == 3


@pytest.mark.parametrize(("size", "pace_ms"), [(SMALL, DRUMMING_MS), (SMALLEST, DELIBERATE_MS)])
def test_drumming_as_a_game_ends_deals_nothing_before_the_winner_is_named(phones, size, pace_ms):
    rules = ("--rule=hand=2", "--rule=rounds=1")
    deck = stacked("♠2 ♠K", "♥3 ♥Q")
    with Served("agurk", "-p", "Kari", "-p", "Petter:easy", *rules, deck=deck) as served:
        kari = Finger(phones, served.seats["Kari"], size)
        page = kari.page
        kari.tap(card(page, "spar konge"))
        expect(cards(page)).to_have_count(1)
        spot = shared_spot(boxes(cards(page)), boxes(cards(page)))
        kari.tap(spot, 3000)
        expect(page.get_by_text(re.compile("Vant!$"))).to_be_attached()
        shown_ms = 0
        while shown_ms < 4000 and kari.sent("path") == ["tap"] * 2:
            shown_ms += pace_ms * page.locator(".winners").count()
            kari.tap(spot, pace_ms)
        # Slow taps cannot be told from meant ones, but the winner has been seen.
        assert shown_ms >= (4000 if pace_ms == DRUMMING_MS else 1500)
        if pace_ms == DRUMMING_MS:
            assert kari.sent("path") == ["tap"] * 2
            kari.tap(spot)
        assert kari.sent("path") == ["tap"] * 3


def test_a_recording_whose_gesture_is_broken_off_is_discarded(phones):
    with Served(*AGURK, "--engine=vosk") as served:
        page = phones.open(served.seats["Kari"], SMALL, has_touch=True)
        page.route("**/listen", lambda route: route.fulfill(json={}))  # It would load the model.
        talk, device = button(page, "Snakk"), page.context.new_cdp_session(page)
        x, y = shared_spot(boxes(talk), boxes(talk))
        page.evaluate(NOTE_POSTS)
        page.evaluate("addEventListener('pointerdown', event => window.finger = event.pointerId)")

        def touch(kind, *xs):
            points = [{"x": each, "y": y} for each in xs]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        def lose_capture():
            touch("touchMove", x + 18)
            talk.evaluate("button => button.releasePointerCapture(finger)")
            touch("touchMove", x)

        # A headless page is never really hidden, nor without the focus.
        mishaps = {
            "cancelled": lambda: touch("touchCancel"),
            "lost capture": lose_capture,
            "hidden": lambda: page.evaluate(
                "document.dispatchEvent(new Event('visibilitychange'))"
            ),
            "lost focus": lambda: page.evaluate("dispatchEvent(new Event('blur'))"),
        }
        for name, mishap in mishaps.items():
            talk.tap(trial=True)
            touch("touchStart", x)
            expect(talk).to_have_attribute("aria-pressed", "true")
            page.wait_for_timeout(200)  # So that there is sound to discard.
            with page.expect_request("**/talk?*"):
                mishap()
            if name != "cancelled":
                touch("touchEnd")
            expect(talk).to_have_attribute("aria-pressed", "false")
            assert page.evaluate("posts.splice(0)") == [{"path": "talk", "samples": 0}], name
