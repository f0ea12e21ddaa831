# The gallery of levels, and the maze of the day.
