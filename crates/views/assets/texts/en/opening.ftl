# Files that the player opens.
