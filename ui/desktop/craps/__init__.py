"""The Craps tab."""
