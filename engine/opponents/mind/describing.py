"""Describing a position by its features. Only what differs from the last one is looked at."""

from engine.opponents.mind.features import (
    CARD_AT,
    CHINA,
    DECK_SIZE,
    DEFCON,
    DUE_AT,
    EFFECT_AT,
    FEATURES,
    FORCED_EVENTS,
    FORCED_WARS,
    HAND_OPS,
    HEADLINES,
    LAUNCH,
    MARGIN_AT,
    MOST_OPS,
    MOST_ROUNDS,
    MOST_VP,
    OWED,
    ROUNDS,
    SCORE_AT,
    SCORING_CARDS,
    SHUT_AT,
    SPACE_AT,
    SPACE_RACE,
    SPARE_CARDS,
    THREAT_AT,
    TURN_ENDS,
    TURNS_LEFT,
    VP,
    clip,
    due_code,
    margin_code,
    score_code,
    share_dealt,
    space_code,
    threat_code,
    whereabouts,
)
from engine.opponents.model.box import Box
from engine.opponents.model.cards import card_value, pile_size
from engine.opponents.model.compiling import copy, kernel
from engine.opponents.model.names import (
    BOTH,
    CARDS,
    DECK,
    NOBODY,
    NONE,
    SPACES,
)
from engine.opponents.model.records import Codes, Ints, Record, shaped
from engine.opponents.model.state import State, attempts_left, lead, military_ops_owed
from engine.opponents.model.vectors import find, mismatch


class Description(Record):
    codes: Codes = shaped(FEATURES)
    position: State  # that they describe, unless all is blank
    # The features that differ from the position before, and the codes that they had
    changes: int
    changed: Ints = shaped(FEATURES)
    was: Codes = shaped(FEATURES)


@kernel
def _note(into: Description, feature: int, code: int) -> None:
    if into.codes[feature] != code:
        into.changed[into.changes], into.was[into.changes] = feature, into.codes[feature]
        into.codes[feature], into.changes = code, into.changes + 1


@kernel
def describe(box: Box, game: State, viewer: int, into: Description) -> None:
    """Bring a description up to date, and list what has changed in it."""
    last, into.changes = into.position, 0
    blank = last.turn == 0
    if blank:  # so that every space and card differs
        for space in range(SPACES):
            last.influence[0, space] = NONE
        for card in range(CARDS):
            last.piles[card] = NONE
    remapped = _describe_spaces(game, viewer, into)
    _describe_cards(game, viewer, into)
    rounds = _rounds(game)
    if blank or rounds != _rounds(last) or mismatch(game.effects, last.effects, 0) < CARDS:
        remapped = True
        for card in range(CARDS):
            named = game.effects[card]
            code = 1 + 2 * rounds * box.for_the_turn[card] + (named != viewer)
            _note(into, EFFECT_AT + card, code * (named != NOBODY))
    dealt = share_dealt(game, viewer)
    rescored = remapped or game.mover != last.mover or game.last_turn in (game.turn, last.turn)
    for region in range(box.regions):
        if rescored:
            _note(into, SCORE_AT + region, score_code(box, game, viewer, region))
            _note(into, THREAT_AT + region, threat_code(box, game, viewer, region))
            _note(into, MARGIN_AT + region, margin_code(game, viewer, region))
        _note(into, DUE_AT + region, due_code(box, game, viewer, region, dealt))
        _note(into, SHUT_AT + region, (1 + rounds) * (game.shut_region == region))
    _describe_tracks(box, game, viewer, into)
    _describe_hand(box, game, viewer, into)
    copy(last, game)


