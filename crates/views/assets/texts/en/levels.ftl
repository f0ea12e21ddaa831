## What is wrong with a level file, and how to mend it

level-too-large = the file is larger than { $most } MiB
    .fix = check that it is the level you meant
level-not-text = the file is not text
    .fix = save the level as plain text, in UTF-8
level-too-many-rows = the board has more than { $most } rows
    .fix = remove the rows from here on
level-too-many-columns = the board has more than { $most } columns
    .fix = cut the rows at this column
level-bad-value = `{ $key }` has a bad value
    .fix = write a whole number from { $least } to { $most }
level-no-player = the level has no player
    .fix = put a `P` where the player starts
level-nothing-to-eat = the level has nothing to eat
    .fix = put at least one `.` on the board
level-food-out-of-reach = there is something to eat that cannot be reached
    .fix = open a way to it from `P`, or remove it
level-no-door = the level has no door
    .fix = put an `X` where the door is hidden
level-no-rival = a battle needs at least two players
    .fix = put a `P` where each bomber starts
level-no-goal = there is nothing to do in the level
    .fix = add an enemy, a boss, a beacon, a door or the key `survive`
level-boss-needs = this boss cannot be beaten on a board with no `{ $symbol }`
    .fix = draw some, or choose another boss with the key `boss`
level-boss-has-no-room = the boss has no room
    .fix = leave the eight cells round the `Z` free of walls and of `P`
level-no-boss = the key `boss` does nothing, because the board has no `Z`
    .fix = put a `Z` where the boss starts, or remove the key
level-goal-shut-in = hard walls shut this `{ $symbol }` in
    .fix = open a way to it, or give the player a mega bomb
level-extra-boss = more than one `Z`: the first one counts
    .fix = remove this one
level-door-shut-in = hard walls shut the door in
    .fix = open a way to it, or give the player a mega bomb
level-unknown-symbol = unknown symbol `{ $symbol }`, played as floor
    .fix = use one of this game's symbols, or a space
level-unknown-symbols = unknown symbol `{ $symbol }` ({ $cells }), played as floor
    .fix = use one of this game's symbols ({ $symbols }), or say what it is with a line such as `{ $key } = { $symbol }`
    .cells =
        { $count ->
            [one] 1 cell
           *[other] { $count } cells
        }
level-unknown-key = unknown key `{ $key }`, passed over
    .fix = check its spelling, or remove the line
level-extra-player = more than one `P`: the first one counts
    .fix = remove this one
level-too-many-players = more than { $most } players: the first ones count
    .fix = remove this `P`
level-not-in-battle = `{ $symbol }` has no part in a battle
    .fix = put a space for an enemy, and a `*` for a door or a freeze
level-unpaired-hole = the warp hole `{ $symbol }` has no partner: it is floor
    .fix = draw each warp hole's symbol exactly twice
level-too-many-enemies = more than { $most } enemies: the rest are left out
    .fix = remove the enemies from here on
level-more-warnings = warnings not shown: { $count }
    .fix = mend those above, and try again
level-no-board = the file has no board
    .fix = draw one, with `#` for the walls and a `P` for the player
level-not-a-level = the file is text, but it is not a level
    .fix = check that it is the file you meant: a level is a grid of symbols such as `#` and `P`
level-other-format = the file is { $format }, not a level
    .fix = copy only the rows of its board to a text file, with one symbol for each cell
level-numbers = the file is a table of numbers, and does not say what they stand for
    .fix = write one digit for each cell, and add lines such as `wall = 1`, `floor = 0` and `player = 2`
level-replay = the file is a replay, or a part of one, and not a level
    .fix = a whole replay can be watched with `laberinto replay`, or by dropping it on the window
level-long-cell = the cell `{ $cell }` holds more than one symbol
    .fix = write one symbol in each cell, with the same separator in every row
level-key-inside-line = the key `{ $key }` is not read, because it does not start its line
    .fix = put each key on a line of its own
level-not-read-as-key = this line is passed over, and is not read as the key `{ $key }`
    .fix = if it is that key, write `{ $key } =` and a valid value
level-repeated-key = the key `{ $key }` contradicts an earlier line: the last one counts
    .fix = remove one of the two lines
