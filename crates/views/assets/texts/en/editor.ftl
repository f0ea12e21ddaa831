# The level editor.
