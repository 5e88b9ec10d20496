import pytest

from engine.turmoil.components import AUTHORITARIAN, EUROPE, LIBERAL
from render.drawing.outlines import outlines
from render.drawing.palette import AMBER, BLUE, HIGHLIGHT
from render.drawing.shapes import Icon, Panel
from render.language import LANGUAGES, speaking
from render.turmoil.pictures.board import board_map, board_scene
from render.turmoil.pictures.icons import HAND, STENCILS
from render.turmoil.pictures.layouts import EARTH
from tests.render.drawing.measuring import (
    faults,
    of_kind,
    overlap,
    texts,
    words,
)
from tests.render.maps import astray, crossed, hidden_links, near_the_edge, too_close
from tests.render.turmoil.games import crowded, opening

BOARD = EUROPE.board
every_map = pytest.mark.parametrize("region", [None, *BOARD.regions])
every_language = pytest.mark.parametrize("language", LANGUAGES)


def test_europe_has_its_70_spaces_and_every_link_including_the_7_to_the_boxes():
    board = board_map(opening())
    printed = {
        frozenset((name, other))
        for name, place in {**BOARD.spaces, **BOARD.boxes}.items()
        for other in place.neighbours
    }
    assert len(board.boxes) == 70
    assert {frozenset(link.ends) for link in board.links} == printed
    assert len([link for link in board.links if set(link.ends) & set(BOARD.boxes)]) == 7


@pytest.mark.parametrize("region", BOARD.regions)
def test_a_close_up_has_all_that_scores_with_its_region_and_every_link_of_its_spaces(region):
    board, members = board_map(opening(), region=region), BOARD.countries_in(region)
    assert set(board.boxes) == {*members, *BOARD.independents_beside[region]}
    assert {frozenset(link.ends) for link in board.links} >= {
        frozenset((name, other))
        for name, place in {**BOARD.spaces, **BOARD.boxes}.items()
        for other in place.neighbours
        if name in members or other in members
    }


@pytest.mark.parametrize(
    ("region", "ends"),
    [
        ("france", ("belgium", "united_kingdom")),
        ("russia", ("constantinople", "ottoman_empire")),
        ("balkans", ("constantinople", "crimea")),
    ],
)
def test_an_independent_space_is_linked_to_all_its_neighbours_in_sight(region, ends):
    assert ends in [link.ends for link in board_map(opening(), region=region).links]


def test_bosnia_gets_a_box_in_austria_hungary_once_it_is_annexed():
    assert "bosnia" in board_map(opening(), region="austria_hungary").stubs
    assert len(board_map(crowded(), region="austria_hungary").boxes["bosnia"].tints) == 2


@pytest.mark.parametrize("region", [None, "france", "germany"])
def test_the_french_church_goes_with_its_links_but_norway_only_recedes(region):
    board = board_map(opening(closed_spaces=("norway", "french_catholic_church")), region=region)
    ends = {end for link in board.links for end in link.ends}
    assert "french_catholic_church" not in {*board.boxes, *board.stubs, *ends}
    receding = [name for name, box in board.boxes.items() if box.recedes]
    assert receding == ([] if region == "france" else ["norway"])


@every_map
@every_language
def test_nothing_is_clipped_or_covered_with_two_digits_and_every_space_marked(region, language):
    with speaking(language):
        assert faults(board_scene(board_map(crowded(), opening(), region))) == []


@every_map
@every_language
def test_boxes_keep_apart_and_no_link_passes_behind_anything_but_its_ends(region, language):
    with speaking(language):
        board = board_map(crowded(), region=region)
        rects = {name: box.rect for name, box in board.boxes.items()} | board.stubs
        captions = {
            text.words: text.rect
            for text in texts(board_scene(board).shapes)
            if not any(overlap(text.rect, rect) for rect in rects.values())
        }
    assert near_the_edge(board, rects.items()) == []
    assert too_close(rects.items()) == []
    things = [(name, rect.grown(5)) for name, rect in (captions | rects).items()]
    assert crossed(board, things) == []


@every_map
def test_every_link_shows_even_when_both_its_ends_are_marked(region):
    assert hidden_links(board_map(crowded(), opening(), region)) == []


@every_map
def test_each_box_lies_near_its_true_place(region):
    assert astray(board_map(crowded(), region=region), EARTH.places) == []


def test_every_coloured_land_has_an_outline():
    assert {name for land in EARTH.lands for name in land.countries} <= set(outlines("europe"))


def test_a_box_reads_liberal_support_then_stability_then_authoritarian_support():
    view = opening(influence={LIBERAL: {"poland": 1}, AUTHORITARIAN: {"poland": 12}})
    name, *figures = texts(board_map(view).boxes["poland"].shapes())
    assert name.words == "Poland"
    assert words(sorted(figures, key=lambda text: text.rect.left)) == ["1", "3", "12"]


def test_control_fills_the_controllers_own_end_of_the_box():
    boxes = board_map(opening()).boxes

    def reach(space, livery):
        _frame, fill = (
            each for each in of_kind(Panel, boxes[space].shapes()) if each.colour == livery.solid
        )
        return boxes[space].rect.right - fill.rect.right

    assert reach("picardy", BLUE) > 25
    assert reach("wilhelm_ii", AMBER) < 2


def test_a_box_shows_its_icons_as_events_have_left_them():
    def icons(view, space):
        return [each.stencil for each in of_kind(Icon, board_map(view).boxes[space].shapes())]

    assert icons(opening(), "east_prussia") == [STENCILS["farmer"], STENCILS["army"]]
    assert icons(opening(changed_icons={"paris": ("monarch",)}), "paris") == [STENCILS["monarch"]]


def test_the_black_hand_touches_its_own_space_alone():
    board = board_map(opening(black_hand="bosnia"))
    (hand,) = (each for each in of_kind(Icon, board.shapes()) if each.stencil is HAND)
    assert [name for name, box in board.boxes.items() if overlap(box.rect, hand.rect)] == ["bosnia"]


def test_only_what_changed_is_marked_and_with_its_amount():
    before = opening()
    influence = {
        LIBERAL: before.influence[LIBERAL] | {"paris": 0},
        AUTHORITARIAN: before.influence[AUTHORITARIAN] | {"paris": 2},
    }
    boxes = board_map(opening(influence=influence), before).boxes
    marked = [
        name for name, box in boxes.items() if HIGHLIGHT in {each.colour for each in box.shapes()}
    ]
    assert marked == ["paris"]
    assert words(boxes["paris"].shapes())[-2:] == ["−1", "+2"]


def test_all_but_the_legal_spaces_recede():
    boxes = board_map(opening(), legal=("kiel", "italy")).boxes
    assert {name for name, box in boxes.items() if not box.recedes} == {"kiel", "italy"}
