"""The options that are plain words, and the submenus of a long list."""

from render.language import N_
from render.presenter import Name

WORDS: dict[str, Name] = {}

# A pile goes by era and side together: either alone would be too long for one menu.
GROUPS = {
    "independent": Name(N_("Independent")),
    "victorian_liberal": Name(N_("Victorian, Liberal")),
    "victorian_authoritarian": Name(N_("Victorian, Authoritarian")),
    "victorian_neutral": Name(N_("Victorian, neutral")),
    "edwardian_liberal": Name(N_("Edwardian, Liberal")),
    "edwardian_authoritarian": Name(N_("Edwardian, Authoritarian")),
    "edwardian_neutral": Name(N_("Edwardian, neutral")),
    "georgian_liberal": Name(N_("Georgian, Liberal")),
    "georgian_authoritarian": Name(N_("Georgian, Authoritarian")),
    "georgian_neutral": Name(N_("Georgian, neutral")),
}
