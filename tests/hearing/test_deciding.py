"""The shipped weights, on guesses that are written out."""

import hashlib
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kortspill.commands.common import NOTHING, No, Resume, SetUp, Slower, Yes
from kortspill.engine.cards import Rank
from kortspill.games.agurk.verbs import PlayRank
from kortspill.games.hopp_i_havet.verbs import AskFor, DrawCard
from kortspill.hearing.deciding import WEIGHTS_FILE, Decision
from kortspill.hearing.ear import EMBEDDED_MODEL
from kortspill.hearing.features import Context, Recognition
from kortspill.hearing.meanings import Meaning, meanings
from kortspill.utterance import Situation
from kortspill.voice.recognition.grammar import UNFINISHED, UNKNOWN
from kortspill.voice.recognition.vosk_recogniser import Hypothesis

AGURK = Situation("agurk", ("Kari", "Petter"))
NINE, TEN = PlayRank(rank=Rank.NINE), PlayRank(rank=Rank.TEN)
YES, NO = Yes(), No()
#: Far behind a guess that scores 0, as it is when the words are the right ones.
GOOD_FIT = -13

decide = Decision.read(EMBEDDED_MODEL / WEIGHTS_FILE)


def verdict(scores, situation=AGURK, loop_score=GOOD_FIT, phones=None, **context):
    ranked = meanings([Hypothesis(*hypothesis) for hypothesis in scores.items()], situation)
    return decide(
        Recognition(ranked, loop_score, phones),
        situation,
        Context(**context),
    )


def outcome(*arguments, **options):
    heard = verdict(*arguments, **options).heard
    return heard.command, heard.sure


def test_the_weights_were_fitted_to_the_model_that_ships():
    model = hashlib.sha256((EMBEDDED_MODEL / "am/final.mdl").read_bytes()).hexdigest()
    assert json.loads((EMBEDDED_MODEL / WEIGHTS_FILE).read_bytes())["model"] == model


def test_a_clear_lead_is_acted_on():
    assert outcome({"legg nieren": 0, "legg tieren": -5}) == (NINE, True)


def test_a_close_rival_makes_it_ask_back():
    assert outcome({"legg nieren": 0, "legg tieren": -0.5}) == (NINE, False)


def test_another_wording_of_the_same_move_is_no_rival():
    command, sure = outcome({"legg nieren": 0, "spar ni": -0.1, "ruter ni": -0.2})
    assert (command.slots, sure) == (NINE.slots, True)


def test_another_house_rule_is_a_rival():
    command, sure = outcome({"vi spiller til femten": 0, "vi spiller til femti": -0.2}, Situation())
    assert (type(command), sure) == (SetUp, False)


def test_the_best_sentence_is_nothing_if_it_does_not_fit_the_sound():
    assert outcome({"legg nieren": 0}, loop_score=12) == (NOTHING, True)


def test_a_move_far_behind_other_talk_is_ignored():
    scores = {f"legg {UNKNOWN}": 0, "legg nieren": -5}
    assert outcome(scores, loop_score=-3, phones="lɛgdæjno") == (NOTHING, True)


def test_a_sentence_that_fits_a_mumble_is_not_asked_about_unless_its_phones_were_heard():
    scores, amid_talk = {"jeg legger nieren": 0}, {"loop_score": -3, "same_voice_after": 0.6}
    assert verdict(scores, phones="jælɛgəniərn", **amid_talk).heard.command == NINE
    assert outcome(scores, phones="ehamotətʉse", **amid_talk) == (NOTHING, True)


def test_a_free_wording_that_trails_talk_a_little_is_asked_about_in_a_quiet_room():
    scores = {f"ikke snakk så {UNKNOWN}": 0, "ikke snakk så fort": -1.3}
    heard = outcome(scores, loop_score=0.7, phones="ekəsnagsəfu", talkative=0.3)
    assert heard == (Slower(), False)


def test_a_move_in_the_middle_of_a_sentence_is_not_acted_on():
    context = {"runs_in": 1, "runs_on": 1, "same_voice_before": 1, "same_voice_after": 1}
    assert not verdict({"legg nieren": 0}, **context).is_acted_on


def test_a_move_that_the_parser_doubts_is_never_sure():
    doubted = Meaning(replace(NINE, doubtful=True), "nieren går", 0)
    assert not decide(Recognition([doubted], GOOD_FIT), AGURK).is_acted_on


def test_a_card_followed_by_unknown_words_is_no_move():
    assert outcome({f"legg nieren {UNKNOWN}": 0}) == (NOTHING, True)


def test_a_move_that_is_broken_off_is_never_sure():
    assert not verdict({f"legg nieren {UNFINISHED}": 0}).is_acted_on


def test_what_is_expected_settles_a_tie_but_makes_no_move_on_its_own():
    situation = replace(AGURK, expected=(TEN, replace(TEN, rank=Rank.TWO)))
    assert outcome({"legg nieren": 0, "legg tieren": -0.1}, situation) == (TEN, False)


