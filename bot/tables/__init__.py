"""One game between two seats: loading it, changing it, and telling its people."""
