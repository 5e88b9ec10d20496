"""Warnings, held against what then happens. Nothing here knows how the search finds them.

`python -m tests.conformance.oracle ROUNDS [SEED]` is the long run of `make selfplay`.
"""

import sys
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from random import Random

from engine.chance import RandomChance
from engine.facts import Loss
from engine.games import GAMES
from engine.match import Match, Trial
from engine.record import Choice, Roll
from engine.twilight.questions import Headline
from tests.conformance.edges import checkpoints, is_stranded, near_the_edge, play_at_random
from tests.conformance.playouts import SEATS, mixtures, single_changes

MAP_GAMES = [game for game in GAMES.values() if game.lookout]
LOST, WAR = "lost", "great_war"
MOST_POSITIONS = 600  # of a search through every option and face
MOST_SAMPLES = 300


@dataclass
class Findings:
    counts: Counter = field(default_factory=Counter)
    misses: list = field(default_factory=list)
    false_alarms: list = field(default_factory=list)
    wrong_odds: list = field(default_factory=list)


def fate(trial, seat):
    """What a round has done to the seat. The last of a turn answers for the turn's end too."""
    position = trial.position
    if trial.outcome is not None:
        return LOST if trial.outcome.winner == 1 - seat else None
    if position.stage == "war":
        return WAR
    if position.stage == "turn_end":
        rng = Random(0)
        end = play_at_random(Trial(trial.game, position, RandomChance(rng)), rng)
        early = end.outcome is not None and end.position.stage != "final_scoring"
        return fate(end, seat) if early else None
    return LOST if is_stranded(position, position.side_of(seat)) else None


class Round:
    """One round from its checkpoint, with the steps of one way of playing it."""

    def __init__(self, game, checkpoint, rng):
        self.game, self.checkpoint, self.rng = game, checkpoint, rng
        self.trial = play_at_random(Trial(game, checkpoint, RandomChance(rng)), rng)
        self.steps = self.trial.take_progress().steps

    def choices(self, seat):
        return [at for at, s in enumerate(self.steps) if isinstance(s, Choice) and s.seat == seat]

    def before(self, at):
        return Match(self.game, self.checkpoint, RandomChance(self.rng), self.steps[:at])

    def case(self, at, *facts):
        return self.game.id, self.checkpoint, self.steps, at, *facts


# Misses


def look_for_a_miss(played, seat, findings):
    """A loser must have passed over a safe option for a marked one, or never have had one."""
    suffered = fate(played.trial, seat)
    if suffered is None or not played.choices(seat):
        return
    findings.counts["rounds lost"] += 1
    for at in reversed(played.choices(seat)):
        match = played.before(at)
        dangers, options = match.dangers(seat), match.decision(seat).options
        if not _tells_of(dangers.get(played.steps[at].option), suffered):
            if _is_blind_headline(played, match, seat):
                findings.counts["lost to an unseen headline"] += 1
            else:
                findings.misses.append(played.case(at))
            return
        if not all(_tells_of(dangers.get(option), suffered) for option in options):
            return


def _tells_of(danger, suffered):
    """A warning of the Great War alone does not cover a defeat."""
    war_alone = isinstance(danger, Loss) and danger.ending == WAR and danger.odds is not None
    return danger is not None and (suffered == WAR or not war_alone)


def _is_blind_headline(played, match, seat):
    if not isinstance(match.decision(seat).question, Headline):
        return False
    enemy = played.checkpoint.side_of(1 - seat)
    rival = played.steps[played.choices(1 - seat)[0]].option
    seen = played.checkpoint.known[enemy] + list(match.view(seat).headlines.values())
    return rival in played.checkpoint.hands[enemy] and rival not in seen


# False alarms and odds


class _Undecided(Exception):
    pass


class _Rolling(Exception):
    pass


class _NoChance:
    def pick(self, purpose, outcomes):
        raise _Rolling(purpose, list(outcomes))


