## Screens

arcade = Laberinto
playing = Playing
paused = Paused
resume = Resume
manual = Manual
restart = Restart
leave = Leave
end-game = End the game
new-game = New game
start-page = Start page
ready = Ready!
score = Score
won = Congratulations!
lost = Game over
time-played = Time played: { $time }
play-mode = Play · { $mode }
own-level = Your level
yes = Yes
no = No
previous = Previous
next = Next
confirm = Are you sure?
    .new = Start a new game?
    .replaced = It replaces this saved game:
    .unsaved = It could not be saved, so you will lose it.
    .restart = Restart the game?
    .leave = Leave the game?
    .end = End the game?
    .text = You cannot come back to it.
    .no = No, go back
manual-rules = How to play
manual-more = More ways to play
manual-keys = Keys
continue = Continue
    .text = Your game is saved as you play. Continue it from the start page.
    .saved = Your game is saved.
    .loading = Loading your game
    .refused = That saved game is damaged, and cannot be continued. A new game will replace it.
    .newer = That saved game needs a newer version of Laberinto.
    .leave = Save and leave
world = Start in world
    .reached = New world: { $world }. From now on, you can start there from the start page.
date = { $day } { $month } { $year }
    .months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec

## The Top 10

top = Top 10
    .name = Name
    .time = Time
    .date = Date
    .other = Other games
    .empty = Nobody yet. This place is yours for the taking.
    .best = Best: { $score } · { $name }
    .no-best = Best: 0
    .unranked = { $stage } · no Top 10
    .speed = Slowed to
    .slowed = played at { $count }% speed
    .earned = Rank { $count } in the Top 10!
name = Your name
    .nobody = Player
    .place = Rank { $count }!
    .ask = Enter your name
    .add = Add
    .case = Capitals
    .rub-out = Delete
    .done = Done
    .sign = Add your name
    .skip = Skip

## Replays, demos and practice

replay = Replay
    .text = Watch your last game again, or any game in the Top 10.
    .watch = Watch
    .last = The last game
    .seek = Seek
    .speed = Speed
    .step = Step
    .end = The end
    .again = Again
    .loading = Loading the replay
    .length = { $game }, { $time } of play
    .cancel = Cancel
    .missing = There is no replay of that game.
    .refused = That cannot be watched: { $reason }.
refusal =
    .too-large = the file is larger than { $most } MiB, which no replay is
    .not-a-replay = the file is not a Laberinto replay
    .cut-short = the replay is cut short
    .altered = the replay has been altered or damaged
    .newer = the replay is from a newer version of Laberinto
    .diverged = the replay does not match its checksum at tick { $tick }
demo = Demo
    .text = Demo: the computer is playing
practice = Practice
    .text = Rewind any mistake. It does not count for the Top 10.
    .start = Practise
    .key = Rewind (in practice)

## The options

options = Options
    .change = Change
    .language = Language / Idioma
    .own-language = English
    .on = On
    .off = Off
    .music = Music
    .effects = Effects
    .percent = { $count }%
    .calm = Less flashing and shaking
    .general = General
    .assists = Assists
    .controls = Controls
    .speed = Game speed
    .speed-note = Below 100% speed, your score is marked in the Top 10.
    .contrast = High contrast
    .contrast-note = Plain floors, and an outline round characters and dangers.
    .view = View
    .view-automatic = Automatic
    .view-whole = Whole board
    .view-close = Close-up
    .view-note = A close-up follows you. Arrows on its edges warn of danger.
    .keyboard = Keyboard
    .shared = Two on one keyboard
    .pad = Gamepad
rebind =
    .advice = Choose a key or button to change it, or + to add a second one.
    .ask = Press the new one, or wait { $count } s to keep the old.
    .swapped = That was taken, so "{ $action }" is now on { $key }.
    .taken = That was taken, so "{ $action }" no longer has a second one.
    .refused = { $key } is already the main key of "{ $action }". Choose another.
    .shared = { $key } is also "{ $action }", so W, A, S and D do not move in a game that uses it.
    .clear = Clear
    .left-hand = Left hand
    .left-hand-note = W, A, S and D move in every game, as the arrows do, and E detonates.
    .left-hand-offer = To move with W, A, S and D, choose Options → Keyboard → Left hand.
    .reset = Restore all
action =
    .up = Up
    .down = Down
    .left = Left
    .right = Right
    .bomb = Bomb
    .detonate = Detonate
    .freeze = Freeze
    .shield = Shield
    .detonator = Arm a detonator
    .mega = Arm a mega bomb
    .second-up = Up (second)
    .second-down = Down (second)
    .second-left = Left (second)
    .second-right = Right (second)
    .second-bomb = Bomb (second)
    .second-detonate = Detonate (second)
    .rewind = Rewind
    .pause = Pause
    .manual = Manual
    .scores = Top 10
    .restart = Restart
    .quit = Leave
    .mute = Sound
    .fullscreen = Full screen
    .debug = Debug view
    .step = Step one tick

## Notices

pad =
    .plugged = A gamepad is plugged in.
    .unplugged = A gamepad was unplugged.
saved =
    .unknown-mode = scores.json has scores for { $mode }, which is not a game and mode with a Top 10. They are kept, but not shown.
    .set-aside = A saved file was damaged. What could be read is kept, and the original is now { $file }.
    .newer = { $file } is from a newer Laberinto. It is left untouched, and nothing will be saved in it.
    .unreadable = Cannot read { $file }: { $reason }. It is left untouched.
    .unsaved = Cannot save { $file }: { $reason }. You can play on, but the changes may be lost when you quit.

## What is printed on a key

key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-backspace = Backspace
key-comma = Comma
key-full-stop = Dot
key-tab = Tab
key-shift = Shift
key-control = Ctrl
key-enter = Enter
key-escape = Esc
key-space = Space

## The controls of a touch screen

touch =
    .cross = Cross
    .bomb = Yellow button
    .detonate = Purple button
    .pause = Corner button
    .rewind = Hold its button
    .store = Tap in the store
    .swipe = Swipe
    .tap = Tap
    .steer = Swipe on the board, or use the cross.
    .steer-held = Hold the cross, or swipe and keep your finger down.

## What a key does

hint-in-game = In the game:
hint-move = Move
hint-also-move = Also move
hint-pause = Pause
hint-sound = Sound
hint-fullscreen = Full screen
hint-escape = Pause, or go back
hint-choose = Choose
hint-accept = Accept
hint-back = Back
hint-play = Play
hint-quit = Quit
hint-page = Turn the page
hint-continue = Continue
hint-end = End
hint-again = Play again
hint-debug = Debug view
hint-step = Step one tick
hint-paused-step = Step one tick (paused)

## The debug view

debug-tick = tick { $tick }
debug-seed = seed { $seed }
