import hashlib
import hmac
from collections import Counter

from engine.chance import DIE, KeyedChance, commitment

SEED = bytes(range(32))


def number(counter):
    message = bytes.fromhex(f"{counter:016x}")
    return int(hmac.new(SEED, message, hashlib.sha256).hexdigest(), 16)


def test_each_roll_is_the_hmac_of_its_number_under_the_seed():
    chance = KeyedChance(SEED)
    assert [chance.pick("coup:us", DIE) for _ in range(300)] == [
        str(number(counter) % 6 + 1) for counter in range(300)
    ]
    assert chance.counter == 300


def test_a_draw_counts_through_the_cards_in_alphabetical_order_however_they_lie():
    expected = ["blockade", "fidel", "nasser", "nato", "opec"][number(7) % 5]
    pile = ["nato", "fidel", "opec", "blockade", "nasser"]
    assert KeyedChance(SEED, 7).pick("deal:us", pile) == expected
    assert KeyedChance(SEED, 7).pick("deal:ussr", pile[::-1]) == expected


def test_the_die_is_fair():
    chance = KeyedChance(SEED)
    counts = Counter(chance.pick("war:us", DIE) for _ in range(6000))
    chi_squared = sum((counts[face] - 1000) ** 2 / 1000 for face in DIE)
    assert chi_squared < 20.5  # five degrees of freedom, p = 0.001


def test_the_commitment_is_the_sha256_of_the_seed():
    # The first test vector of FIPS 180.
    assert commitment(b"abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
