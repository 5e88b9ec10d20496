"""What a picture shows, for those who cannot see it."""

from collections.abc import Iterator

LIMIT = 1000


def within_limit(sentences: Iterator[str]) -> str:
    """As many whole sentences as fit, so the most telling come first."""
    text = next(sentences)
    for sentence in sentences:
        if len(text) + 1 + len(sentence) <= LIMIT:
            text = f"{text} {sentence}"
    return text
