"""The number of this release, which the package, `--version` and exports all give."""

RELEASE = "0.2.0"
FIRST_RELEASE = "0.1.0"  # it did not write its number down
