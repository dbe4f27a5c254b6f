"""Charts in the colours of the table. Only `plot` imports pyqtgraph."""
