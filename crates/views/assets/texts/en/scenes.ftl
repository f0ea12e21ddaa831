## The openings, and the adventure's ending

opening = Opening
    .skip = Skip
scene-story = The miner and the labyrinth
    .glint = On your way home, you saw something shine.
    .trap = It was a trap! The gate fell behind you.
    .doors = The only way out is through fifty doors.
    .bombs = Luckily, a miner always carries bombs.
scene-adventure = The islands and their lighthouses
    .peace = Five lighthouses watched over the sleeping chicks.
    .skull = But the Skull could not sleep, so it blew them all out.
    .guardians = The chicks got lost, and guardians took the islands.
    .spark = One spark is left, on your fuse. Bring back the light!
scene-homecoming = The light returns to the islands
    .light = The lighthouses shine again, and every chick finds its way home.
    .mask = And the Skull? All it needed was a sleeping mask.
    .party = That night, everyone slept well. Thank you for playing!
