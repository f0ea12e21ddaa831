## What is wrong with a level file, and how to mend it

level-too-large = the file is larger than { $most } MiB
    .mend = check that it is the level you meant
level-not-text = the file is not text
    .mend = save the level as plain text, in UTF-8
level-too-many-rows = the board has more than { $most } rows
    .mend = remove the rows from here on
level-too-many-columns = the board has more than { $most } columns
    .mend = cut the rows at this column
level-bad-value = `{ $key }` has a bad value
    .mend = write a whole number from { $least } to { $most }
level-no-player = the level has no player
    .mend = put a `P` where the player starts
level-nothing-to-eat = the level has nothing to eat
    .mend = put at least one `.` on the board
level-food-out-of-reach = there is something to eat that cannot be reached
    .mend = open a way to it from `P`, or remove it
level-no-door = the level has no door
    .mend = put an `X` where the door is hidden
level-no-rival = a battle needs at least two players
    .mend = put a `P` where each bomber starts
level-no-goal = there is nothing to do in the level
    .mend = add an enemy, a boss, a beacon, a door or the key `survive`
level-boss-needs = this boss cannot be beaten on a board with no `{ $symbol }`
    .mend = draw some, or choose another boss with the key `boss`
level-boss-has-no-room = the boss has no room
    .mend = leave the eight cells round the `Z` free of walls and of `P`
level-no-boss = the key `boss` does nothing, because the board has no `Z`
    .mend = put a `Z` where the boss starts, or remove the key
level-goal-shut-in = hard walls shut this `{ $symbol }` in
    .mend = open a way to it, or give the player a mega bomb
level-extra-boss = more than one `Z`: the first one counts
    .mend = remove this one
level-door-shut-in = hard walls shut the door in
    .mend = open a way to it, or give the player a mega bomb
level-unknown-symbol = unknown symbol `{ $symbol }`, played as floor
    .mend = use one of this game's symbols, or a space
level-unknown-key = unknown key `{ $key }`, passed over
    .mend = check its spelling, or remove the line
level-extra-player = more than one `P`: the first one counts
    .mend = remove this one
level-too-many-players = more than { $most } players: the first ones count
    .mend = remove this `P`
level-not-in-battle = `{ $symbol }` has no part in a battle
    .mend = put a space for an enemy, and a `*` for a door or a freeze
level-unpaired-hole = the warp hole `{ $symbol }` has no partner: it is floor
    .mend = draw each warp hole's symbol exactly twice
level-too-many-enemies = more than { $most } enemies: the rest are left out
    .mend = remove the enemies from here on
level-more-warnings = warnings not shown: { $count }
    .mend = mend those above, and try again

## The list of levels

levels = Levels
    .picture = Picture of the level
    .usual = The usual game
    .loaded = Level loaded

## What is on a level

facts =
    .dots =
        { $count ->
            [one] 1 dot
           *[other] { $count } dots
        }
    .big-dots =
        { $count ->
            [one] 1 big dot
           *[other] { $count } big dots
        }
    .ghosts =
        { $count ->
            [one] 1 ghost
           *[other] { $count } ghosts
        }
    .starts = { $count } bombers
    .enemies =
        { $count ->
            [one] 1 enemy
           *[other] { $count } enemies
        }
    .soft =
        { $count ->
            [one] 1 soft wall
           *[other] { $count } soft walls
        }
    .steel =
        { $count ->
            [one] 1 steel wall
           *[other] { $count } steel walls
        }
    .tiles =
        { $count ->
            [one] 1 tile
           *[other] { $count } tiles
        }
    .cheeses =
        { $count ->
            [one] 1 cheese
           *[other] { $count } cheeses
        }
    .baskets =
        { $count ->
            [one] 1 basket
           *[other] { $count } baskets
        }
    .tunnels =
        { $count ->
            [one] 1 tunnel
           *[other] { $count } tunnels
        }
