"""The things on a table, and the controls around it."""
