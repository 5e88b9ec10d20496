from engine.chance import DIE
from engine.opponents.luck import Luck


def test_six_samples_show_each_face_once_for_every_die():
    samples = [Luck(5, sample) for sample in range(6, 12)]
    for purpose in ("coup:us", "coup:us", "war:ussr"):
        assert sorted(luck.pick(purpose, DIE) for luck in samples) == list(DIE)


def test_two_samples_balance_each_other():
    assert sum(int(Luck(5, sample).pick("coup:us", DIE)) for sample in (0, 1)) == 7


def test_a_die_falls_the_same_whatever_else_was_rolled_before():
    direct, roundabout = Luck(1, 0), Luck(1, 0)
    roundabout.pick("space:us", DIE)
    rolls = [
        [luck.pick("coup:us", DIE) for _ in range(8)] for luck in (direct, roundabout.branch())
    ]
    assert rolls[0] == rolls[1]
