import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.errors import MalformedError
from bot.engine.tokken.board import NEST
from bot.engine.tokken.cards import Rank, read_rank
from bot.engine.tokken.notation import read_position, write_position
from bot.i18n import Text

EXAMPLE = "n,n,0,60/n,n,n,n/n,17,h3,h4/n,n,n,5"
NESTS = "/n,n,n,n"


def test_any_order_is_read_and_nest_track_home_is_written():
    assert write_position(read_position("60,n,0,n/n,n,n,n/h4,17,h3,n/n,5,n,n")) == EXAMPLE


def test_track_squares_are_written_rising_in_the_colours_own_count():
    assert (
        write_position(read_position("n,n,n,n/50,9,10,n" + NESTS * 2)).split("/")[1] == "n,9,10,50"
    )


@pytest.mark.parametrize(("seats", "square"), [(4, 4), (6, 68)])
def test_each_colour_counts_from_its_own_start_square(seats, square):
    position = read_position("n,n,n,n" + NESTS * 2 + "/20,n,n,n" + NESTS * (seats - 4))
    assert [place for place in position if place != NEST] == [square]


def test_the_track_has_sixteen_squares_for_each_seat():
    for seats, last in [(4, 63), (6, 95)]:
        assert read_position(f"{last},n,n,n" + NESTS * (seats - 1))[0] == last
        with pytest.raises(MalformedError, match="off-the-board"):
            read_position(f"{last + 1},n,n,n" + NESTS * (seats - 1))


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("", "seat-count"),
        (EXAMPLE + NESTS * 3, "seat-count"),
        ("n,n,n" + NESTS * 3, "pawn-count"),
        ("n,n,n,h5" + NESTS * 3, "off-the-board"),
        ("n,n,n,-1" + NESTS * 3, "off-the-board"),
        ("n,n,n," + NESTS * 3, "off-the-board"),
        ("n,n,3,3" + NESTS * 3, "square-shared"),
        ("n,n,h1,h1" + NESTS * 3, "square-shared"),
        ("n,n,n,16/n,n,n,0" + NESTS * 2, "square-shared"),
    ],
)
def test_a_position_that_cannot_exist_is_refused(notation, reason):
    with pytest.raises(MalformedError, match=reason):
        read_position(notation)


def test_the_cards_have_their_names():
    assert " ".join(Rank) == "A 2 3 4 5 6 7 8 9 10 J Q K joker"
    with pytest.raises(MalformedError, match="unknown-card"):
        read_rank("11")


PLACES = st.sampled_from(["n"] * 20 + ["h1", "h2", "h3", "h4", *map(str, range(0, 64, 3))])
SEATS = st.lists(PLACES, min_size=4, max_size=4).map(",".join)
POSITIONS = st.lists(SEATS, min_size=4, max_size=6).map("/".join)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(POSITIONS, st.integers(0, 60), st.text("nh0469,/ -") | st.text(max_size=3))
def test_any_text_gives_a_position_that_reads_back_or_a_refusal_in_words(position, at, damage):
    try:
        written = write_position(read_position(position[:at] + damage + position[at:]))
    except MalformedError as error:
        message = Text()(error.message_key, **error.details)
    else:
        message = None
        assert write_position(read_position(written)) == written
    assert message is None or message.endswith(".")
