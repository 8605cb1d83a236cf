"""Many rooms on one `kortspill serve`. docs/home-assistant.md has the figures.

    python -m benchmarks.rooms [--rooms 50] [--rounds 10]

Every player asks again the moment the reply comes, on a new connection, as Home Assistant does.
"""

import os
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import click

from harness.wyoming_server import Served
from kortspill.engine.cards import Rank
from kortspill.front_ends.home_assistant.satellite import room_key
from kortspill.games.hopp_i_havet.moves import Ask
from kortspill.lang.nb.parser import parse
from kortspill.service.rooms import folder_name
from kortspill.storage.save_format import loads
from kortspill.utterance import Situation

GAMES_ALONE = 5
FIRST_IN_HAND = re.compile(r"Du har (?:en|én|et|ett|to|tre) (?!stikk)(\w+)")


@dataclass
class Player:
    """Plays Hopp i havet by ear, and notes every question that it asked."""

    server: Served
    room: str
    games: list[list[str]] = field(default_factory=list)

    def play(self) -> list[float]:
        """Play one game, and return the milliseconds that each move took."""
        reply = self.server.say("spill hopp i havet med meg", self.room)
        if not self.games:
            reply = self.server.say("svar og trekk for meg", self.room)
        asked, times = [], []
        while reply.listens:
            if hand := FIRST_IN_HAND.findall(reply.text):
                asked.append(f"har du {hand[-1]}")
                started = perf_counter()
                reply = self.server.say(asked[-1], self.room)
                times.append((perf_counter() - started) * 1000)
            else:
                reply = self.server.say("hvilke kort har jeg", self.room)
                if not FIRST_IN_HAND.search(reply.text):
                    raise click.ClickException(f"Cannot find a card in {reply.text!r}")
        self.games.append(asked)
        return times

    def wrong_games(self) -> int:
        """Count the saves that are missing, unfinished, or hold other questions than were asked."""
        folder = self.server.home / "rooms" / folder_name(room_key({"device_id": self.room}))
        saved = [questions_in(path) for path in sorted(folder.glob("saves/*.json"))]
        asked = [[rank_in(text) for text in game] for game in self.games]
        differing = sum(one != other for one, other in zip(saved, asked, strict=False))
        return differing + abs(len(saved) - len(asked))


def rank_in(question: str) -> Rank:
    return Rank.from_code(str(parse(question, Situation("hopp-i-havet")).slots["rank"]))


def questions_in(save: Path) -> list[Rank] | None:
    table = loads(save.read_bytes()).table
    moves = [action.move for action in table.actions if action.said]
    return [move.rank for move in moves if isinstance(move, Ask)] if table.board.over else None


def megabytes(server: Served) -> str:
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [tuple(map(int, line.split())) for line in listing.splitlines()]
    own, children = (sum(row[2] for row in rows if row[i] == server.process.pid) for i in (0, 1))
    return f"server {own / 1024:.0f} MB, its recogniser and voice {children / 1024:.0f} MB"


def cpu_s(server: Served) -> float:
    """Return a process's CPU time, on Linux."""
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(title: str, players: list[Player], games: int) -> None:
    def play(player: Player) -> list[float]:
        return [ms for _ in range(games) for ms in player.play()]

    started, cpu_before = perf_counter(), cpu_s(players[0].server)
    with ThreadPoolExecutor(len(players)) as pool:
        times = [ms for each in pool.map(play, players) for ms in each]
    rate = len(times) / (perf_counter() - started)
    click.echo(
        f"{title}: {len(times)} moves, {rate:.0f} a second, "
        f"median {median(times):.1f} ms, 95% within {quantiles(times, n=20)[-1]:.1f} ms, "
        f"{(cpu_s(players[0].server) - cpu_before) * 1000 / len(times):.1f} ms of CPU a move"
    )


def measure_beside_recognition(player: Player) -> None:
    server, done = player.server, threading.Event()
    speech = server.synthesise("Petter, har du noen knekter?")

    def talk() -> list[float]:
        times = []
        while not done.is_set():
            started = perf_counter()
            server.transcribe(*speech)
            times.append((perf_counter() - started) * 1000)
        return times

    server.transcribe(*speech)
    with ThreadPoolExecutor(1) as pool:
        talking = pool.submit(talk)
        try:
            measure("One room, while another never stops talking", [player], GAMES_ALONE)
        finally:
            done.set()
    click.echo(f"  {len(talking.result())} utterances, median {median(talking.result()):.0f} ms")


def measure_all(rooms: int, rounds: int) -> int:
    """Print every figure, and return the number of games with a move lost or crossed."""
    with TemporaryDirectory() as home, Served(Path(home)) as server:
        alone = Player(server, "alone")
        alone.play()
        measure("One room alone", [alone], GAMES_ALONE)
        measure_beside_recognition(alone)

        players = [Player(server, f"room {number}") for number in range(rooms)]
        measure(f"{rooms} rooms at once, one game each", players, 1)
        click.echo(f"  After {rooms} games: {megabytes(server)}")
        measure(f"{rooms} rooms at once, {rounds - 1} more games each", players, rounds - 1)
        click.echo(f"  After {rooms * rounds} games: {megabytes(server)}")

        everybody = [alone, *players]
        wrong = sum(player.wrong_games() for player in everybody)
        games = sum(len(player.games) for player in everybody)
        click.echo(f"Games with a move lost or crossed: {wrong} of {games}")
        return wrong


@click.command()
@click.option("--rooms", default=50, type=click.IntRange(1, 98))
@click.option("--rounds", default=10, type=click.IntRange(2), help="Games in each room.")
def main(rooms: int, rounds: int) -> None:
    if measure_all(rooms, rounds):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
