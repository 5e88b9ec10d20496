"""Rounds of the map games that begin near the edge, where a choice can lose."""

from engine.chance import RandomChance
from engine.match import Trial
from engine.twilight.position import Twilight

ROUNDS = ("headline", "action", "naval_round")


def play_at_random(match, rng):
    while match.waiting:
        seat = rng.choice(match.waiting)
        match.choose(seat, rng.choice(match.decision(seat).options))
    return match


def is_stranded(position, side):
    """Whether, at a checkpoint, the side has more scoring cards than rounds in which to play."""
    about_to_play = position.stage == "action" and position.phasing == side
    return len(position.scoring_cards(side)) > position.rounds_ahead(side) + about_to_play


def checkpoints(game, options, rng):
    """The rounds of random games, without end. A round that ends its game is played again."""
    while True:
        position, tries = game.start(game.settle(options)), 0
        while tries < 20:
            trial = play_at_random(Trial(game, position, RandomChance(rng)), rng)
            tries += 1
            if trial.outcome is None and trial.position.stage != "war":
                position, tries = trial.position, 0
                _calm(position)
                if position.stage in ROUNDS:
                    yield position


def _calm(position):
    position.vp = 0
    for side in position.hands if position.stage == "turn_end" else ():
        _discard(position, side, position.scoring_cards(side))


def _discard(position, side, cards):
    for card in list(cards):
        position.hands[side].remove(card)
        position.known[side] = [each for each in position.known[side] if each != card]
        position.discards.append(card)


def near_the_edge(game, checkpoint, rng):
    """A copy, with one side three points or fewer from victory, and more besides."""
    position = checkpoint.copy()
    sides = list(position.hands)
    most = game.figures["vp"].values[-1]
    if rng.random() < 0.7:
        position.vp = rng.choice((1, -1)) * (most - rng.randrange(3))
    if rng.random() < 0.4:
        _nearly_control(position, rng.choice(sides), rng)
    if rng.random() < 0.15 and position.stage == "action":
        position.round = position.rounds(position.phasing)
    if rng.random() < 0.4:
        position.known = {side: hand.copy() for side, hand in position.hands.items()}
    if isinstance(position, Twilight):
        position.defcon = rng.choice((2, 2, 3, 3, position.defcon))
        if rng.random() < 0.3:
            position.space = {side: rng.choice(game.figures["space"].values) for side in sides}
        if position.stage == "headline" and rng.random() < 0.3:
            _discard(position, side := rng.choice(sides), position.hands[side])
    else:
        position.tension = rng.choice(game.figures["tension"].values)
        if rng.random() < 0.3 and position.stage == "action":
            position.navy = {side: rng.choice(game.figures["navy"].values) for side in sides}
            position.high_water = None
    return position.copy()


def _nearly_control(position, side, rng):
    """The side just controls a region's spaces, but may be a point short in one or two."""
    spaces = position.board.countries_in(rng.choice(position.board.scoring_regions))
    short = rng.sample(spaces, rng.randrange(3))
    for space in spaces:
        needed = position.count(position.ENEMY[side], space) + position.stability(space)
        if space != getattr(position, "black_hand", None) and needed > (space in short):
            position.influence[side][space] = needed - (space in short)