level-bad-symbol = the key `{ $key }` takes a symbol, so this line is passed over
    .fix = write the character that the board uses, as in `wall = 1`
level-unused-symbol = this line gives `{ $symbol }` a meaning, but the board has no `{ $symbol }`
    .fix = write the character that the board uses, or remove the line
level-rows-outside = the rows that start here are apart from the board, and are passed over
    .fix = keep one board in each file, with no text between its rows
level-wrong-size = these numbers are passed over, but the board's size is { $width } × { $height }
    .fix = check that no row is missing, and remove the line
level-size-as-row = these numbers are played as a row, because the board's size is { $width } × { $height }
    .fix = if they are not enemies, remove the line
level-text-beside-rows = there is text beside the board's rows
    .fix = write `//` before the text on each row, or remove it
level-text-as-cells = the text beside this row is read as cells
    .fix = write `//` before it, or remove it
level-row-with-text = this line looks like a row with text on it, and is passed over
    .fix = if it is a row, remove the text, or put it after the row and a `//`
level-row-outside-wall = this line is outside the board's wall, but is played as a row
    .fix = if it is not a row, start it with `//` or remove it
level-second-board = a second board starts here, and both are read as one
    .fix = keep one board in each file
level-ring-of-big-dots = `o` surrounds the board, but it is something to eat, not a wall
    .fix = add the line `wall = o` to make it a wall, or `wall = #` to keep it
level-symbol-first = this line is passed over, so it does not change what `{ $symbol }` means
    .fix = write the key first: `{ $key } = { $symbol }`
level-start-walled-off = hard walls keep this `P` apart from other bombers
    .fix = open a way between them
level-beacons-too-far = the beacons are too far apart to be lit together (most bombs at a time: { $most })
    .fix = move them closer, or raise `bombs` or `range`

## How a level file was tidied

level-tidied-title = this line is read as a title, not as a row
    .fix = if it is a row, make it as wide as the board and use only this game's symbols
level-tidied-text-below = the text below the board is passed over
    .fix = if this line is a row, make it as wide as the board; if not, start it with `//`
level-tidied-comment = the rest of this row is read as a comment
    .fix = if it is a part of the board, remove the `//`
level-tidied-size = this line is read as the board's size
    .fix = it is not needed, so you can remove it
level-tidied-java = this line is read as level, rows and columns: the board is the next { $rows } lines
    .fix = in Bomberman, such a file has `f` for a range tile; without this line, write `R`
level-tidied-indent = this row seems to have lost its indent, so the others lose theirs too
    .fix = if their spaces are floor, write `_` for the first one
level-tidied-spaces = the spaces in the rows are read as gaps between cells
    .fix = if they are floor, write `_` for them
level-tidied-key = this line is read as `{ $key } = { $symbol }`, so `{ $symbol }` loses its usual meaning
    .fix = write it with `=` to confirm that; if it is a title, start it with `//`
level-tidied-wall = `{ $symbol }` surrounds the board, so it is a wall everywhere
    .fix = add the line `wall = { $symbol }` to confirm that, or `wall = #` to prevent it

## The bot's games on a level

solve =
    .solved = solved by the bot; games won: { $won } of { $played }
    .not-solved = not solved by the bot; games won: 0 of { $played }. A person may still win
    .none-ended = not solved by the bot: its first game did not end in time
    .decided = rounds with a winner: { $won } of { $played } ({ $early } before the walls closed in)
    .not-decided = not solved by the bot; rounds with a winner: 0 of { $played }
    .speed = fastest win: { $fastest } (seed { $seed }); median: { $median }
    .starts = wins from each start, in reading order: { $wins }
    .given-up = games given up after { $limit } of play: { $count }
    .stopped = stopped at the time limit ({ $limit }), { $reached } into game { $game } of { $games }; `--time-limit` gives it longer
    .not-recorded = no replay was saved, because there was no win
    .unsolved = levels not solved by the bot: { $count } of { $all }
    .one-file = `--record` saves the win of only one level
    .one-file-help = name one file, or leave out `--record`

## The list of levels

levels = Levels
    .text = More levels, and an editor to draw your own.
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
