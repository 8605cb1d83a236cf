"""Take the pictures of the pages in docs/. Needs the `test` extra and Chromium.

python -m scripts.web_screenshot
"""

import os
import tempfile
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import av
import segno
from playwright.sync_api import Browser, Page, expect, sync_playwright

from harness.phones import (
    CHROMIUM,
    TABLET,
    Phones,
    announced,
    button,
    card,
    hurry,
    play_to_the_end,
    settled,
)
from harness.web_server import Client, Served
from tests.decks import stacked

DOCS = Path(__file__).parent.parent / "docs"
ANIMALS = "--rule=deck=animals"
PLAYERS = ("-pOla:child", "-pMamma", "-pBestefar", "-pPetter:easy")
DECK = stacked(
    "♠3 ♥3 ♦3 ♥5 ♣J ♥Q ♠A",
    "♣3 ♦7 ♣9 ♠Q ♦Q ♥K ♦A",
    "♠8 ♥8 ♦8 ♣8 ♠2 ♥4 ♦6",
    "♠4 ♠5 ♠6 ♠7 ♠9 ♠10 ♠J",
)
#: The picture must not hold this computer's address.
EXAMPLE = "https://example.org/"
FRAME = "border: 10px solid #22305a; border-radius: 26px; height: 520px"


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        for name, take in ("web.png", a_family), ("tablet.png", a_child_alone):
            with tempfile.TemporaryDirectory() as folder:
                os.environ["KORTSPILL_HOME"] = str(Path(folder, "home"))
                shots = take(phones := Phones(browser))
                phones.close()
            write_with_palette(DOCS / name, side_by_side(browser, shots))


def side_by_side(browser: Browser, shots: list[bytes]) -> bytes:
    sources = (b64encode(shot).decode() for shot in shots)
    images = "".join(f'<img style="{FRAME}" src="data:;base64,{each}">' for each in sources)
    sheet = browser.new_page(viewport={"width": 2000, "height": 600})
    sheet.set_content(f'<main style="display: inline-flex; gap: 16px">{images}</main>')
    return sheet.locator("main").screenshot(omit_background=True)


def write_with_palette(path: Path, png: bytes) -> None:
    """Write the picture in 256 colours, which takes a third of the room."""
    with av.open(BytesIO(png)) as file:
        frame = next(file.decode(video=0))
        graph = av.filter.Graph()
        source = graph.add_buffer(template=file.streams.video[0])
    split, make = graph.add("split"), graph.add("palettegen", "stats_mode=single")
    use = graph.add("paletteuse", "dither=none:new=1")
    graph.link_nodes(source, split, use, graph.add("buffersink"))
    split.link_to(make, 1)
    make.link_to(use, 0, 1)
    graph.vpush(frame)
    graph.vpush(None)
    encoder = av.CodecContext.create("png", "w")
    encoder.width, encoder.height, encoder.pix_fmt = frame.width, frame.height, "pal8"
    path.write_bytes(b"".join(map(bytes, encoder.encode(graph.vpull()) + encoder.encode())))


def a_family(phones: Phones) -> list[bytes]:
    """The table, a child and a mother, as the child asks for a card."""
    with Served("hopp-i-havet", *PLAYERS, ANIMALS, "--lan", "--seed=1", deck=DECK) as served:
        links = served.seats
        ola, mother = phones.open(links["Ola"], TABLET), phones.open(links["Mamma"])
        phones.open(links["Bestefar"])
        table = phones.open(served.table, (1200, 800))
        code = ["".join(map(str, row)) for row in segno.make_qr(EXAMPLE).matrix]
        example = {"lan": True, "invitations": [{"address": "", "link": EXAMPLE, "code": code}]}
        table.route("**/invitations", lambda route: route.fulfill(json=example))
        table.reload()
        card(ola, "hest").first.click()
        button(ola, "Mamma").click()
        expect(announced(mother)).to_contain_text("hester")
        card(mother, "hest").click()
        card(ola, "sommerfugl").click()
        button(ola, "Mamma").click()
        for page in table, ola, mother:
            expect(announced(page)).to_contain_text("sommerfugler")
        return [shot_of(page) for page in (table, ola, mother)]


def a_child_alone(phones: Phones) -> list[bytes]:
    """The games to choose among, a hint in Hopp i havet, Svarteper, and the album."""
    with Served("-pOla:child", "--seed=5", as_json=False) as served:
        table = Client(served.table).open()
        link = table.origin + table.post("sit", name="Ola", page="screenshot")[1]["link"]
        page = phones.open(link, TABLET)
        expect(button(page, "Svarteper")).to_be_visible()
        games = shot_of(page)
        for name in "Svarteper", "Nei":
            button(page, name).click()
        expect(page.locator(".backs button").first).to_be_visible()
        backs = shot_of(page)
        play_to_the_end(page)
        page.locator(".to-album").click()
        expect(page.locator(".album-page")).to_be_visible()
        album = shot_of(page)
        for name in "Lukk", "Hopp i havet", "Nei":
            button(page, name).click()
        while not page.locator(".hand .offered").count():
            button(page, "Tips").click()
            settled(page)
        return [games, shot_of(page), backs, album]


def shot_of(page: Page) -> bytes:
    hurry(page)
    settled(page)
    return page.screenshot()


if __name__ == "__main__":
    main()
