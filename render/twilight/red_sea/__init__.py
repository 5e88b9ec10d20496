"""The words and pictures of Twilight Struggle: Red Sea, whose cards either game may hold."""
