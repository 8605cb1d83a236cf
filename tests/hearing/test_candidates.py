"""Which of the overlapping stretches to believe."""

import pytest

from kortspill.hearing.candidates import Candidate, likeliest
from kortspill.hearing.deciding import Verdict
from kortspill.hearing.features import Recognition
from kortspill.hearing.meanings import Meaning
from kortspill.lang.nb.parser import parse
from kortspill.utterance import Heard, Situation
from kortspill.voice.audio import silence
from kortspill.voice.capture.audio_buffer import Span

TABLE = Situation("hopp-i-havet", ("Kari", "Petter", "Maja"))


def candidate(text, span, fit, chance, *, alone=False):
    command = parse(text, TABLE)
    recognition = Recognition([Meaning(command, text, fit)], loop_score=0)
    verdict = Verdict(Heard(text, command, sure=chance > 0.95), chance)
    return Candidate(Span(*span), silence(0), recognition, verdict, alone)


@pytest.mark.parametrize("alone", [True, False])
def test_a_name_that_fits_poorly_is_kept_only_if_nobody_else_can_have_made_the_sound(alone):
    without = candidate("har du en sekser", (0, 32), 13, 0.99)
    named = candidate("har du en sekser maja", (0, 49), 12.5, 0.99, alone=alone)
    assert likeliest([without, named]) is (named if alone else without)


def test_a_few_more_frames_do_not_let_a_worse_reading_win():
    right = candidate("har du noen knekter", (2, 40), 15, 0.98, alone=True)
    worse = candidate("har maja noen knekter", (0, 41), 12, 0.98, alone=True)
    assert likeliest([right, worse]) is right


def test_a_whole_question_in_a_quiet_room_wins_over_its_better_heard_half():
    half = candidate("maja har du", (0, 29), 12, 0.9)
    whole = candidate("maja har du toere", (0, 49), 11, 0.9, alone=True)
    assert likeliest([half, whole]) is whole
