battle =
    .round = Round { $count }
    .goal = The first to { $count } wins the match
    .you = You
    .go = Fight!
    .closing = The walls close in!
    .hurried = →→ Fast forward
    .remote = Remote ×{ $count }
    .mega = Mega ×{ $count }
    .takes = { $name } takes the round!
    .draw = A draw!
    .after = After round { $count }
    .champion = { $name } wins the match!
    .tie = It's a tie!

battle-cast =
    .bomber = Sparky
    .pirate = Scarlet
    .robot = Rivet
    .frog = Hopper

battle-arenas =
    .classic = The classic
    .tunnels = The tunnels
    .fortress = The fortress
    .meadow = The meadow
    .crossroads = The crossroads
    .rings = The rings
    .quarry = The quarry
    .mansion = The mansion

## The manual

battle-goal = The last one standing
    .text = Outlive the others to win the round. Three rounds win the match.
battle-flame = Blast
    .text = It knocks out anybody, its owner too. It sets off any bomb that it touches.
battle-closing = Closing walls
    .text = A round lasts 2 minutes. For the last 30 seconds walls fall: keep off their shadows.
battle-ties = Draws and ties
    .text = If the last fall together, it is a draw. After 15 rounds the most wins decide, then the most knock-outs.
battle-joining = Playing together
    .text = Each gamepad is a player, and two can share the keyboard. Join in the lobby.
battle-bots = Bots
    .text = They take the free places, and come in three strengths. With no person left, they are hurried along.
battle-tiles = Under the walls
    .text = Soft walls hide tiles, which wait until somebody takes them or a blast burns them.
battle-wallpass = Wall-pass
    .text = Walk through soft walls, steel and bombs for the rest of the round.
battle-shield = Shield
    .text = For the next 10 seconds no flame hurts you. A falling wall still does.
battle-detonator = Detonator
    .text = Your next 5 bombs have no fuse. The key to detonate fires the oldest.
battle-mega = Mega bomb
    .text = Your next 5 bombs destroy all for 4 cells each way, hard walls too.
