## Screens

arcade = Laberinto
playing = Playing
paused = Paused
resume = Resume
manual = Manual
restart = Restart
leave = Leave
ready = Ready!
score = Score
won = Congratulations!
lost = Game over
time-played = Time played: { $time }
play-mode = Play · { $mode }
own-level = Your level
yes = Yes
no = No
confirm = Are you sure?
    .restart = Restart the game?
    .leave = Leave the game?
    .text = This game will be lost.
    .no = No, go back
manual-rules = How to play
manual-keys = Keys

## What is printed on a key

key-enter = Enter
key-escape = Esc
key-space = Space

## What a key does

hint-in-game = In the game:
hint-move = Move
hint-pause = Pause
hint-sound = Sound
hint-fullscreen = Full screen
hint-choose = Choose
hint-accept = Accept
hint-back = Back
hint-play = Play
hint-quit = Quit
hint-page = Turn the page
hint-continue = Continue
hint-again = Play again
hint-debug = Debug view
hint-step = Step one tick
hint-paused-step = Step one tick (paused)

## The debug view

debug-tick = tick { $tick }
debug-seed = seed { $seed }
