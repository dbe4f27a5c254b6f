"""The Strategy Lab: strategies compared over many trials, and an editor for writing them."""
