# The level generator.

## Its options

generator-option =
    .difficulty = Difficulty
    .enemies = Enemies
    .loops = Loops
    .tunnels = Tunnels
    .dots = Dots
    .world = World
    .goal = Goal
    .starts = Players
    .soft-walls = Soft walls
    .floor = Floor
generator-about =
    .difficulty = How many enemies there are, and how much help you get.
    .enemies = How many enemies there are. Auto suits the size and the difficulty.
    .loops = With none, only one way leads from any cell to any other.
    .tunnels = How many tunnels join the left side to the right.
    .dots = A few dots make a maze for practising search algorithms.
    .world = The look of the level. In the adventure, also its floor and its enemies.
    .goal = What you must do to clear the stage.
    .starts = How many can play. With 2 or 4, the arena is the same for all.
    .soft-walls = How much of the floor they cover.
    .floor = A floor that moves players and bombs.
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
generator-dots =
    .all = Everywhere
    .corners = Corners
    .one = Only one
generator-world =
    .any = Random
    .garden = Garden
    .desert = Desert
    .glacier = Glacier
    .foundry = Foundry
    .volcano = Volcano
generator-goal =
    .any = Random
    .enemies = Enemies
    .survive = Survive
    .escort = Chicks
    .beacons = Beacons
    .boss = Boss
generator-soft-walls =
    .few = Few
    .some = Some
    .many = Many
generator-floor =
    .any = Random
    .plain = Plain
    .ice = Ice
    .conveyors = Conveyors
    .holes = Holes

## What it refuses, and what would do

generator-bad-size = the generator draws no board of { $size }
    .fix = the nearest size is { $nearest }; the width must be { $widths }, and the height { $heights }
generator-unknown-option = the generator of this mode has no option `{ $option }`
    .fix = use one of: { $names }
generator-bad-value = `{ $option }` cannot be `{ $value }`
    .fix = use { $values }
generator-too-many = this board has no room for `{ $option }={ $asked }`
    .fix = ask for { $most } at most, or for a larger board
generator-too-small = this board is too small for `{ $option }={ $value }`
    .fix = use a size of { $least } or more
generator-conflict = `{ $one }` cannot go with `{ $other }`
    .fix = change one of the two
generator-values =
    .words = one of: { $names }
    .numbers = a number from { $least } to { $most }
    .odd-numbers = an odd number from { $least } to { $most }
    .auto-or-numbers = `auto`, or a number from { $least } to { $most }

## The command

generate =
    .seed = The number that decides the level (default: any, which the level's name tells)
    .set = An option of the generator; repeat it for more. Each mode has these:
    .size-form = write the width and the height in cells, such as `{ $size }`
