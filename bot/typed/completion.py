"""Suggesting how a move that is being typed could go on."""

from bot.typed.moves import Misreading, read_move
from bot.typed.names import lexicon_of, words_of
from engine.draft import Draft
from render.presenter import Presenter


def complete_move(presenter: Presenter, draft: Draft, text: str) -> list[str]:
    """Longer lines that go on from this one with a legal option."""
    chunks = text.split()
    # The name being typed is the longest run of last words that can still become an option.
    unfinished = [*range(min(len(chunks), 4), 0, -1)]
    for open_words in [0, *unfinished] if text[-1:] in " ," else unfinished:
        split = len(chunks) - open_words
        head = chunks[:split]
        counted = bool(head) and head[-1].strip("+x").isdigit()
        readings = read_move(presenter, draft, " ".join(head[:-1] if counted else head))
        if isinstance(readings, Misreading) or (decision := readings[0].draft.decision) is None:
            continue
        offered = lexicon_of(presenter, tuple(decision.options))
        if options := offered.completions(words_of(" ".join(chunks[split:]))):
            return [" ".join([*head, presenter.name(option)]) for option in options]
    return []
