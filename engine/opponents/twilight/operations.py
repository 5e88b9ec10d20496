"""What operations are likely to gain. The odds come from the rules' own modifiers."""

from collections.abc import Iterable, Sequence

from engine.influence.board import Side
from engine.opponents.judge import Hunch
from engine.opponents.placing import spending
from engine.opponents.terrain import Survey
from engine.opponents.twilight import tracks
from engine.twilight import rolls
from engine.twilight.components import ENEMY
from engine.twilight.odds import FACES, war_odds
from engine.twilight.operations import Ops, banned, targets, value_in
from engine.twilight.position import Twilight
from engine.twilight.questions import COUP, INFLUENCE, REALIGN, PlaceInfluence
from engine.twilight.red_sea.events.markers import CENTCOM

NOTHING = -99.0  # the gain of an operation that has no target
REPEATS = 0.55  # what each further realignment roll gains, against the one before
_DIFFERENCES = [(gap, (6 - abs(gap)) / 36) for gap in range(-5, 6)]  # of two dice


class Planner:
    """One side's operations in one position."""

    def __init__(self, game: Twilight, side: Side, survey: Survey, win: float) -> None:
        self._game, self._side, self._survey, self._win = game, side, survey, win
        self._known: dict[tuple[object, ...], float] = {}

    def gain(self, ops: Ops, use: str) -> float:
        key = use, ops.value, ops.bonus_regions()
        if key not in self._known:
            self._known[key] = self._estimate(ops, use)
        return self._known[key]

    def _estimate(self, ops: Ops, use: str) -> float:
        game, side, bonuses = self._game, self._side, ops.bonus_regions()
        if use == INFLUENCE:
            closed = banned(game, side, INFLUENCE)
            reach = game.board.reach(side, frozenset(game.influence[side]))
            reach += [space for effect in game.effects for space in effect.opens(side)]
            question = PlaceInfluence(ops.value, len(bonuses), bonuses)
            return _best(self.placing(question, [each for each in reach if each not in closed]))
        if use == COUP:
            return _best(self.coups(ops.printed, bonuses, targets(ops, COUP)))
        first = _best(self.realignments(targets(ops, REALIGN)))
        return first * sum(REPEATS**roll for roll in range(ops.value))

    def placing(self, question: PlaceInfluence, spaces: Sequence[str]) -> list[Hunch]:
        hunches = spending(self._survey, spaces, question.left, dear=True)
        if question.bonus:
            board, regions = self._game.board, set(question.bonus_regions)
            inside = [each for each in spaces if regions <= set(board.spaces[each].regions)]
            hunches += spending(self._survey, inside, question.left + question.bonus, dear=True)
        return hunches

    def coups(self, printed: int, bonuses: Sequence[str], spaces: Iterable[str]) -> list[Hunch]:
        game, side = self._game, self._side
        if rolls.coup_is_fatal(game, side):
            return [(-self._win, [space]) for space in spaces]
        value = game.value(side, printed)
        credit = tracks.military_gain(game, side, value)
        hunches: list[Hunch] = []
        for space in spaces:
            ops = value_in(game, side, printed, bonuses, space) if bonuses else value
            gain = credit + self._coup(space, rolls.coup_margin(game, side, space, ops, 0))
            if rolls.coup_degrades_defcon(game, side, space):
                gain += self._degrading()
            if space in game.components.flashpoints and (
                hazard := rolls.coup_hazard(game, side, space, side)
            ):
                gain += self._degrading() * (1 - hazard.wins / hazard.cases)
            hunches.append((gain, [space]))
        return hunches

    def _degrading(self) -> float:
        game = self._game
        if game.defcon == 2:
            return -self._win if game.phasing == self._side else self._win
        return tracks.initiative(game.defcon) - tracks.initiative(game.defcon - 1)

    def _coup(self, space: str, before_die: int) -> float:
        survey = self._survey
        if before_die + FACES[-1] <= 0:
            return 0
        key = survey.context(space), COUP, before_die
        if (gains := survey.terrain.memory.get(key)) is None:
            own, enemy = survey.counts(space)
            gains = survey.terrain.memory[key] = [
                survey.gain(space, own + max(0, margin - enemy), max(0, enemy - margin))
                for face in FACES
                if (margin := before_die + face) > 0
            ]
        return sum(gains) / len(FACES)

    def realignments(self, spaces: Iterable[str]) -> list[Hunch]:
        return [(self._realignment(space), [space]) for space in spaces]

    def _realignment(self, space: str) -> float:
        game, side, survey = self._game, self._side, self._survey
        key = survey.context(space), REALIGN, len(game.effects)
        if (gains := survey.terrain.memory.get(key)) is None:
            edge = rolls.total(rolls.realignment_modifiers(game, side, space))
            edge -= rolls.total(rolls.realignment_modifiers(game, ENEMY[side], space))
            own, enemy = survey.counts(space)
            at_risk = 0 if rolls.realigner_is_safe(game) else own
            odds: dict[int, float] = {}
            for gap, chance in _DIFFERENCES:
                margin = max(-at_risk, min(enemy, gap + edge))
                odds[margin] = odds.get(margin, 0) + chance
            gains = survey.terrain.memory[key] = [
                chance * survey.gain(space, own + min(0, margin), enemy - max(0, margin))
                for margin, chance in odds.items()
                if margin
            ]
        return sum(gains)

    def markers(self, card: str, spaces: Iterable[str]) -> list[Hunch]:
        """A shield goes where a coup would hurt most, and any other marker where one would pay."""
        survey = self._survey
        if card != CENTCOM:
            return [
                (gain * bool(survey.counts(line[0])[1]), line)
                for gain, line in self.coups(2, (), spaces)
            ]
        return [
            (-survey.gain(each, 0, 1) * survey.terrain.exposures[each], [each]) for each in spaces
        ]

    def wars(self, card: str, spaces: Iterable[str]) -> list[Hunch]:
        prize = rolls.war_of(self._game, card).vp
        hunches: list[Hunch] = []
        for space in spaces:
            odds = war_odds(self._game, self._side, card, space)
            gain = prize + self._survey.gain(space, sum(self._survey.counts(space)), 0)
            hunches.append((gain * odds.wins / odds.cases, [space]))
        return hunches


def _best(hunches: Iterable[Hunch]) -> float:
    return max((gain for gain, _ in hunches), default=NOTHING)
