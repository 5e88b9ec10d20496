from math import dist

import pytest

from render.drawing.projection import Projection

CORNERS = (((0, 0), (0, 100)), ((50, 0), (100, 100)), ((0, 50), (0, 0)), ((50, 50), (100, 0)))


def test_pins_that_agree_with_a_flat_map_give_that_map():
    assert Projection(CORNERS, 0.02)((10, 40)) == pytest.approx((20, 20))


def test_a_supple_map_meets_a_stray_pin_and_a_stiff_one_goes_part_of_the_way():
    pins = (*CORNERS, ((25, 25), (70, 50)))
    assert Projection(pins, 0)((25, 25)) == pytest.approx((70, 50))
    assert 1 < dist(Projection(pins, 0.1)((25, 25)), (70, 50)) < 19
