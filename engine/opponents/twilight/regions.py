"""Which regions matter: when each is likely to be scored, as far as one side can tell."""

from functools import partial

from engine.influence.board import Side
from engine.opponents.layout import Influence, Scores
from engine.opponents.terrain import Survey, Terrain
from engine.twilight.components import ENEMY
from engine.twilight.effects import Effect
from engine.twilight.position import Twilight
from engine.twilight.scoring import outright_winner, tally

PATIENCE = 0.8  # what a scoring is worth for each turn that it is away
FIRMNESS = 0.5  # how far today's score foretells that scoring; the stakes make up the rest
STAKE = 0.25  # of a country that is no battleground
KEY_STAKE = 0.7  # of a battleground
KEY_SHARE = 1.0  # and of its part in what domination adds to presence
DECISIVE = 0.6  # and more where control of the region wins the game
COUP_RISK = 0.3  # to a battleground of stability 1 that DEFCON leaves open

_scores: dict[object, Scores] = {}  # for each map, side and set of rules that bear on scoring


class Forecast:
    """The terrain for each side, with the odds of the deck fixed as they are in one position."""

    def __init__(self, game: Twilight) -> None:
        self._root = game.copy()
        box = game.components
        cards = box.deck(game.options, box.last_turn)
        self._cards = {card: region for card in cards if (region := game.card(card).scores)}
        self._entered = set(box.deck(game.options, game.turn))
        self._turns_left = box.last_turn - game.turn
        self._draw = 2 * (box.era(game.turn).rounds + 1)  # cards in a turn
        self._next_pass = self._until_reshuffle()
        closing = 0 if self._turns_left else 1 / (1 + game.rounds_ahead(ENEMY[game.phasing]))
        self._firmness = FIRMNESS + (1 - FIRMNESS) * closing
        self._terrains: dict[object, Terrain] = {}

    def survey(self, game: Twilight, side: Side, cards_as_in: Twilight | None = None) -> Survey:
        rules = [each for each in game.effects if _bears_on_scoring(each)]
        scoring = id(game.board), side, *rules, *game.stability_changes.items()
        places = tuple([self._place(cards_as_in or game, side, card) for card in self._cards])
        if (terrain := self._terrains.get((scoring, places))) is None:
            if scoring not in _scores:
                _scores[scoring] = Scores(game, partial(_net_score, game.copy(), side))
            terrain = self._terrain(_scores[scoring], side, places)
            self._terrains[scoring, places] = terrain
        return terrain.survey(game)

    def _place(self, game: Twilight, side: Side, card: str) -> str:
        if card in game.hands[side] or card in game.known[ENEMY[side]] or card in game.in_play:
            return "held"
        if card in game.discards:
            return "discarded"
        return "removed" if card in game.removed else "unseen"

    def _until_reshuffle(self) -> int:
        game = self._root
        for turns in range(1, self._turns_left + 1):
            entering = len(game.components.deck(game.options, game.turn + turns)) - len(
                self._entered
            )
            if len(game.deck) + entering <= turns * self._draw:
                return turns
        return self._turns_left + 1

    def _in_turns(self, first: int, last: int) -> float:
        """The weight of one scoring that is as likely in any of these turns from now."""
        turns = range(first, last + 1)
        return sum(PATIENCE**turn for turn in turns if turn <= self._turns_left) / len(turns)

    def _weight(self, side: Side, card: str, place: str) -> float:
        game = self._root
        again = 0 if game.card(card).starred else 1
        later = again * self._in_turns(self._next_pass, self._next_pass + 3)
        if place != "unseen":
            return {"held": 1 + later, "discarded": later, "removed": 0}[place]
        if card not in self._entered:
            era = next(each for each in game.components.eras if each.name == game.card(card).era)
            return self._in_turns(era.first_turn - game.turn, era.first_turn - game.turn + 3)
        hidden = len(game.hands[ENEMY[side]]) - len(game.known[ENEMY[side]])
        dealt = hidden / max(1, hidden + len(game.deck))
        return dealt + (1 - dealt) * self._in_turns(1, self._next_pass) + later

    def _terrain(self, scores: Scores, side: Side, places: tuple[str, ...]) -> Terrain:
        game = self._root
        weights = dict.fromkeys(game.board.regions, 0.0)
        for region in game.board.scoring_regions:
            weights[region] += PATIENCE**self._turns_left
        for (card, region), place in zip(self._cards.items(), places, strict=True):
            weights[region] += self._weight(side, card, place)
        softness = (1 - self._firmness) / (1 - FIRMNESS)
        stakes = dict.fromkeys(game.board.spaces, 0.0)
        for region, weight in weights.items():
            for space, stake in _stakes(game, region).items() if weight else ():
                stakes[space] += weight * stake * softness
        firm = {region: weight * self._firmness for region, weight in weights.items()}
        return Terrain(scores, (side, ENEMY[side]), firm, stakes, _exposures(game))


def _bears_on_scoring(effect: Effect) -> bool:
    return type(effect).adjust_holdings is not Effect.adjust_holdings


def _net_score(game: Twilight, side: Side, region: str, own: Influence, enemy: Influence) -> float:
    game.influence = {side: own, ENEMY[side]: enemy}
    scored = tally(game, region)
    if winner := outright_winner(game, scored):
        return game.components.vp_to_win * (1.5 if winner == side else -1.5)
    return scored.vp(side) - scored.vp(ENEMY[side])


def _stakes(game: Twilight, name: str) -> dict[str, float]:
    """A battleground counts for more where there are few, and where domination pays well."""
    region = game.board.regions[name]
    spaces = {each: game.board.spaces[each] for each in game.board.countries_in(name)}
    battlegrounds = sum(space.battleground for space in spaces.values())
    key = KEY_STAKE + KEY_SHARE * (region.domination - region.presence) / max(1, battlegrounds)
    key += DECISIVE * region.control_wins
    lesser = STAKE if region.within is None else 2 * STAKE
    return {
        each: (max(key, 2 * lesser) if space.battleground else lesser) + STAKE * bool(space.borders)
        for each, space in spaces.items()
    }


def _exposures(game: Twilight) -> dict[str, float]:
    """DEFCON tends to be 3 when a turn begins, so what is closed then is fairly safe."""
    board = game.board
    usual = max(3, game.defcon - 1)
    closed = [name for name, region in board.regions.items() if usual <= region.closed_at_defcon]
    safe = set(board.countries_in(*closed))
    return {
        name: COUP_RISK / game.stability(name) ** 1.5 * (0.3 if name in safe else space.country)
        for name, space in board.spaces.items()
    }
