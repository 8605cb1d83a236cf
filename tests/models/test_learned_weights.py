"""What is committed was learned from the phrases, vocabulary and features as they are now."""

import pytest

from kortspill.models.learn import classifier, hopp_i_havet, tagged, wordings


@pytest.mark.parametrize("script", [classifier, wordings, hopp_i_havet], ids=lambda s: s.__name__)
def test_the_weights_are_not_stale(script):
    assert script.is_current(), f"Run: python -m {script.__name__}"


def test_the_tagger_has_learned_from_the_utterances_as_they_are():
    assert tagged.is_learned(), "Run: python -m kortspill.models.learn.tagger"


def test_a_changed_feature_makes_the_weights_stale(monkeypatch):
    monkeypatch.setattr("kortspill.games.hopp_i_havet.bots.memory.PASSED_OVER", 0.8)
    assert not hopp_i_havet.is_current()
