from dataclasses import replace

import pytest

from engine.twilight.components import US, USSR, WORLD
from render.drawing.outlines import outlines
from render.drawing.palette import BLUE, HIGHLIGHT, RED
from render.drawing.shapes import Panel
from render.language import LANGUAGES, speaking
from render.twilight.pictures.board import board_map, board_scene
from render.twilight.pictures.layouts import EARTH
from tests.render.drawing.measuring import (
    of_kind,
    overlap,
    texts,
    words,
)
from tests.render.maps import astray, crossed, hidden_links, near_the_edge, too_close
from tests.render.twilight.pictures.views import crowded, opening

SPACES = WORLD.board.spaces
CLOSE_UPS = (*WORLD.board.scoring_regions, "southeast_asia")
every_map = pytest.mark.parametrize("region", [None, *CLOSE_UPS])
every_language = pytest.mark.parametrize("language", LANGUAGES)


def test_the_world_has_84_countries_112_links_between_them_and_9_to_the_superpowers():
    world = board_map(opening())
    links = {frozenset(link.ends) for link in world.links}
    assert len(world.boxes) == 84
    assert len([link for link in links if not link & {US, USSR}]) == 112
    assert len([link for link in links if link & {US, USSR}]) == 9


@every_map
def test_a_map_has_all_its_spaces_and_exactly_their_links(region):
    board = board_map(crowded(), region=region)
    members = {name for name, space in SPACES.items() if region in (None, *space.regions)}
    assert set(board.boxes) == members
    assert {frozenset(link.ends) for link in board.links} == {
        frozenset((name, other))
        for name in members
        for other in SPACES[name].neighbours + SPACES[name].borders
    }
    assert [line.points for line in board.backdrop().links] == [link.points for link in board.links]


@pytest.mark.parametrize("region", [None, "asia"])
def test_the_chinese_civil_war_is_drawn_only_while_it_lasts(region):
    raging = opening(civilwar="yes")
    assert "chinese_civil_war" in board_map(raging, region=region).boxes
    won = board_map(replace(raging, effects=()), raging, region)
    assert "chinese_civil_war" not in {
        *won.boxes,
        *(end for link in won.links for end in link.ends),
    }


@every_map
@every_language
def test_boxes_and_stubs_keep_clear_of_each_other_and_of_the_edge(region, language):
    with speaking(language):
        board = board_map(crowded(), region=region)
        rects = [(name, box.rect) for name, box in board.boxes.items()]
        rects += [(stub.to, rect) for stub, rect in board.stubs]
    assert near_the_edge(board, rects) == []
    assert too_close(rects) == []


@every_map
@every_language
def test_no_link_passes_behind_or_grazes_anything_but_its_ends(region, language):
    with speaking(language):
        board = board_map(crowded(), region=region)
        things = [(name, box.rect.grown(5)) for name, box in board.boxes.items()]
        things += [(stub.to, rect.grown(5)) for stub, rect in board.stubs]
        captions = [
            (text.words, text.rect)
            for text in texts(board_scene(board).shapes)
            if not any(overlap(text.rect, rect) for _, rect in things)
        ]
    assert crossed(board, things + captions) == []


@every_map
def test_every_link_shows_even_when_both_its_ends_are_marked(region):
    assert hidden_links(board_map(crowded(), opening(), region)) == []


@every_map
def test_countries_of_a_region_keep_their_compass_bearings(region):
    """Whatever is 15 degrees further east or north is not drawn a whole box the other way."""
    boxes = board_map(crowded(), region=region).boxes
    wrong = []
    for a in boxes:
        for b in boxes:
            if SPACES[a].regions[0] == SPACES[b].regions[0]:
                east, north = (p - q for p, q in zip(EARTH.places[a], EARTH.places[b], strict=True))
                one, other = boxes[a].rect, boxes[b].rect
                if (east > 15 and one.right < other.left) or (
                    north > 15 and one.top > other.bottom
                ):
                    wrong.append((a, b))
    assert wrong == []


@every_map
def test_each_box_lies_over_its_country(region):
    board = board_map(crowded(), region=region)
    places = {name: EARTH.places[name] for name in board.boxes if name not in board.layout.adrift}
    assert astray(board, places) == []


def test_every_coloured_land_has_an_outline_and_one_colour():
    coloured = [country for land in EARTH.lands.values() for country in land.countries]
    assert len(coloured) == len(set(coloured))
    assert set(coloured) <= set(outlines())


def test_a_box_reads_us_influence_then_stability_then_soviet_influence():
    view = replace(opening(), influence={US: {"poland": 1}, USSR: {"poland": 12}})
    name, *figures = texts(board_map(view).boxes["poland"].shapes())
    assert name.words == "Poland"
    assert words(sorted(figures, key=lambda text: text.rect.left)) == ["1", "3", "12"]


def test_control_fills_the_controllers_own_end_of_the_box():
    boxes = board_map(opening()).boxes

    def lean(country, livery):
        box = boxes[country]
        solid = [each.rect for each in of_kind(Panel, box.shapes()) if each.colour == livery.solid]
        return sum(rect.centre[0] - box.rect.centre[0] for rect in solid)

    assert lean("united_kingdom", BLUE) < -10
    assert lean("east_germany", RED) > 10
    assert lean("iran", BLUE) == lean("iraq", RED) == 0


def test_only_what_changed_is_marked_and_with_its_amount():
    before = opening()
    influence = {
        US: {**before.influence[US], "iran": 0},
        USSR: {**before.influence[USSR], "iran": 3},
    }
    boxes = board_map(replace(before, influence=influence), before).boxes
    marked = [
        name for name, box in boxes.items() if HIGHLIGHT in {each.colour for each in box.shapes()}
    ]
    assert marked == ["iran"]
    assert words(boxes["iran"].shapes())[-2:] == ["−1", "+3"]


@pytest.mark.parametrize("legal", [(), ("iran", "italy")])
def test_all_but_the_legal_countries_recede(legal):
    plain, prompt = board_map(opening()).boxes, board_map(opening(), legal=legal).boxes
    assert {name for name in plain if plain[name].shapes() == prompt[name].shapes()} == set(legal)


def test_regions_closed_by_defcon_are_hatched_and_labelled():
    view = replace(opening(), defcon=3, closed_regions=("europe", "asia"))
    board = board_map(view)
    hatched = {name for land in board.backdrop().lands if land.hatch for name in land.countries}
    assert {"France", "Poland", "India", "Vietnam"} <= hatched
    assert not {"Iran", "Angola", "Russia"} & hatched
    assert words(board.shapes()).count("No coups") == 2
    for region, closed in (("southeast_asia", True), ("middle_east", False)):
        assert (
            "Closed by DEFCON" in words(board_scene(board_map(view, region=region)).shapes)
        ) == closed
