"""The text games and the other commands. No Qt."""
