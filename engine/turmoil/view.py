"""What one side, or a spectator, may see of a position."""

from typing import Literal

from engine.contract import View
from engine.facts import fact
from engine.influence.board import Side
from engine.turmoil.components import Ability, Icon, Nation

# "naval_round" is the Helgoland box's extra action round.
Stage = Literal["sides", "setup", "action", "naval_round", "turn_end", "war", "final_scoring"]


@fact
class HeldCard:
    card: str
    ops: int  # after its holder's modifiers; 0 for a scoring card
    event_possible: bool
    dangerous: bool  # its event, set off by the holder now, could start the war or lose on VP


@fact
class ActiveEffect:
    card: str
    side: Side  # who carried out its event
    this_turn_only: bool


@fact
class Navy:
    box: int  # an index of `EUROPE.naval_race`
    plus_one: bool  # its marker shows +1, after a failed attempt
    attempts_left: int  # regular ones, this turn
    attempts_owed: int  # forced by Two-power Standard
    abilities: tuple[Ability, ...]  # the lasting ones that it holds now


@fact
class TurmoilView(View):
    options: dict[str, str]
    stage: Stage
    era: str
    round: int
    rounds: int
    phasing: Side
    vp: int  # positive is the Liberal
    tension: int
    tension_cap: int  # 6, or less under Franz Ferdinand
    war_track: tuple[str, ...]  # the markers in its boxes, from the left
    above_track: tuple[str, ...]
    war_status: int  # the track's modifier to a crisis roll
    war_faces: int  # how many of a die's six faces would start the war now
    powers: dict[Nation, Side]  # who is at war, or would be if it began now
    navies: dict[Side, Navy]
    high_water: int | None  # the box of the German Navy's mark
    influence: dict[Side, dict[str, int]]  # support points, with the Black Hand's two
    control: dict[str, Side]
    closed_spaces: tuple[str, ...]  # Norway until it opens, the French Church once it is gone
    changed_icons: dict[str, tuple[Icon, ...]]  # Belgium, Paris
    changed_regions: dict[str, tuple[str, ...]]  # Bosnia
    black_hand: str | None  # the space of its marker
    effects: tuple[ActiveEffect, ...]
    stability: dict[Side, tuple[str, ...]]  # available, with any that are picked but not yet shown
    scoring: str | None  # the region whose scoring card is being resolved
    hand_sizes: dict[Side, int]
    deck_size: int

    # The rest is empty for a spectator.
    side: Side | None
    hand: tuple[HeldCard, ...]
    known_enemy_cards: tuple[str, ...]
    picked: tuple[str, ...]  # the viewer's stability or mobilization cards, not yet shown
