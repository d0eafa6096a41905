import pytest
from fontTools.ttLib import TTFont
from PIL import features

from bot.devtools.bench.frames import NAMES, codebreaker_views, tokken_views
from bot.i18n import Text
from bot.render import codebreaker, names, tokken
from bot.render.lettering import BOLD, REGULAR, fitted, letters, paragraph, shortened
from bot.render.names import drawable

UNDRAWABLE = [
    "",
    "   ",
    "山田太郎",
    "김민준",
    "प्रिया",
    "🦊🦊",
    "\u3164",
    "\u200b\u202e",
    "山田太郎 x",
]


@pytest.mark.parametrize("name", UNDRAWABLE)
def test_a_name_that_the_font_cannot_draw_falls_back(name):
    assert drawable(name, "Red") == "Red"


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë 🦊", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("Ελένη", "Ελένη"),
        ("Дмитрий", "Дмитрий"),
        ("Ａｎｎ", "Ann"),
        ("𝗔𝗻𝗻", "Ann"),
        ("two\nlines", "two lines"),
        ("{ $name }", "{ $name }"),
        ("x" + "\u0302" * 30, "x\u0302\u0302"),
    ],
)
def test_a_name_keeps_what_can_be_drawn(name, drawn):
    assert drawable(name, "Red") == drawn


def test_the_stored_coverage_is_what_both_fonts_have():
    with TTFont(BOLD) as bold, TTFont(REGULAR) as regular:
        assert names.covered_points() == bold.getBestCmap().keys() & regular.getBestCmap().keys()


@pytest.mark.parametrize("bold", [True, False])
def test_no_character_that_is_kept_draws_as_a_box(bold):
    box = letters("山", 16, bold).tobytes()
    kept = {sign for point in range(0, 0x20000, 17) for sign in drawable(f"a{chr(point)}", "")}
    assert len(kept) > 200
    assert [sign for sign in kept if letters(sign, 16, bold).tobytes() == box] == []


@pytest.mark.parametrize(("can_shape", "drawn"), [(True, "שלום"), (False, "Red")])
def test_a_right_to_left_name_is_drawn_only_where_it_can_be_shaped(monkeypatch, can_shape, drawn):
    monkeypatch.setattr(features, "check", lambda _: can_shape)
    assert names.drawable.__wrapped__("שלום", "Red") == drawn


@pytest.mark.parametrize("draw", [tokken.board, tokken.result])
@pytest.mark.parametrize("seats", [4, 6])
def test_in_tokken_the_fallback_is_the_seats_colour(draw, seats):
    view = tokken_views(seats, 1, seed=2)[0]._replace(winning_team=0)
    colours = ("Red", "Blue", "Yellow", "Green", "Purple", "White")
    undrawable = draw(view, tuple(UNDRAWABLE[:6]), Text())
    assert undrawable == draw(view, colours, Text()) != draw(view, NAMES, Text())


def test_in_codebreaker_the_fallback_is_the_players_number():
    (view,) = codebreaker_views(1, seed=2)
    undrawable, numbered, named = (
        codebreaker.board(view, players, Text())
        for players in (("", "山田"), ("Player 1", "Player 2"), NAMES)
    )
    assert undrawable == numbered != named


def test_a_long_line_is_cut_short_inside_its_room():
    assert shortened("W" * 32, 30, 200).endswith("W…")
    assert 150 < fitted("W" * 32, 30, 200).width <= 202


def test_a_paragraph_takes_the_lines_that_it_needs_and_no_more_than_it_may():
    one, two, endless = (paragraph(" ".join(["word"] * count), 30, 300) for count in (2, 6, 60))
    assert one.height < endless.height <= two.height
    assert one.width == two.width == endless.width
