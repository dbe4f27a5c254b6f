"""The games, their records and their odds. Standard library only: no Qt, no printing."""
