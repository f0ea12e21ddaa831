# The level generator.

## Its options

generator-option =
    .difficulty = Difficulty
    .enemies = Enemies
    .loops = Loops
generator-about =
    .difficulty = How many enemies there are, and how much help you get.
    .enemies = How many enemies there are. Auto suits the size and the difficulty.
    .loops = With none, only one way leads from any cell to any other.
generator-auto = Auto
generator-difficulty =
    .easy = Easy
    .normal = Normal
    .hard = Hard
generator-loops =
    .none = None
    .few = Few
    .some = Some
    .many = Many

## What it refuses, and what would do

generator-bad-size = the generator draws no board of { $size }
    .mend = the nearest size is { $nearest }; the width must be { $widths }, and the height { $heights }
generator-unknown-option = the generator of this mode has no option `{ $option }`
    .mend = use one of: { $names }
generator-bad-value = `{ $option }` cannot be `{ $value }`
    .mend = use { $values }
generator-too-many = this board has no room for `{ $option }={ $asked }`
    .mend = ask for { $most } at most, or for a larger board
generator-too-small = this board is too small for `{ $option }={ $value }`
    .mend = use a size of { $least } or more
generator-conflict = `{ $one }` cannot go with `{ $other }`
    .mend = change one of the two
generator-values =
    .words = one of: { $names }
    .numbers = a number from { $least } to { $most }
    .odd-numbers = an odd number from { $least } to { $most }
    .auto-or-numbers = `auto`, or a number from { $least } to { $most }
