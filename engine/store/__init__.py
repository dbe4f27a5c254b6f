"""Saved games: all of the SQL, the record format and its migrations. Start at `opening`."""
