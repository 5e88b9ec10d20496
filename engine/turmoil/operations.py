"""The three uses of operations points (6)."""

from collections.abc import Sequence

from engine.decisions import Play
from engine.facts import Reason
from engine.influence.reports import OperationsBegan
from engine.turmoil.checks import CHECKS_PER_CARD, check_targets, support_checks
from engine.turmoil.navy import attempt, why_no_attempt
from engine.turmoil.ops import Ops
from engine.turmoil.placement import buy_support
from engine.turmoil.questions import CHECK, NAVAL, OPERATIONS, PLACE, UseOps
from engine.turmoil.reasons import NothingToCheck

# Beside a card's own event there is no naval attempt, which would have suppressed it (6.3.6).
ON_THE_MAP = (PLACE, CHECK)


def why_not_use(ops: Ops, use: str) -> Reason | None:
    if use == NAVAL:
        return why_no_attempt(ops.game, ops.side)
    return NothingToCheck() if use == CHECK and not check_targets(ops) else None


def conduct(ops: Ops, uses: Sequence[str] = OPERATIONS) -> Play:
    """Ask how the points are to be used, and use them."""
    use = yield from ops.game.choose(
        ops.side,
        UseOps(ops.card, ops.value()),
        [use for use in uses if why_not_use(ops, use) is None],
        lambda use: why_not_use(ops, use) if use in uses else None,
    )
    yield from carry_out(ops, use)


def carry_out(ops: Ops, use: str) -> Play:
    game, side = ops.game, ops.side
    if use == NAVAL:
        game.attempts[side] += 1
        yield from attempt(game, side, ops.value(), ops.card)
        return
    game.report(OperationsBegan(side, use, ops.value()))
    if use == PLACE:
        yield from buy_support(ops)
    else:
        yield from support_checks(ops, CHECKS_PER_CARD, distinct=True)
