"""The Acey Ducey tab."""
