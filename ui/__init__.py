"""The front ends: a window and a terminal, which share their wording."""

APP_NAME = "Acey Dicey"
COMMAND = "acey-dicey"
__version__ = "1.0.0"
