"""The judge of Europe in Turmoil. Its figures are in victory points."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.contract import Game
from engine.decisions import DONE, Decision
from engine.facts import Danger, Loss
from engine.influence.board import Side
from engine.influence.questions import ChooseSpace, UseCard
from engine.match import Trial
from engine.opponents.judge import Hunch, Judge, Line, best_first
from engine.opponents.layout import Influence, Scores
from engine.opponents.motives import Aim, Term
from engine.opponents.placing import picking, spending
from engine.opponents.style import USUAL
from engine.opponents.terrain import Survey, Terrain
from engine.turmoil import questions as asked
from engine.turmoil.cardplay import is_enemy_card, why_no_event, why_not_card_use
from engine.turmoil.checks import check_modifiers, check_result, check_targets
from engine.turmoil.components import ENEMY, EUROPE, LIBERAL
from engine.turmoil.ops import Ops, card_value
from engine.turmoil.position import Turmoil
from engine.turmoil.powers import regions_at_war
from engine.turmoil.questions import BOTH, CHECK, EVENT, NAVAL, PLACE
from engine.turmoil.scoring import liberal_gain, tally, wins_outright
from engine.turmoil.war import war_modifiers

FACES = range(1, 7)
CARD_WEIGHTS = {"held": 1.3, "unseen": 1.1, "discarded": 0.5}  # of a region, by where its card is
CHECK_RISKS = {1: 0.55, 2: 0.35, 3: 0.15}  # what support checks may take, by stability
OP = 1.0
HOSTILE = 1.5  # what an enemy card's event is likely to cost
NAVAL_BOX = 1.0
WAR_EDGE = 1.2  # a point on the war roll, once the war has come
FINALITY = 2.0  # how much more a lead counts when the game is about to end

_scores: dict[object, Scores] = {}  # for each map, side and style


class TurmoilJudge(Judge[Turmoil]):
    win = 5.0 * EUROPE.vp_to_win
    lookahead = 2
    plain_work = 150
    samples = 4

    def __init__(
        self, game: Game[Turmoil], position: Turmoil, seat: int, *, searching: bool
    ) -> None:
        super().__init__(game, position, seat, searching=searching)
        side = position.side_of(seat)
        assert side is not None
        self._side = side
        self._terrains: dict[object, Terrain] = {}

    def heeds(self, danger: Danger) -> bool:
        """A war may as well be won, so its risk is weighed like any other."""
        return not (isinstance(danger, Loss) and danger.ending == "great_war")

    def goes_on(self, position: Turmoil, rounds_left: int) -> bool:
        if position.stage == "turn_end":
            return position.turn == EUROPE.last_turn
        return position.stage == "action" and rounds_left > 0

    # Evaluation

    def terms(self, position: Turmoil) -> Iterator[Term]:
        yield from self._off_the_map(position)
        if position.stage != "war":
            yield from self._survey(position, self._side).terms()

    def value(self, position: Turmoil) -> float:
        others = sum(worth for _, _, worth in self._off_the_map(position))
        return others + (position.stage != "war" and self._survey(position, self._side).total())

    def _off_the_map(self, game: Turmoil) -> Iterator[Term]:
        side, enemy = self._side, ENEMY[self._side]
        if game.stage == "war":
            scored = sum(liberal_gain(tally(game, region)) for region in regions_at_war(game))
            lead = game.lead(side) + (scored if side == LIBERAL else -scored)
            yield Aim.POINTS, None, FINALITY * (lead + WAR_EDGE * _war_edge(game, side))
            return
        yield Aim.POINTS, None, game.lead(side)
        luck = (game.plus_one[side] - game.plus_one[enemy]) / 4
        yield Aim.NAVAL_RACE, None, NAVAL_BOX * (game.naval_lead(side) + luck)
        yield Aim.WAR_ROLL, None, WAR_EDGE * _war_edge(game, side) / 3
        for card in game.hands[side]:
            if is_enemy_card(side, card):
                yield Aim.RIDDANCE, card, -HOSTILE
        yield (
            Aim.OWN_HAND,
            None,
            OP * sum(card_value(game, side, each) for each in game.hands[side]),
        )
        usual = sum(Ops(game, enemy, "", ops, own_play=True).value() for ops in (1, 2, 3, 4)) / 4
        yield Aim.ENEMY_HAND, None, -OP * usual * len(game.hands[enemy])

    def _survey(self, game: Turmoil, side: Side) -> Survey:
        weights = _weights(game, side)
        drawn = side, frozenset(game.changed_spaces)
        key = drawn, *weights.values()
        if key not in self._terrains:
            if drawn not in _scores:
                scoring = partial(_net_score, game.copy(), side)
                _scores[drawn] = Scores(game, scoring, USUAL, game.board.independents_beside)
            self._terrains[key] = _terrain(_scores[drawn], side, weights)
        return self._terrains[key].survey(game)

    # Choices

    def candidates(self, trial: Trial, decision: Decision, breadth: int) -> list[Line]:
        game: Turmoil = trial.position
        if isinstance(decision.question, asked.PlayCard):
            return list(self._plays(game, decision.options)) or [decision.options[:1]]
        lines = best_first(self.hunches(trial, decision))
        if lines and decision.question.kind == "space":
            return lines[: breadth if self.searching else 1]
        lines += [[option] for option in decision.options if [option] not in lines]
        return lines[: 3 * breadth]

    def _plays(self, game: Turmoil, options: Sequence[str]) -> Iterator[Line]:
        """Every event, and the operations of one card of each kind."""
        side, seen = self._side, set()
        for card in (each for each in options if each in EUROPE.cards):
            uses = [EVENT, BOTH]
            kind = card_value(game, side, card), EUROPE.cards[card].side
            if is_enemy_card(side, card):
                uses += [NAVAL] * (kind not in seen)
            elif kind not in seen:
                uses += [NAVAL, *best_first(self._uses(game, side, kind[0], (PLACE, CHECK)))[0]]
            seen.add(kind)
            yield from ([card, use] for use in uses if not why_not_card_use(game, side, card, use))

    def _uses(self, game: Turmoil, side: Side, ops: int, uses: Sequence[str]) -> list[Hunch]:
        survey = self._survey(game, side)
        reach = game.board.reach(side, frozenset(game.influence[side]))
        placed = max((gain for gain, _ in spending(survey, reach, ops, dear=True)), default=0)
        targets = check_targets(Ops(game, side, "", ops))
        checks = sorted(_check(game, survey, space, ops) for space in targets)
        gains = {PLACE: placed, CHECK: sum(checks[-2:])}
        return [(gain, [use]) for use, gain in gains.items() if use in uses]

    def hunches(self, trial: Trial, decision: Decision) -> list[Hunch]:
        game: Turmoil = trial.position
        side, options = game.side_of(decision.seat), decision.options
        assert side is not None
        match decision.question:
            case UseCard(ops=ops) | asked.UseOps(ops=ops) | asked.UseFirst(ops=ops):
                return self._uses(game, side, ops, options)
            case asked.PlayCard():
                return [(_urge(game, side, option), [option]) for option in options]
            case question if question.kind == "space":
                stop: list[Hunch] = [(0, [DONE])] if DONE in options else []
                return _on_the_map(game, self._survey(game, side), decision) + stop
            case question if question.kind in ("card", "region") or isinstance(
                question, asked.RollAgain
            ):
                return [(0, [game.referee.pick(f"hunch:{side}", options)])]
        return []


def _war_edge(game: Turmoil, side: Side) -> int:
    own, theirs = (war_modifiers(game, each) for each in (side, ENEMY[side]))
    return sum(value for _, value in own) - sum(value for _, value in theirs)


def _weights(game: Turmoil, side: Side) -> dict[str, float]:
    """Every region is scored at the end, and before that whenever its card comes up."""
    ending = 0.9 ** (EUROPE.last_turn - game.turn)
    weights = dict.fromkeys(game.board.regions, ending)
    for card, region in _SCORING_CARDS.items():
        place = "held" if card in game.hands[side] or card in game.in_play else "unseen"
        weights[region] += CARD_WEIGHTS["discarded" if card in game.discards else place]
    return weights


_SCORING_CARDS = {name: card.scores for name, card in EUROPE.cards.items() if card.scores}


def _net_score(game: Turmoil, side: Side, region: str, own: Influence, enemy: Influence) -> float:
    game.influence = {side: own, ENEMY[side]: enemy}
    scored = tally(game, region)
    gain = EUROPE.vp_to_win if wins_outright(scored) else liberal_gain(scored)
    return gain if side == LIBERAL else -gain


def _terrain(scores: Scores, side: Side, weights: dict[str, float]) -> Terrain:
    spaces, stakes = scores.layout.board.spaces, {}
    for name, space in spaces.items():
        stake = USUAL.key_stake + 1 if space.battleground else USUAL.stake if space.regions else 1
        weight = sum(weights[region] for region in scores.layout.sites[name].regions)
        stakes[name] = stake * weight * (1 - USUAL.firmness)
    firm = {region: weight * USUAL.firmness for region, weight in weights.items()}
    exposures = {name: CHECK_RISKS.get(scores.stability[name], 0.05) for name in spaces}
    return Terrain(scores, (side, ENEMY[side]), firm, stakes, exposures)


def _urge(game: Turmoil, side: Side, card: str) -> float:
    """A rule of thumb for the rounds that a search plays out."""
    if card not in EUROPE.cards:
        return 0
    if region := EUROPE.cards[card].scores:
        due = len(game.scoring_cards(side)) > game.rounds_ahead(side)
        return 99 if due else liberal_gain(tally(game, region)) * (1 if side == LIBERAL else -1)
    harmful = is_enemy_card(side, card) and why_no_event(game, side, card) is None
    return 2 - abs(EUROPE.cards[card].ops - 2.9) - 3 * harmful


def _check(game: Turmoil, survey: Survey, space: str, ops: int) -> float:
    side = survey.terrain.sides[0]
    key = survey.context(space), CHECK, ops
    if (gains := survey.terrain.memory.get(key)) is None:
        bonus = sum(value for _, value in check_modifiers(game, side, space, ops))
        margins = [face + bonus - 2 * game.stability(space) for face in FACES]
        gains = survey.terrain.memory[key] = [
            survey.gain(space, *check_result(game, side, space, each))
            for each in margins
            if each > 0
        ]
    return sum(gains) / len(FACES)


def _on_the_map(game: Turmoil, survey: Survey, decision: Decision) -> list[Hunch]:
    spaces = [option for option in decision.options if option in game.board.spaces]
    side = survey.terrain.sides[0]
    match decision.question:
        case asked.PlaceSupport(left=left, bonus=bonus):
            return spending(survey, spaces, left or bonus, dear=True)
        case asked.FreeSupport(left=left):
            return spending(survey, spaces, left, dear=False)
        case asked.CheckTarget(ops=ops):
            return [(_check(game, survey, space, ops), [space]) for space in spaces]
        case ChooseSpace() as question:
            return picking(survey, question, spaces)
        case asked.TakeLosses():
            return picking(survey, ChooseSpace("", "remove", side, 1, 1), spaces)
        case asked.MoveFrom(side=owner):
            lifted = picking(survey, ChooseSpace("", "remove", owner, 1, 1), spaces)
            return [(gain + OP * (owner == side), line) for gain, line in lifted]
        case asked.PickSpace(aim="convert_all" | "exile" | "control"):
            return [(survey.gain(each, sum(survey.counts(each)) + 1, 0), [each]) for each in spaces]
    return picking(survey, ChooseSpace("", "add", side, 2, 1), spaces)
