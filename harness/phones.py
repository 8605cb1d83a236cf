"""Pages in a real Chromium, used as a player would: by what they are called, and by tapping."""

import re
import shutil
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE, TABLET, TELEVISION = (390, 720), (820, 1100), (1600, 900)
CARD = re.compile("^(spar|hjerter|ruter|kløver) ")
STANDING_OUT = (".hand .lit", "button.stock", ".moves .big:not(.no)")
PATIENCE_MS = 30_000
LOOK_AGAIN_MS = 100

expect.set_options(timeout=PATIENCE_MS)


class Phones:
    """Each page is a device of its own. `faults` gets its errors, and calls to other hosts."""

    def __init__(self, browser):
        self.browser, self.faults = browser, []

    def open(
        self, link, size=PHONE, *, sound=False, motion=False, clock=False, script=None, **options
    ):
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        context.set_default_timeout(PATIENCE_MS)
        if clock:
            context.clock.install()
        if script:
            context.add_init_script(script)
        if not sound:
            context.add_init_script(
                "if (location.host) "
                "localStorage['sound seat'] = localStorage['sound table'] = 'off'"
            )
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack))
        context.on("console", self._check_message)
        context.on("request", lambda request: self._check_host(request.url, link))
        page = context.new_page()
        page.goto(link)
        return page

    def close(self):
        for context in self.browser.contexts:
            context.close()

    def _check_message(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def _check_host(self, url, link):
        if urlsplit(url.removeprefix("blob:")).netloc != urlsplit(link).netloc:
            self.faults.append(url)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}(,|$)"))


def cards(page):
    return page.get_by_role("button", name=CARD)


def announced(page):
    return page.get_by_role("status").first


def settled(page):
    """Wait until every control takes a tap. What follows from a new size comes a frame later."""
    page.evaluate("""async () => {
        for (let calm = 0; calm < 3; calm++) {
            await new Promise(requestAnimationFrame);
            if (document.querySelector("[data-settling]")) calm = 0;
        }
    }""")


def hurry(page):
    """Go on to the question, by a key that does nothing else."""
    page.keyboard.press("Shift")


def unlock(page):
    """Hold the padlock on a child's page until it opens."""
    page.locator(".lock").hover()
    page.mouse.down()
    expect(page.locator(".lock .unlocked")).to_be_visible()
    page.mouse.up()


def write(page, text):
    page.get_by_role("textbox", name="Skriv noe").fill(text)
    page.keyboard.press("Enter")


def make_a_move(page):
    """As someone who cannot read: whatever stands out. Whether there was anything."""
    if not page.locator(", ".join(STANDING_OUT)).count():
        return False
    standing_out = next(each for each in map(page.locator, STANDING_OUT) if each.count()).first
    before = announced(page).locator("p").element_handle()
    settled(page)  # A click would wait too, but looks only twice a second.
    standing_out.click()
    if (choice := page.locator(".choice").first).count():
        settled(page)
        choice.click()
    before.wait_for_element_state("hidden")
    before.dispose()
    return True


def play_to_the_end(*pages):
    """The number of moves."""
    moves, last_move = 0, time.monotonic()
    while True:
        for page in pages:
            has_moves = page.locator(", ".join(STANDING_OUT)).count()
            if page.get_by_text(re.compile(r"Vant!$")).count():
                return moves
            if has_moves and make_a_move(page):
                moves, last_move = moves + 1, time.monotonic()
            else:
                hurry(page)
                page.wait_for_timeout(LOOK_AGAIN_MS)
        assert moves < 100, "The game is too long for a test."
        assert time.monotonic() - last_move < PATIENCE_MS / 1000, "Nobody has anything to tap."
