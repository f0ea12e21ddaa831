pacman = Pac-Man
    .slogan = One maze. One life.
    .blurb = Eat every dot, dodge three ghosts, and turn the tables with a big one.
    .standard = One life
    .won = You ate every dot in the maze.
    .lost = The ghosts got you this time.
    .score = { $count } points
pacman-left = { $count } left
pacman-seconds = { $count } s

## The manual

pacman-hero = Pac-Man
    .text = He runs until a wall stops him, and takes a turn that you press a little early. He has one life: a ghost's touch ends it.
pacman-dot = Dot
    .text = 10 points. Eat them all, the big ones too, and you win.
pacman-big-dot = Big dot
    .text = 50 points. It turns every ghost blue for 5 seconds. Another starts the 5 seconds again.
pacman-blue = Blue ghost
    .text = Slow, scared, and worth 100 points. When it flashes, your time is nearly up.
pacman-eyes = Eyes
    .text = All that is left of an eaten ghost. They are harmless, and fly home to grow a new body.
pacman-tunnel = Tunnel
    .text = Go out by one side and come in by the other. The ghosts can use it too.
pacman-ghosts = The ghosts
pacman-blinky = Blinky
    .text = The red one hunts you. He closes in up or down first, and then sideways.
pacman-pinky = Pinky
    .text = The pink one hunts you too, but sideways first, and then up or down.
pacman-clyde = Clyde
    .text = The orange one is half asleep. He wanders with no set route, so nobody knows where he will turn.
pacman-bump = Bumps
    .text = A corridor takes one body at a time. Ghosts that run into each other both turn round.
pacman-house = The house
    .text = Ghosts come out one by one. You cannot go in.
pacman-inky = Inky
    .text = A guest on some levels. He wanders, like Clyde.

## The debug view

pacman-debug =
    .blue = blue { $ticks }
    .dots = dots { $count }
    .waiting = waits
    .leaving = leaves
    .returning = goes home
    .resting = rests
    .fleeing = flees
    .detour = detour
    .chasing = chases
    .wandering = wanders

pacman-extras =
    .first-bite = First bite
    .four-winds = Four winds
    .snail = Snail shell
    .full-house = Full house
    .big-city = Big city
