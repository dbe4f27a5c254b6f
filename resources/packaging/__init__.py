"""What turns the source into a wheel and an app."""
