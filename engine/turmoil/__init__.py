"""Europe in Turmoil: Prelude to the Great War. Numbers in brackets are its rulebook's."""
