"""What the map games share: spaces, control, placing, region scoring and the cards in hand."""
