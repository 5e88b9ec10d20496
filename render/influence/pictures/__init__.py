"""The parts that the pictures of the map games have in common."""
