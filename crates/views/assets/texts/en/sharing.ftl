# Levels that are shared as links and codes.
