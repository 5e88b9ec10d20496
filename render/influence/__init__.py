"""What the games of influence on a map share, in words and in pictures."""
