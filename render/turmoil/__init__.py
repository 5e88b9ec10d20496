"""The words and pictures of Europe in Turmoil."""
