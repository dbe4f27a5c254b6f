"""The Casino Craps tab."""