@kernel
def _rounds(game: State) -> int:
    return min(MOST_ROUNDS, (game.rounds_left[0] + game.rounds_left[1] + 1) // 2)


@kernel
def _describe_spaces(game: State, viewer: int, into: Description) -> bool:
    """Returns whether the map has changed."""
    last = into.position
    place = first = mismatch(game.influence, last.influence, 0)
    while place < 2 * SPACES:
        _note(into, SPACE_AT + place % SPACES, space_code(game, viewer, place % SPACES))
        place = mismatch(game.influence, last.influence, place + 1)
    place = mismatch(game.near, last.near, 0)
    while place < 2 * SPACES:
        _note(into, SPACE_AT + place % SPACES, space_code(game, viewer, place % SPACES))
        place = mismatch(game.near, last.near, place + 1)
    return first < 2 * SPACES or mismatch(game.stability, last.stability, 0) < SPACES


@kernel
def _describe_cards(game: State, viewer: int, into: Description) -> None:
    card = mismatch(game.piles, into.position.piles, 0)
    while card < CARDS:
        _note(into, CARD_AT + card, whereabouts(game, viewer, card))
        card = mismatch(game.piles, into.position.piles, card + 1)
    card = mismatch(game.known, into.position.known, 0)
    while card < CARDS:
        _note(into, CARD_AT + card, whereabouts(game, viewer, card))
        card = mismatch(game.known, into.position.known, card + 1)


@kernel
def _describe_tracks(box: Box, game: State, viewer: int, into: Description) -> None:
    mover = game.mover
    next_up = TURN_ENDS if mover == NOBODY else HEADLINES if mover == BOTH else int(mover != viewer)
    _note(into, TURNS_LEFT, 1 + game.last_turn - game.turn)
    _note(into, ROUNDS, 1 + 4 * min(MOST_ROUNDS, game.rounds_left[viewer]) + next_up)
    _note(into, DEFCON, 1 + 4 * max(0, game.defcon - 2) + next_up)
    _note(into, VP, 1 + clip(lead(game, viewer), MOST_VP))
    _note(
        into, CHINA, (game.china != NOBODY) * (1 + 2 * (game.china != viewer) + game.china_face_up)
    )
    _note(into, DECK_SIZE, 1 + min(7, pile_size(game, DECK) // 8))
    for enemy in range(2):
        side = viewer ^ enemy
        _note(
            into,
            OWED + enemy,
            1 + 4 * military_ops_owed(game, side) + min(3, game.rounds_left[side]),
        )
        race = clip(game.space[side] - game.space[1 - side], 1)
        _note(into, SPACE_RACE + enemy, 1 + 3 * game.space[side] + race)
        _note(into, SPARE_CARDS + enemy, 1 + clip(_spare_cards(game, side), 3))


@kernel
def _spare_cards(game: State, side: int) -> int:
    """Those that the side need not play this turn."""
    china = game.china == side and game.china_face_up
    return pile_size(game, side) + china - game.rounds_left[side] - (game.mover == BOTH)


@kernel
def _describe_hand(box: Box, game: State, viewer: int, into: Description) -> None:
    attempts, rounds = attempts_left(box, game, viewer), game.rounds_left[viewer]
    needed = box.box_ops[game.space[viewer]] if attempts else 0
    ops = hostile = warlike = scoring = launchable = launchable_wars = 0
    card = find(game.piles, viewer, 0)
    while card < CARDS:
        value = card_value(box, game, viewer, card)
        ops, scoring = ops + value, scoring + (box.scores[card] != NONE)
        if box.side[card] == 1 - viewer:
            hostile, launchable = hostile + 1, launchable + (value >= needed)
            warlike += box.warlike[card]
            launchable_wars += box.warlike[card] and value >= needed
        card = find(game.piles, viewer, card + 1)
    spare = max(0, _spare_cards(game, viewer))
    _note(into, HAND_OPS, 1 + min(MOST_OPS, ops))
    _note(into, LAUNCH, (rounds > 0) * (1 + 3 * attempts + min(2, launchable)))
    _note(into, FORCED_EVENTS, 1 + clip(hostile - spare - min(attempts, launchable) - 1, 4))
    cornered = clip(warlike - spare - min(attempts, launchable_wars), 2)
    danger = 3 * min(2, max(0, game.defcon - 2)) + min(2, rounds)
    _note(into, FORCED_WARS, (warlike > 0) * (1 + 9 * cornered + danger))
    _note(into, SCORING_CARDS, (scoring > 0) * (3 * min(MOST_ROUNDS, rounds) + min(3, scoring)))
