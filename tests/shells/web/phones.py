"""Pages in a real Chromium, used as a player would: by what they are called, and by tapping."""

import re
import shutil
from urllib.parse import urlsplit

from playwright.sync_api import expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE, TABLET, TELEVISION = (390, 720), (820, 1100), (1600, 900)
CARD = re.compile("^(spar|hjerter|ruter|kløver) ")
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


class Phones:
    """Each page is a device of its own. `faults` gets its errors, and calls to other hosts."""

    def __init__(self, browser):
        self.browser, self.faults = browser, []

    def open(self, link, size=PHONE, *, sound=False, motion=False, **options):
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        context.set_default_timeout(PATIENCE_MS)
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
    return page.get_by_role("status")


def write(page, text):
    page.get_by_role("textbox", name="Skriv noe").fill(text)
    page.keyboard.press("Enter")


def make_a_move(page):
    """As someone who cannot read: whatever stands out. Whether there was anything."""
    standing_out = page.locator(".moves .big:not(.no), button.stock, .hand .lit").first
    if not standing_out.count():
        return False
    before = announced(page).locator("p").element_handle()
    standing_out.click()
    if (choice := page.locator(".choice").first).count():
        choice.click()
    before.wait_for_element_state("hidden")
    before.dispose()
    return True


def play_to_the_end(*pages):
    """The number of moves."""
    moves = 0
    while True:
        for page in pages:
            if page.get_by_text(re.compile(r"Vant!$")).count():
                return moves
            moves += make_a_move(page)
        assert moves < 1000
