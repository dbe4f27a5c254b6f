"""Start Acey Dicey: the window, or one of the terminal commands."""

import sys

from ui.cli import main

if __name__ == "__main__":
    sys.exit(main())
