"""A child's own words: cards by their looks, cries, and the way out of a pause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortspill.commands.child import Describe
from kortspill.dialogue.screens import Screens
from kortspill.engine.cards import Deck, Rank, full_deck
from kortspill.lang.nb.looks import described, look_lists
from kortspill.lang.nb.parser import parse
from kortspill.storage.archive import DiskArchive
from kortspill.utterance import Situation
from tests.tables import AGURK, EIGHTS, FISH, MAID, Talker, said

OLA = ("Ola:child", "Petter:easy")
HANDS = ("♥3 ♦8 ♠Q ♥K ♣J", "♠3 ♠4 ♠5 ♠6 ♠7")
FRAMES = {"adjective": "den", "mark": "den med", "figure": "ta", "deed": "den som"}


def table(game, players=OLA, hands=HANDS, **rules):
    return Talker(game, players, hands=hands, sea="♥5", rules=rules)


def own_moves(talker):
    return [action.move for action in talker.game.actions if action.said]


@pytest.mark.parametrize(
    ("game", "deck", "own_words", "usual_words"),
    [
        (FISH, "usual", "den med skjegg", "konger"),
        (FISH, "usual", "eh, den med tre på da", "treere"),
        (FISH, "usual", "dama", "damer"),
        (FISH, "usual", "den største", "konger"),
        (FISH, "usual", "har du den svarte med krone?", "damer"),
        (FISH, "usual", "den med krone/den røde", "konger"),
        (FISH, "usual", "den med krone/den første", "damer"),
        (FISH, "usual", "den røde/den minste", "treere"),
        (FISH, "animals", "den med nebb", "pingviner"),
        (FISH, "animals", "den største", "hester"),
        (FISH, "animals", "den som flyr", "sommerfugler"),
        (FISH, "animals", "den brune/den med banan", "apekatter"),
        (AGURK, None, "gutten", "kløver knekt"),
        (AGURK, None, "jeg tar den med firkanter", "ruter åtte"),
        (EIGHTS, None, "den med krone", "hjerter konge"),  # The queen does not fit.
        (EIGHTS, None, "den med åtte på/den med hjerte", "ruter åtte, vri til hjerter"),
        (EIGHTS, None, "den med åtte på/den røde", "ruter åtte, vri til hjerter"),
        (MAID, "animals", "den med stjerne", "trekk"),
    ],
)
def test_looks_make_the_same_move_as_the_name(game, deck, own_words, usual_words):
    rules, hands = {"deck": deck} if deck else {}, () if game == MAID else HANDS
    own, usual = (table(game, hands=hands, **rules) for _ in range(2))
    own(*own_words.split("/"))
    usual(usual_words)
    assert own_moves(own) == own_moves(usual) != []


@pytest.mark.parametrize(
    ("game", "text", "answer"),
    [
        (FISH, "den med krone", "Ola, mener du damen eller kongen?"),
        (FISH, "den røde", "Ola, du har flere sånne. Mener du åtteren eller kongen?"),
        (FISH, "den med fem på", "Ola, du har ikke noe sånt kort. Vil du spørre Petter om"),
        (EIGHTS, "den med hatt", "Ola, det kortet passer ikke."),
        (FISH, "mamma, hjelp!", "Jeg er her, jeg også. Ola, vil du spørre Petter om"),
        (AGURK, "den der", "Jeg ser ikke hva du peker på. Ola, vil du legge"),
        (AGURK, "jippi, jeg vant!", "Ikke ennå."),
    ],
)
def test_what_is_no_move_is_answered(game, text, answer):
    talker = table(game)
    assert said(talker(text)).strip().startswith(answer)
    assert own_moves(talker) == []


def test_the_player_who_was_named_first_is_the_one_who_is_asked():
    talker = table(FISH, (*OLA, "Kari:easy"), (*HANDS, "♦2 ♦3 ♦4 ♦5 ♦6"))
    talker("Kari, har du", "den med krone", "den svarte")
    assert [(move.target, move.rank) for move in own_moves(talker)] == [(2, Rank.QUEEN)]


@pytest.mark.parametrize("first", ["kongen", "den med skjegg"])
@pytest.mark.parametrize("second", ["nei, knekten", "nei, den med hatt"])
def test_a_late_correction_replaces_the_move(first, second):
    talker = table(AGURK)
    talker(first)
    talker.hear(second, corrects=True)
    assert [move.rank for move in own_moves(talker)] == [Rank.JACK]


@pytest.mark.parametrize("deck", [Deck.USUAL, Deck.ANIMALS])
def test_every_word_is_read_and_fits_some_cards_but_not_all(deck):
    situation = Situation(FISH, ("Ola", "Petter"), deck=deck, has_child=True)
    for kind, frame in FRAMES.items():
        for word, _ in look_lists(deck)[f"look_{kind}"]:
            command = parse(f"{frame} {word}", situation)
            assert 0 < len(described(command, full_deck(), deck)) < len(full_deck()), word


@pytest.mark.parametrize("text", ["den røde", "den med krone", "jippi", "ferdig"])
def test_adults_alone_are_not_listened_to_for_it(text):
    assert said(table(FISH, ("Kari", "Petter:easy"))(text)).strip() == ""


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    game=st.sampled_from([FISH, AGURK, EIGHTS]),
    name=st.sampled_from(["Ola:child", "Ola"]),
    cards=st.permutations([str(card) for card in full_deck() if card.rank > Rank.SEVEN]),
    look=st.sampled_from([Describe(adjective="røde"), Describe(feature="krone")]),
)
def test_the_room_is_not_told_how_many_cards_fit_a_secret_hand(game, name, cards, look):
    talker = Talker(game, (name, "Nora:child"), hands=(" ".join(cards[:3]), "♠2 ♠3 ♠4"), sea="♥5")
    talker.dialogue.give_screens(Screens(frozenset(each.id for each in talker.game.players)))
    reply = talker.tell(look)
    if not own_moves(talker) and type(talker.question).__name__ != "WhichSuit":
        assert reply.say == "Dette er bare til Ola."


@pytest.mark.parametrize("seed", range(4))
def test_a_child_who_claims_the_win_is_told_the_truth(seed):
    talker = Talker(MAID, OLA, seed=seed)
    talker.finish()
    has_won = 0 in talker.game.board.winners
    assert talker("jippi, jeg vant").say.startswith("Ja, du vant" if has_won else "Denne gangen")
    assert not talker("igjen!").over


@pytest.mark.parametrize("back", ["ferdig!", "nå er jeg ferdig", "jeg er klar"])
def test_a_pause_says_how_to_go_on_and_ends_in_a_childs_words(back):
    talker = table(FISH)
    talker("jeg må tisse")
    assert "Si «fortsett»" in talker.hear("har du konger").say
    assert talker.hear("har du vasket hendene").say == ""
    talker.hear(back)
    assert not talker.public.paused


def test_sounds_come_with_a_child_until_somebody_chooses():
    adults = ("Kari", "Petter:easy")
    assert (table(FISH).public.has_sounds, table(FISH, adults).public.has_sounds) == (True, False)
    for players, wish, expected in (OLA, "ikke lag lyder", False), (adults, "slå på lydene", True):
        talker = Talker(FISH, players, archive=DiskArchive())
        talker(wish)
        talker.dialogue.close()
        assert Talker(FISH, players, archive=DiskArchive()).public.has_sounds is expected
