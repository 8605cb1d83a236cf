"""Take docs/web.png from the running program. Needs the `test` extra and Chromium.

python -m scripts.web_screenshot
"""

import os
import tempfile
from base64 import b64encode
from pathlib import Path

import segno
from playwright.sync_api import Page, expect, sync_playwright

from harness.phones import CHROMIUM, Phones, announced, button, card
from harness.web_server import Served
from tests.decks import stacked

PICTURE = Path(__file__).parent.parent / "docs" / "web.png"
PLAYERS = ("-pOla:child", "-pMamma", "-pBestefar", "-pPetter:easy")
DECK = stacked(
    "♠3 ♥3 ♦3 ♥5 ♣J ♥Q ♠A",
    "♣3 ♦7 ♣9 ♠Q ♦Q ♥K ♦A",
    "♠8 ♥8 ♦8 ♣8 ♠2 ♥4 ♦6",
    "♠4 ♠5 ♠6 ♠7 ♠9 ♠10 ♠J",
)
#: The picture must not hold this computer's address.
EXAMPLE = "https://example.org/"
FRAME = "border: 10px solid #22305a; border-radius: 26px; height: 560px"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["KORTSPILL_HOME"] = str(Path(folder, "home"))
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        with Served("hopp-i-havet", *PLAYERS, "--lan", "--seed=1", deck=DECK) as served:
            pages = a_question_is_asked(Phones(browser), served)
            shots = [b64encode(page.screenshot()).decode() for page in pages]
        sheet = browser.new_page(viewport={"width": 1650, "height": 600})
        images = "".join(f'<img style="{FRAME}" src="data:;base64,{shot}">' for shot in shots)
        sheet.set_content(f'<body style="display: flex; gap: 16px">{images}')
        sheet.screenshot(path=PICTURE, omit_background=True)


def a_question_is_asked(phones: Phones, served: Served) -> list[Page]:
    ola, mother, _ = (phones.open(link) for link in served.seats.values())
    table = phones.open(served.table, (1200, 720))
    code = ["".join(map(str, row)) for row in segno.make_qr(EXAMPLE).matrix]
    example = {"lan": True, "invitations": [{"address": "", "link": EXAMPLE, "code": code}]}
    table.route("**/invitations", lambda route: route.fulfill(json=example))
    table.reload()
    for name, then in ("spar tre", "kløver tre"), ("hjerter dame", None):
        card(ola, name).click()
        button(ola, "Mamma").click()
        if then:
            expect(announced(mother)).to_contain_text("treere")
            card(mother, then).click()
            expect(card(ola, name)).to_have_count(0)
    for page in table, ola, mother:
        expect(announced(page)).to_contain_text("damer")
    return [table, ola, mother]


if __name__ == "__main__":
    main()