def test_a_clear_illegal_move_stays_what_it_is():
    situation = replace(AGURK, expected=(TEN,))
    assert outcome({"legg nieren": 0, "legg tieren": -7}, situation) == (NINE, True)


def test_one_word_is_enough_for_a_card_that_is_awaited_in_a_silent_room():
    awaited, scores = replace(AGURK, expected=(NINE, TEN)), {"nieren": 0, UNKNOWN: -7}
    assert outcome(scores, awaited, loop_score=-5) == (NINE, True)
    assert outcome(scores, awaited, loop_score=-5, talkative=0.3) == (NINE, False)
    assert outcome(scores, AGURK, loop_score=-5) == (NINE, False)


def test_the_first_words_of_a_conversation_are_not_asked_about():
    scores = {"legg nieren": 0, UNKNOWN: -1, "legg tieren": -1}
    assert outcome(scores, loop_score=-1) == (NINE, False)
    assert outcome(scores, loop_score=-1, same_voice_after=0.6) == (NOTHING, True)


def test_a_second_try_is_asked_about_though_the_first_was_taken_for_talk():
    scores = {"nieren": 0, UNKNOWN: -2, "tieren": -1}
    assert outcome(scores, loop_score=-4, talkative=0.3) == (NINE, False)
    assert outcome(scores, loop_score=-4, talkative=0.7) == (NOTHING, True)


def test_it_asks_less_after_questions_that_nobody_answered_but_acts_as_before():
    ignored, faint = replace(AGURK, unanswered=2), {"nieren": 0, UNKNOWN: -2, "tieren": -1}
    assert outcome(faint, loop_score=-4) == (NINE, False)
    assert outcome(faint, ignored, loop_score=-4) == (NOTHING, True)
    assert outcome({"legg nieren": 0}, replace(ignored, unanswered=50)) == (NINE, True)


def test_a_name_that_begins_other_talk_is_not_acted_on():
    fishing = Situation("hopp-i-havet", ("Kari", "Petter"))
    assert verdict({"petter": 0, UNKNOWN: -5}, fishing, -8).is_acted_on
    assert not verdict({"petter": 0, UNKNOWN: -5}, fishing, -8, same_voice_after=0.8).is_acted_on


def test_the_only_move_that_there_is_needs_no_asking_back():
    draw = DrawCard()
    fishing = Situation("hopp-i-havet", ("Kari", "Petter"), expected=(draw, YES))
    with_a_choice = replace(fishing, expected=(draw, AskFor(rank=Rank.THREE)))
    scores = {"trekk": 0, "regler": -1}
    assert outcome(scores, fishing, loop_score=-6) == (draw, True)
    assert outcome(scores, with_a_choice, loop_score=-6) == (draw, False)


def test_a_lone_word_of_a_kind_that_nobody_waits_for_is_no_rival():
    fishing = Situation("hopp-i-havet", ("Kari", "Petter"), expected=(DrawCard(),))
    assert outcome({"tre": 0, "trekk": -1.4}, fishing, loop_score=-5.5) == (DrawCard(), True)


def test_a_yes_that_nobody_waits_for_is_less_likely():
    asked, unasked = (replace(AGURK, expected=(each,)) for each in (YES, TEN))
    assert verdict({"ja": 0}, unasked).chance < verdict({"ja": 0}, asked).chance


@pytest.mark.parametrize(("word", "answer"), [("ja", YES), ("nei", NO)])
def test_a_faint_answer_is_taken_while_a_question_is_open(word, answer):
    asked, scores = replace(AGURK, expected=(YES, NO, TEN)), {word: 0, UNKNOWN: -4}
    assert outcome(scores, asked, loop_score=-3) == (answer, True)
    assert outcome(scores, AGURK, loop_score=-3) == (answer, False)
    assert outcome(scores, asked, loop_score=-3, runs_on=1, same_voice_after=1) == (
        NOTHING,
        True,
    )


def test_a_faint_yes_does_not_end_a_pause():
    paused = replace(AGURK, expected=(Resume(), YES))
    assert outcome({"ja": 0, UNKNOWN: -4}, paused, loop_score=-3) == (YES, False)


def test_no_guess_is_nothing():
    assert outcome({}) == (NOTHING, True)


@given(lead=st.floats(0, 9), more=st.floats(0, 5), rival=st.sampled_from(["legg tieren", UNKNOWN]))
def test_a_wider_lead_never_lowers_the_chance(lead, more, rival):
    narrow, wide = (verdict({"legg nieren": 0, rival: -each}) for each in (lead, lead + more))
    assert narrow.chance <= wide.chance


@pytest.mark.parametrize("other_talk", [*vars(Context())])
def test_other_talk_never_raises_the_chance(other_talk):
    scores = {"legg nieren": 0, "legg tieren": -2}
    assert verdict(scores, **{other_talk: 1}).chance <= verdict(scores).chance
