"""ann reads English and bob French, and either may type in both."""

import re
import tomllib
from functools import cache
from random import Random

import pytest

from bot.chat import User
from bot.commands import COMMANDS
from bot.typed.names import Lexicon, lexicon, words_of
from render.games import PRESENTERS
from render.language import _, speaking
from render.twilight.titles import SHORT_TITLES
from scripts.catalogues import LOCALE, forms, messages, read
from tests.shared import SHARED, needs_shared

TWILIGHT = PRESENTERS["twilight"]


@pytest.fixture
def clients(club, monkeypatch):
    """The language that each user's client is set to."""
    tags = {"ann": "en-GB", "bob": "fr-CA"}
    monkeypatch.setattr(
        club.console, "_user", lambda name: User("console", name, name, tags.get(name))
    )
    return tags


def words(text):
    """Less the placeholders, hashes and tables' ids."""
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\w+\}|#\w+|\w{64}", " ", text.lower())))


@cache
def french_words():
    entries = [each for path in LOCALE.glob("fr/*.po") for each in messages(read(path))]
    return words(" ".join(form for each in entries for form in forms(each.string)))


def not_french(seen):
    """The words of these messages, buttons and alt texts that no French sentence has."""
    texts = [seen.text, *(button.label for each in seen for button in each.buttons)]
    texts += [each.attachment.alt or "" for each in seen if each.attachment]
    dates = words("lun. mar. mer. janv. UTC")
    return words(" ".join(texts)) - french_words() - dates - {"ann", "bob", *COMMANDS}


async def test_each_player_is_prompted_in_the_language_of_their_client(club, clients):
    await club.start()
    await club.set_up()
    assert "Choose your headline." in club.prompt("ann").text
    assert "Choisissez votre premier événement." in club.prompt("bob").text
    assert not_french(club.seen.to("dm:bob")) == set()


async def test_a_chosen_language_outranks_the_clients(club, clients):
    await club.dm("ann", "/settings langue=français")
    await club.say("bob", "/settings my_language=anglais")
    assert "Vous n’avez aucune partie." in (await club.dm("ann", "/games")).text
    assert "You have no game." in (await club.dm("bob", "/games")).text


async def test_a_table_speaks_its_openers_language_until_its_channel_has_one(club, clients):
    assert "La partie commence" in (await club.start(players=("bob", "ann"))).to("club").text
    assert "Mise en place" in (await club.say("ann", "/status")).to("club").text
    await club.say("mo", "/settings language=en", moderator=True)
    assert "Set-up" in (await club.say("bob", "/status")).to("club").text


async def test_a_refusal_in_a_channel_is_in_its_readers_language(club, clients):
    await club.start()
    assert "Ce n’est pas à vous de jouer" in (await club.say("bob", "/play france")).refusal


@pytest.mark.parametrize("client", ["en", "fr"])
@pytest.mark.parametrize(
    "line",
    [
        "4 Poland, 1 East Germany, 1 Czechoslovakia",
        "4 Pologne, 1 Allemagne de l’Est, 1 Tchécoslovaquie",
        "4 pologne 1 allemagne de l'est 1 tchecoslovaquie",
        "4 POLAND, 1 RDA, 1 Tche\u0301coslovaquie",
    ],
)
async def test_a_move_may_be_typed_in_either_language(club, clients, client, line):
    clients["ann"] = client
    await club.start()
    await club.dm("ann", f"/play {line}")
    placed = (await club.view()).influence["ussr"]
    assert [placed[each] for each in ("poland", "east_germany", "czechoslovakia")] == [4, 4, 1]


def as_typed(name):
    return {name, name.replace("’", "'").upper(), " ".join(words_of(name))}


@pytest.mark.parametrize("game", PRESENTERS)
def test_every_french_name_can_be_typed_with_or_without_its_accents(game):
    presenter, misread = PRESENTERS[game], []
    for kind, names in presenter.names.items():
        for thing, name in names.items():
            with speaking("fr"):
                spellings = as_typed(str(name))
            # In French it may mean nothing more than it does in English.
            meanings = {thing, *lexicon(presenter, kind).find(name.text)}
            for typed in spellings:
                if not {thing} <= set(lexicon(presenter, kind).find(typed)) <= meanings:
                    misread.append(typed)
    assert misread == []


def test_the_short_titles_on_french_buttons_can_be_typed():
    with speaking("fr"):
        found = {card: lexicon(TWILIGHT, "card").find(_(s)) for card, s in SHORT_TITLES.items()}
    assert found == {card: (card,) for card in SHORT_TITLES}


@needs_shared
def test_each_title_of_the_french_rulebook_is_found_or_suggested_first():
    cards = tomllib.loads((SHARED / "games/twilight_struggle/cards.toml").read_text("utf-8"))
    known, misread = lexicon(TWILIGHT, "card"), []
    for card in cards["card"]:
        for title in filter(None, (card["name_fr"], card.get("name_fr_alt"))):
            if card["id"] not in (known.find(title) or known.nearest(words_of(title))[:1]):
                misread.append(title)
    assert misread == []


def test_a_rules_page_is_found_by_its_french_name():
    topics = Lexicon({key: topic.name for key, topic in TWILIGHT.topics.items()})
    with speaking("fr"):
        found = {key: topics.find(str(topic.name)) for key, topic in TWILIGHT.topics.items()}
    assert found == {key: (key,) for key in TWILIGHT.topics}


async def test_a_whole_game_leaves_no_english_in_the_french_players_messages(club, clients):
    rng = Random(1)
    await club.start("clock=24h scenario=latewar", chat="dm")  # three turns at most
    await club.wait("23h")
    for _press in range(10):
        await club.press_at_random(rng)
    looks = "help rules score cards odds status board hand log games"
    for line in [*looks.split(), "odds iran", "board text", "card nato", "rules coups", "play 99"]:
        assert (await club.dm("bob", f"/{line}")).to("dm:bob")
    await club.play_out(rng)

    assert club.seen.to("dm:bob").of("result")
    assert not_french(club.seen.to("dm:bob")) == set()
    assert {"your", "plays"} <= not_french(club.seen.to("dm:ann"))
