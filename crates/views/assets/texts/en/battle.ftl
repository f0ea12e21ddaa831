battle =
    .round = Round { $count }
    .goal = First to { $count } wins
    .you = You
    .go = Fight!
    .warning = Leave the edges!
    .closing = The walls close in!
    .hurried = →→ Fast forward
    .skip = Press a key to skip the rest
    .skip-touch = Tap to skip the rest
    .kills = Knock-outs
    .kills-counted = { $count ->
        [one] 1 knock-out
       *[other] { $count } knock-outs
    }
    .remote = Remote ×{ $count }
    .mega = Mega ×{ $count }
    .takes = { $name } takes the round!
    .draw = A draw!
    .after = After round { $count }
    .champion = { $name } wins the match!
    .tie = It's a tie!

battle-teams =
    .red = Red
    .blue = Blue
    .green = Green
    .gold = Gold

battle-cast =
    .bomber = Sparky
    .pirate = Scarlet
    .robot = Rivet
    .frog = Hopper

battle-arenas =
    .classic = The classic
    .classic-about = Rows of pillars, and soft walls between them.
    .tunnels = The tunnels
    .tunnels-about = Tunnels carry bombers and blasts to the far side.
    .fortress = The fortress
    .fortress-about = A keep of steel guards the best tiles.
    .meadow = The meadow
    .meadow-about = Little cover, three bombs each and a long reach.
    .crossroads = The crossroads
    .crossroads-about = The only detonator lies where the roads meet.
    .rings = The rings
    .rings-about = Long runs, and few turnings to hide in.
    .quarry = The quarry
    .quarry-about = Solid rock to dig through, and mega bombs to do it with.
    .mansion = The mansion
    .mansion-about = Rooms with steel doors, and wall-pass to walk through them.

## The manual

battle-goal = The last one standing
    .text = Outlive the others to win the round. Three rounds win the match.
battle-bomb = Bomb
    .text = It explodes after 2 seconds. You can walk off it, but not back. Your card shows how many you have.
battle-flame = Blast
    .text = It knocks out anybody, its owner too. It sets off any bomb that it touches.
battle-closing = Closing walls
    .text = A round usually lasts 2 minutes. For the last 30 seconds walls fall: keep off their shadows.
battle-ties = Draws and ties
    .text = If the last fall together, it is a draw. After 15 rounds the most wins decide, then the most knock-outs.
battle-joining = Playing together
    .text = Each gamepad is a player, and two can share the keyboard. Join in the lobby.
    .touch = One person plays on the screen, and each gamepad is one more player. Join in the lobby.
battle-bots = Bots
    .text = They take the free places, and come in three strengths. If only bots are left, the round speeds up.
battle-tiles = Under the walls
    .text = Soft walls hide tiles, which wait until somebody takes them or a blast burns them.
battle-wallpass = Wall-pass
    .text = Walk through soft walls, steel and bombs for the rest of the round.
battle-shield = Shield
    .text = For the next 10 seconds no flame hurts you. A falling wall still does.
battle-detonator = Remote bombs
    .text = Your next 5 bombs have no fuse. Detonate sets off the oldest.
battle-mega = Mega bomb
    .text = Your next 5 bombs clear 4 cells each way, hard walls too.
