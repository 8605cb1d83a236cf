"""A child's tablet: stray fingers, the padlock, pictures that start games, and sound effects."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from harness.phones import TABLET, button, card, settled, unlock
from harness.web_server import Served
from kortspill.registry import GAMES
from tests.decks import stacked
from tests.front_ends.web.tapped import Tapped

OLA = ("-pOla:child", "-pPetter:easy")
DECK = stacked("♠2 ♠7 ♠K", "♥3 ♥4 ♥5", sea="♦9 ♦10")
FISH = ("hopp-i-havet", "--rule=hand=3")
#: All that a child's own taps may ask for, besides moves.
HARMLESS = {"unsure", "repeat", "yes", "no", "new_game", "set_up", "stickers"}
MOVES = {"ask", "give", "go_fish", "draw", "play", "pass"}
#: Counts the notes that are played, and spares the server its ear and its voice.
SPY = """
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
    delete Navigator.prototype.mediaDevices;
"""


def audible(phones, link, **options):
    """Open a tablet with its sound on."""
    page = phones.open(link, TABLET, sound=True, has_touch=True, script=SPY, **options)
    page.route("**/speech?*", lambda route: route.fulfill(body=b"", content_type="audio/wav"))
    return page


def tap_clumsily(page, control):
    """With a thumb on the edge of the screen, and a finger that slides."""
    box, device = control.bounding_box(), page.context.new_cdp_session(page)
    thumb = {"id": 0, "x": 3, "y": 600}
    finger = {"id": 1, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    slid = finger | {"y": finger["y"] + 30}
    steps = ("Start", [thumb]), ("Start", [thumb, finger]), ("Move", [thumb, slid]), ("End", [slid])
    for kind, points in (*steps, ("End", [])):
        device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_monkey_only_ever_plays(phones):
    with Served(*FISH, *OLA, "--seed=1", deck=DECK) as served:
        page, rng, sent = audible(phones, served.seats["Ola"], clock=True), Random(1), []
        page.on("request", lambda request: request.post_data and sent.append(request))
        expect(card(page, "spar to")).to_be_visible()
        for _ in range(45):
            controls = page.evaluate(
                """[...document.querySelectorAll("button, a, input")]
                    .map((each) => each.getBoundingClientRect())
                    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
            )
            anywhere = [rng.randrange(side) for side in TABLET]
            page.touchscreen.tap(*rng.choice([anywhere, *rng.sample(controls, 2)]))
            page.clock.fast_forward(rng.choice([50, 500, 1500]))
        intents = {each.post_data_json.get("command", {}).get("intent") for each in sent}
        assert intents & MOVES
        assert intents <= {None, *MOVES, *HARMLESS}
        assert {each.url.rpartition("/")[2] for each in sent} <= {"tap", "sound"}
        assert page.url == served.seats["Ola"]
        assert page.evaluate("localStorage['sound seat']") != "off"
        expect(page.locator("dialog, input:focus")).to_have_count(0)


def test_every_tap_is_answered_and_only_a_long_press_opens_the_adults_tools(phones):
    with Served(*FISH, *OLA, deck=DECK) as served:
        page = audible(phones, served.table, clock=True)
        button(page, "Spill her som Ola").tap()
        button(page, "Tips").tap()
        expect(page.locator(".hand .offered .pointer")).to_have_count(2)
        expect(page.locator(".hand .dim")).to_have_count(1)
        settled(page)
        with page.expect_request(re.compile("kort%20som%20lyser")):
            page.get_by_role("region", name="På bordet").tap()

        settled(page)
        tap_clumsily(page, card(page, "spar konge"))
        page.get_by_role("button", name="havet").tap()
        expect(page.locator(".burst.of-drop")).to_be_attached()
        assert page.evaluate("notes") > 1

        page.locator(".lock").tap()
        assert button(page, "Angre").bounding_box()["width"] < 30
        unlock(page)
        for name in ("Mer", "Slå av lydeffektene"):
            button(page, name).tap()
        expect(page.get_by_role("status")).to_contain_text("slått av")
        notes = page.evaluate("notes")
        page.get_by_role("region", name="På bordet").tap()
        page.get_by_role("region", name="På bordet").tap()
        assert page.evaluate("notes") == notes
        expect(page.locator(".lock .locked")).to_be_visible()

        page.go_back()
        page.get_by_role("link", name="Til kortene til Ola").tap()
        expect(card(page, "spar to")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_starts_its_game_at_once_with_the_easy_rules(game):
    room = Tapped(None, "Ola:child", "Kari")
    pictures = room.view("Ola")["set_up"]["games"]
    assert list(pictures) == list(GAMES)
    room.tap(pictures[game], "Ola")
    rules = room.public.board.rules
    assert room.public.game == game
    assert {key: getattr(rules, key) for key in rules.easy} == dict(rules.easy)


def test_a_tap_that_comes_too_late_leaves_the_prompt_in_place():
    room = Tapped("svarteper", "Ola:child", "Petter:easy")
    room.say("nei", by="Ola")
    back, version = room.view("Ola")["moves"][0]["command"], room.public.version
    room.tap(back, "Ola")
    said = room.said
    room.tap(back, "Ola", version)
    assert room.said == said


def test_a_tick_shows_the_game_that_it_would_start():
    room = Tapped("svarteper", "Ola:child", "Petter:easy")
    while room.public.in_game:
        room.say("ja", by="Ola")
    assert room.view("Ola")["offered_game"] == "svarteper"
    room.say("ja", "trekk", "spill hopp i havet", by="Ola")
    assert room.view("Ola")["offered_game"] == "hopp-i-havet"
