"""The standings, brackets and rating charts of leagues, as plain data that draws itself."""
