"""Exact odds, betting strategies, and the simulator that tries them."""
