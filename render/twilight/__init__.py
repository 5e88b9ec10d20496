"""The words and pictures of Twilight Struggle."""
