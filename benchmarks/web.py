"""The web pages: a tap's way to the other phones, the first load, and memory over many games.

    python -m benchmarks.web [--phones 7] [--taps 35] [--games 10]

It needs the `test` extra and Chromium.
"""

import argparse
import json
import os
import subprocess
import tempfile
from statistics import median, quantiles
from time import perf_counter
from urllib.parse import quote, urlsplit

from playwright.sync_api import sync_playwright

from harness.phones import CHROMIUM, Phones, cards, make_a_move
from harness.speech import speak
from harness.web_server import Client, Served, lines
from kortspill.voice.audio import to_pcm16

SEVEN = [f"-p{name}" for name in ("Kari", "Åse", "Bjørn", "Ola", "Ingrid", "Nils", "Tone")]
#: When the page was last tapped, and when a frame with its latest news was begun.
STOPWATCH = """() => {
    addEventListener("click", () => { window.tappedAt = Date.now(); }, true);
    new MutationObserver(() => {
        window.shown = new Promise(done => requestAnimationFrame(() => done(Date.now())));
    }).observe(document.querySelector("[role=status]"), {childList: true});
}"""


def spread(times: list[float]) -> str:
    return f"median {median(times):.0f} ms, nine in ten within {quantiles(times, n=10)[-1]:.0f} ms"


def first_load(phones: Phones, served: Served) -> None:
    for title, link in ("A seat", served.seats["Kari"]), ("The table", served.table):
        page = phones.open(link)
        page.get_by_role("region", name="På bordet").wait_for()
        loaded = page.evaluate("""async () => {
            await document.fonts.ready;
            return performance.getEntries().filter(each => "transferSize" in each)
                .map(each => [each.name, each.transferSize]);
        }""")
        foreign = [url for url, _ in loaded if urlsplit(url).netloc != urlsplit(link).netloc]
        size = sum(size for _, size in loaded) / 1000
        print(f"{title}: {size:.0f} kB in {len(loaded)} requests, {len(foreign)} to other hosts")
    phones.close()


def taps(phones: Phones, served: Served, count: int) -> None:
    """Time the way from a click on one phone until each of the others draws it."""
    pages = [phones.open(link, motion=True) for link in served.seats.values()]
    for page in pages:
        cards(page).first.wait_for()
        page.evaluate(STOPWATCH)
    times: list[float] = []
    while len(times) < (len(pages) - 1) * count:
        for page in filter(make_a_move, pages):
            page.wait_for_timeout(1000)  # As people play; and the cards land.
            tapped_at = page.evaluate("tappedAt")
            times += [other.evaluate("shown") - tapped_at for other in pages if other is not page]
    print(f"A tap, on the other phones: {spread(times)}; page errors: {len(phones.faults)}")
    phones.close()


def megabytes(pid: int) -> float:
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [tuple(map(int, line.split())) for line in listing.splitlines()]
    return sum(rss for own, parent, rss in rows if pid in (own, parent)) / 1024


def evening(served: Served, games: int) -> None:
    """Measure memory with no browser. The table says every line; each player talks once a game."""
    seats = [Client(link).open() for link in served.seats.values()]
    table, times, sizes = Client(served.table).open(sound="on"), [], []
    question = to_pcm16(speak("Hvem leder?", pause_s=0.3))
    for game in range(games):
        for seat in seats:
            path = f"talk?id={game}&version={seat.view['version']}"
            assert seat.request("POST", path, question)[0] == 200
        while not table.view["board"]["winners"]:
            mover, version = seats[table.view["board"]["actor"]], table.view["version"]
            started = perf_counter()
            mover.post("tap", command=mover.view["moves"][0]["command"])
            update = table.wait_for(lambda each, old=version: each["view"]["version"] > old)
            times.append((perf_counter() - started) * 1000)
            for seat in seats:
                seat.catch_up(table)
            for line in lines(update):
                assert table.request("GET", f"speech?text={quote(line['spoken'])}")[0] == 200
        sizes.append(round(megabytes(served.process.pid)))
        table.say("ja")
        for seat in seats:
            seat.catch_up(table)
    print(f"The server's part of a tap, with the save: {spread(times)}")
    print(f"Server, recogniser and voice after each game, in MB: {json.dumps(sizes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--taps", type=int, default=35)
    parser.add_argument("--phones", type=int, choices=range(2, 8), default=7, help="in Chromium")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["KORTSPILL_HOME"] = home
        print(f"Load average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")
        players = SEVEN[: options.phones]
        with Served("agurk", *players, "--seed=1") as served, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
            first_load(Phones(browser), served)
            taps(Phones(browser), served, options.taps)
        if options.games:
            with Served("agurk", *SEVEN, "--seed=1", "--rule=rounds=1", "--engine=vosk") as served:
                evening(served, options.games)


if __name__ == "__main__":
    main()
