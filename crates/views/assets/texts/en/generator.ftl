# The level generator.
