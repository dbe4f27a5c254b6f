"""Events and refusals as sentences, shared by the window and the terminal. No Qt."""
