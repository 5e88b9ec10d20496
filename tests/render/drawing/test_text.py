from render.drawing.geometry import Rect
from render.drawing.palette import INK, WHITE
from render.drawing.shapes import Panel, Scene
from render.drawing.text import first_that_fits, label, measure, wrap
from tests.render.drawing.measuring import faults


def test_a_label_shrinks_only_when_it_must():
    width = measure("Czechoslovakia", 20)
    assert label("Czechoslovakia", Rect(0, 0, width, 30), 20, INK).size == 20
    squeezed = label("Czechoslovakia", Rect(0, 0, width * 0.9, 30), 20, INK)
    assert 17 <= squeezed.size < 20
    assert squeezed.rect.width <= width * 0.9


def test_a_label_that_cannot_fit_stays_readable_and_is_found_out():
    text = label("Czechoslovakia", Rect(40, 0, 20, 30), 20, INK)
    assert text.size == 16
    assert faults(Scene(200, 30, WHITE, [text])) == ["clipped: Czechoslovakia"]


def test_a_label_under_a_panel_is_found_out():
    text, panel = label("Peru", Rect(0, 0, 60, 30), 20, INK), Panel(Rect(20, 0, 10, 30), WHITE)
    assert faults(Scene(60, 30, WHITE, [panel, text])) == []
    assert faults(Scene(60, 30, WHITE, [text, panel])) == ["covered: Peru"]


def test_a_short_form_is_used_only_where_the_full_name_is_too_wide():
    forms = ("Dominican Republic", "Dom. Rep.")
    assert first_that_fits(forms, 200, 13) == "Dominican Republic"
    assert first_that_fits(forms, 70, 13) == "Dom. Rep."


def test_wrapping_keeps_every_word_and_holds_at_a_no_break_space():
    sentence = "Attention\u00a0: la guerre\u00a0! Encore un tour\u00a0?"
    lines = wrap(sentence, 90, 20)
    assert len(lines) > 2
    assert " ".join(lines) == sentence
    assert all(line[0].isalpha() for line in lines)
