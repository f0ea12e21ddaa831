pacman = Pac-Man
    .slogan = Eat, or be eaten.
    .blurb = Eat every dot, dodge the ghosts, and turn the tables with a big one.
    .standard = One life
    .arcade = Arcade
    .standard-levels = Pac-Man
    .standard-about = You have one life. For three, choose Arcade.
    .arcade-about = Three lives, four mazes, and ever faster ghosts.
    .stage = Level
    .won = You ate every dot in the maze.
    .lost = The ghosts got you this time.
    .score = { $count } points
pacman-left = { $count } left
pacman-seconds = { $count } s
pacman-advice = This mode gives you only one life. For three, choose Arcade on the start page.

## The manual

pacman-hero = Pac-Man
    .text = He runs until a wall stops him, and takes a turn that you press a little early. He has { $count ->
        [one] one life, and a ghost's touch takes it.
       *[other] { $count } lives, and a ghost's touch takes one.
    }
    .touch = Swipe anywhere on the board, or use the cross. He keeps your swipe for the next corner. He has { $count ->
        [one] one life, and a ghost's touch takes it.
       *[other] { $count } lives, and a ghost's touch takes one.
    }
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

## The arcade mode

pacman-panel =
    .lives = Lives
    .best = Best
    .level = Level
pacman-prize = { $count }
pacman-extra-life = Extra life!
pacman-arcade-hero = Pac-Man
    .text = Turn early: he cuts corners, and the ghosts cannot. Each dot holds him up for an instant.
    .touch = Swipe on the board, or use the cross. Turn early: he cuts corners, and the ghosts cannot. Each dot holds him up for an instant.
pacman-arcade-dot = Dot
    .text = 10 points. Eat them all for the next maze. There is always another, and the pace picks up.
pacman-arcade-big-dot = Big dot
    .text = 50 points. The ghosts turn blue and flee: for 6 seconds at first, and less on later levels.
pacman-arcade-blue = Blue ghosts
    .text = 200, 400, 800 and 1,600 points on one big dot. Once out of the house, they are dangerous again.
pacman-arcade-lives = Lives
    .text = You start with { $count ->
        [one] one life
       *[other] { $count } lives
    }, and win one more at 10,000 points. What you have eaten stays eaten.
pacman-arcade-tunnel = Tunnel
    .text = Go out by one side and come in by the other. It slows the ghosts down, but not you.
pacman-arcade-blinky = Blinky
    .text = He makes straight for you. When few dots are left he flares up, and gets faster.
pacman-arcade-pinky = Pinky
    .text = The pink one aims four cells ahead of you, to cut you off.
pacman-arcade-inky = Inky
    .text = He aims at the far side of you from Blinky. The closer Blinky is, the closer he comes.
pacman-arcade-clyde = Clyde
    .text = He chases you from afar. Within eight cells he loses his nerve, and makes for his corner.
pacman-arcade-waves = Waves
    .text = Now and then they all turn back and scatter to their corners. Then they come at you again.
pacman-arcade-house = The house
    .text = They come out as you eat dots, or if you stop eating for too long.
pacman-fruit = Fruit: twice a level, under the house
pacman-cherry = Cherries
    .text = 100 points, on level 1.
pacman-strawberry = Strawberry
    .text = 300 points, on level 2.
pacman-orange = Orange
    .text = 500 points, on levels 3 and 4.
pacman-apple = Apple
    .text = 700 points, on levels 5 and 6.
pacman-melon = Melon
    .text = 1,000 points, on levels 7 and 8.
pacman-comet = Comet
    .text = 2,000 points, on levels 9 and 10.
pacman-bell = Bell
    .text = 3,000 points, on levels 11 and 12.
pacman-key = Key
    .text = 5,000 points, from level 13 on.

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
    .scattering = scatters
    .scatter = scatter { $ticks }
    .chase = chase { $ticks }
    .endless = endless chase
    .fruit = fruit { $ticks }
    .elroy = Elroy { $count }
    .patience = patience { $ticks }
    .shared = shared count { $count }

pacman-extras =
    .first-bite = First bite
    .four-winds = Four winds
    .snail = Snail shell
    .full-house = Full house
    .big-city = Big city
