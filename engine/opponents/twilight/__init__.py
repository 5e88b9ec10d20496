"""The computer's opinions about Twilight Struggle and Red Sea."""