def true_odds(played, steps, seat, positions):
    """The odds of defeat and of war, by trying every option and face. Both hands must be open."""
    if next(positions, None) is None:
        raise _Undecided
    try:
        trial = Trial(played.game, played.checkpoint, _NoChance(), steps)
    except _Rolling as rolling:
        purpose, outcomes = rolling.args
        rolls = [Roll(purpose, outcome) for outcome in outcomes]
        each = [true_odds(played, [*steps, roll], seat, positions) for roll in rolls]
        return tuple(Fraction(sum(odds), len(each)) for odds in zip(*each, strict=True))
    if not trial.waiting:
        return tuple(int(fate(trial, seat) == end) for end in (LOST, WAR))
    mover, found = seat if seat in trial.waiting else 1 - seat, []
    for option in trial.decision(mover).options:
        found.append(true_odds(played, [*steps, Choice(mover, option)], seat, positions))
        if found[-1] == ((0, 0) if mover == seat else (1, 0)):
            break
    return min(found) if mover == seat else max(found)


def _all_is_known(played, match, seat):
    position, enemy = match._position, played.checkpoint.side_of(1 - seat)
    chose_first = match.chooses_secretly(seat) and 1 - seat not in match.waiting
    secret_picks = getattr(position, "picked", {}).get(enemy)
    open_hand = played.checkpoint.known[enemy] == played.checkpoint.hands[enemy]
    return (
        open_hand
        and position.known[enemy] == position.hands[enemy]
        and not (chose_first or secret_picks)
    )


def _ever_loses(played, match, seat, option):
    for _ in range(MOST_SAMPLES):
        trial = match.trial(seat, played.rng, RandomChance(played.rng))
        trial.choose(seat, option)
        if fate(play_at_random(trial, played.rng), seat):
            return True
    return False


def weigh_one_choice(played, seat, findings):
    """Hold one of the seat's choices against its true odds, or its warning against one loss."""
    if not played.choices(seat):
        return
    at, counts = played.rng.choice(played.choices(seat)), findings.counts
    match, option = played.before(at), played.steps[at].option
    danger = match.dangers(seat).get(option)
    gave_up = danger is not None and (not isinstance(danger, Loss) or danger.odds is None)
    counts["choices sampled"] += 1
    counts["of them marked"] += danger is not None
    counts["at the work limit"] += gave_up
    try:
        if not _all_is_known(played, match, seat) or (danger is None and played.rng.random() < 0.8):
            raise _Undecided
        loss, war = true_odds(played, played.steps[: at + 1], seat, iter(range(MOST_POSITIONS)))
    except _Undecided:
        if danger is not None and not _ever_loses(played, match, seat, option):
            findings.false_alarms.append(played.case(at, danger))
        return
    counts["tried in every way"] += 1
    if danger is None:
        findings.misses += [played.case(at)] * bool(loss or war)
    elif not (loss or war):
        findings.false_alarms.append(played.case(at, danger))
    elif not gave_up and danger.odds != (war if danger.ending == WAR and not loss else loss):
        findings.wrong_odds.append(played.case(at, danger, loss, war))


def audit(game, options, rounds, seed, findings, *, tries=12, skip=0, alarms=True):
    """Play so many rounds near the edge, each `tries` times. `skip` gets further into a game."""
    rng = Random(f"{seed}:{game.id}:{options}")
    for checkpoint in islice(checkpoints(game, options, rng), 0, rounds * (skip + 1), skip + 1):
        edge = near_the_edge(game, checkpoint, rng)
        for _ in range(tries):
            played = Round(game, edge, rng)
            findings.counts["rounds played"] += 1
            for seat in SEATS:
                look_for_a_miss(played, seat, findings)
        for seat in SEATS if alarms else ():
            weigh_one_choice(played, seat, findings)
    return findings


def main(rounds, seed=0):
    """Share so many starting positions of each game among its variants. Fails on a miss."""
    missed = 0
    for game in MAP_GAMES:
        tables = [each for each in single_changes(game) if not each.keys() & {"side", "handicap"}]
        tables += mixtures(game)[1:]
        findings = Findings()
        for options in tables:
            audit(game, options, rounds // len(tables), seed, findings)
        print(f"warnings, {game.id}, {len(tables)} tables: {len(findings.misses)} misses, ", end="")
        print(f"{len(findings.false_alarms)} false alarms, {len(findings.wrong_odds)} wrong odds")
        print("  " + ", ".join(f"{count:,} {name}" for name, count in findings.counts.items()))
        for miss in findings.misses:
            print("  missed:", *miss)
        missed += len(findings.misses)
    sys.exit(bool(missed))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
