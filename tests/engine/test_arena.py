import json

import pytest
from click.testing import CliRunner

from kortspill.cli.arena import arena
from kortspill.dialogue.hosts.kit import kit_of
from kortspill.engine.arena import Arena, WinShare, at_level
from kortspill.engine.bot import Level
from kortspill.registry import definition_of


def arena_of(game_id, *levels, seed=0, **changes):
    game = definition_of(game_id).game
    return Arena(
        game,
        game.rules_type.of(changes),
        [at_level(kit_of(game_id).bot, each) for each in levels],
        seed,
    )


def run(arguments):
    return CliRunner().invoke(arena, arguments.split())


def test_every_entrant_gets_every_seat():
    seats = []

    def noting_its_seat(view, events, rng):
        seats.append(view.seat)
        return at_level(kit_of("agurk").bot, Level.EASY)(view, events, rng)

    game = definition_of("agurk").game
    easy = at_level(kit_of("agurk").bot, Level.EASY)
    list(
        Arena(game, game.rules_type.of({"rounds": 3}), [noting_its_seat, easy, easy], 0).results(3)
    )
    assert list(dict.fromkeys(seats)) == [0, 1, 2]


def test_a_shared_win_is_split():
    results = list(arena_of("hopp-i-havet", Level.EASY, Level.EASY, book=2).results(30))
    assert {tuple(wins) for wins in results} == {(1, 0), (0, 1), (0.5, 0.5)}


def test_the_result_depends_on_the_seed_and_not_on_the_processes():
    def results(seed, workers):
        return list(arena_of("agurk", *Level, seed=seed, rounds=1).results(8, workers))

    assert results(1, workers=1) == results(1, workers=2) != results(2, workers=1)


@pytest.mark.parametrize(
    ("game_id", "better", "worse", "games"),
    [
        ("hopp-i-havet", Level.NORMAL, Level.EASY, 100),
        ("hopp-i-havet", Level.HARD, Level.EASY, 60),
        ("agurk", Level.NORMAL, Level.EASY, 40),
        ("agurk", Level.HARD, Level.NORMAL, 30),
    ],
)
def test_a_higher_level_wins_more(game_id, better, worse, games):
    assert (
        WinShare.of([wins[0] for wins in arena_of(game_id, better, worse).results(games)]).mean
        > 0.5
    )


def test_the_interval_is_wilsons():
    assert WinShare.of([1] * 81 + [0] * 182) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)
    assert WinShare.of([0] * 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)


def test_json_is_alone_on_stdout():
    result = run("agurk -p Åse:hard -p Petter:easy --games 4 --rule limit=10 --json")
    report = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (list(report), report["games"]) == (["games", "share"], 4)
    assert list(report["share"]) == ["Åse", "Petter"]
    assert sum(report["share"].values()) == 1


def test_each_player_gets_a_line_with_an_interval():
    result = run("hopp-i-havet -p Åse:normal -p Petter:easy --games 5 --seed 3")
    wins = zip(*arena_of("hopp-i-havet", Level.NORMAL, Level.EASY, seed=3).results(5), strict=True)
    first, second = map(WinShare.of, wins)
    assert result.stdout.splitlines()[1:] == [
        f"Åse     normal  {first}",
        f"Petter  easy    {second}",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("poker -p A:easy -p B:easy", "poker"),
        ("agurk", "--player"),
        ("agurk -p A:easy", "players must be from 2 to 7"),
        ("agurk -p A:easy -p B", "B needs a level"),
        ("agurk -p A:easy -p B:child", "B needs a level"),
        ("agurk -p A:easy -p B:expert", "not a level"),
        ("agurk -p Åse:easy -p åse:hard", "twice"),
        ("agurk -p A:easy -p <b>:hard", "may hold only"),
        ("agurk -p A:easy -p B:easy --rule book=2", "not a house rule"),
        ("agurk -p A:easy -p B:easy --rule limit=0", "limit must be"),
        ("agurk -p A:easy -p B:easy --games 0", "--games"),
    ],
)
def test_wrong_usage_names_its_cause(arguments, cause):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
