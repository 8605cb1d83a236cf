import pytest
from hypothesis import given
from hypothesis import strategies as st

from kortspill.text_files import read_text

NORWEGIAN = ["Bjørn", "Åse", "Sæbø", "på", "én", "«ja»", "–", '"', "=", "[ages]", "10", "\r\n", " "]
SUITS = ["♠", "♥\ufe0f", "♦J", "♣10", "कमला"]


def texts(pieces):
    return st.lists(st.sampled_from(pieces), max_size=60).map("".join)


@given(
    st.tuples(texts(NORWEGIAN + SUITS), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
    | st.tuples(texts(NORWEGIAN), st.just("cp1252"))
)
def test_text_is_read_as_it_was_written(tmp_path_factory, written):
    text, encoding = written
    (path := tmp_path_factory.getbasetemp() / "text").write_bytes(text.encode(encoding))
    assert read_text(path, 10_000) == text


@pytest.mark.parametrize(
    ("content", "cause"), [(b"a" * 11, "larger than 10 bytes"), (b"PK\3\4\0\0\x81", "not text")]
)
def test_a_refusal_names_the_cause(tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(ValueError, match=cause):
        read_text(tmp_path / "file", 10)
