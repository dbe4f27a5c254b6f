"""Drawing with QPainter: cards, dice, chips and felt. No widgets and no state."""
