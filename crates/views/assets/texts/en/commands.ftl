## Help on the command line

help =
    .about = A maze arcade, in Spanish and English. With no command, it opens the menu.
    .usage = Usage:
    .commands = Commands
    .arguments = Arguments
    .options = Options
    .play = Open a game's start page
    .sim = Play with no window, and print the state as JSON
    .serve = Run a server for online rooms, with no window
    .serve-listen = The IP address and port to listen on (default: 127.0.0.1:{ $port })
    .site = The folder of the web version, which browsers are given (default: the one that is installed or built)
    .letter = The first letter of its rooms' codes, by which a proxy finds it (default: A)
    .max-rooms = The most rooms that it holds (default: { $rooms })
    .trust-proxy = The IP address of a proxy whose `X-Forwarded-For` is believed; repeat it for more
    .host = Open an online room for a battle or an adventure
    .join = Enter an online room
    .link = The link to the room
    .server = The URL of the server to open rooms on, in place of this computer
    .listen = The IP address and port on which this computer's room listens (default: the home network, port { $port })
    .name = The name that the others see
    .watch = Enter as a spectator
    .host-mode = The way to play it: `battle` (the default) or `adventure`
    .host-bot = The built-in bot plays one match with no window, once `--players` people are in, and the final state is printed as JSON
    .join-bot = The built-in bot plays one match with no window, and the final state is printed as JSON
    .edit = Draw a level in the editor
    .edit-file = The level file. If it does not exist, saving creates it
    .edit-stage = Begin with a copy of this built-in stage
    .generate = Print a new level
    .size = Its width and height in cells, such as `31x17` (default: those of the game's own boards)
    .check = Check level files
    .files = The level files
    .solve = Also have the bot play each level, and say how often it wins. The check fails if it never does
    .seeds = How many games the bot plays, each with its own seed (default: 10)
    .first-seed = The seed of the bot's first game (default: 0)
    .time-limit = The longest wait for each level, in seconds or as 1:05 (default: 60)
    .solve-players = How many bots play: from 1 to 4 in an adventure (default: 1), and from 2 to 8 in a battle (default: one for each start)
    .solve-record = Save the bot's fastest win as a replay
    .share = Print a link that holds a level, or its code
    .share-file = The level file
    .site-url = The address of the website that the link opens (default: the one in the options; with none, the code is printed)
    .code = Print the code alone, even if there is a website
    .open = Open the link or the code of a level
    .open-link = The link or the code, or a text file that holds it
    .print = Print the level's file, with no window
    .replay = Watch a replay, verify it, or export it as a GIF
    .file = The replay
    .verify = Play it with no window, and print its last state as JSON
    .gif = Export it as a GIF, with no window
    .from = Where the GIF starts, in seconds or as 1:05 or 1:02:03 (default: the start)
    .to = Where the GIF ends, in seconds or as 1:05 or 1:02:03 (default: the end)
    .record = Save the game as a replay; of several games, the last
    .bot = The built-in bot plays, after any steps of `--keys`, until the game ends
    .agent = A program that plays the next seat, such as "python agent.py", or `bot` for the built-in bot; repeat it for more seats. It runs with all your permissions
    .play-agent = A program that plays the next seat, such as "python agent.py", or `bot` for the built-in bot, or `person` for you; repeat it for more seats. It runs with all your permissions
    .move-time = The seconds that an agent has for each move (default: { $move })
    .start-time = The seconds that an agent has to start (default: { $start })
    .tournament = Play many games between agents, and rank them
    .hand-ins = A hand-in to enter, or a folder of them. It runs with all your permissions
    .run = The command that runs each hand-in, such as "node { "{}" }" (default: the file is a program)
    .entrant = Enter a program, such as "ana=python ana.py", where the name is optional, or `bot` for the built-in bot; repeat it for more
    .max-steps = The number of moves after which a game is stopped (default: { $steps })
    .bots = How well bots play in the seats of a battle that no entrant takes: `weak`, `fair` or `strong` (the default)
    .secret-seeds = How many seeds each entrant plays; in a battle, once from each seat (default: 10)
    .given-seeds = The first seed, or all of them as `3,5,8` (default: new ones that nobody can guess)
    .new-levels = Generate a new level for each seed
    .generator = An option of the generator, as for `laberinto generate --set`; repeat it for more
    .jobs = How many games are played at the same time (default: a core for each agent)
    .csv = Save the ranking as CSV
    .games-csv = Save the result of each game as CSV
    .results-json = Save all the results as JSON
    .replays = Save the replay of each game in this folder
    .scores = Print the Top 10 tables
    .json = Print them as one list in JSON
    .completions = Print the completions for a shell
    .shell = The shell: { $names }
    .man = Print the manual page, in `roff`
    .game = The game: { $names }
    .mode = The way to play it: `standard` (the default), Pac-Man's `arcade`, or Bomberman's `adventure` or `battle`
    .level = A level file to play in place of the game's own
    .stage = The stage to start at (default: 1)
    .seed = The number that decides all that is left to chance
    .players = How many play: from 1 to 4 in an adventure (default: 1), and from 2 to 8 in a battle (default: 4)
    .set = An option of the mode; repeat it for more. An adventure has `difficulty=easy|normal|hard`. A battle has `items=classic|party`, `teams=1,1,2,2`, `wins=1..5`, `time=30..300`, `revenge=on|off`
    .keys = Steps such as "right:30 space wait:120 1+2". Keys: { $names }
    .ticks = Stop after N ticks, of which 60 make a second (default: the length of the steps, or three hours with a bot or an agent)
    .every = Also print the state after every Nth tick
    .screenshot = Save the last frame as a PNG picture
    .lang = The language: es or en (default: the system's)
    .mute = Start with all sound off
    .fullscreen = Start on the whole display
    .renderer = What paints the window: `auto`, `gpu` or `software` (default: `auto`)
    .data-dir = The folder for saved data (or set LABERINTO_DATA_DIR)
    .help = Print this help
    .version = Print the version
blank =
    .options = OPTIONS
    .command = COMMAND
    .game = GAME
    .mode = MODE
    .file = FILE
    .folder = FOLDER
    .steps = STEPS
    .time = TIME
    .number = N
    .size = SIZE
    .option = KEY=VALUE
    .language = es|en
    .renderer = RENDERER
    .shell = SHELL
    .address = ADDRESS
    .letter = LETTER
    .link = LINK
    .url = URL
    .name = NAME
    .seconds = SECONDS
    .strength = STRENGTH

## The manual page

man =
    .games = Games
    .name = Name
    .summary = a maze arcade with three games
    .synopsis = Synopsis
    .description = Description
    .playing = The games are Pac-Man, Bomberman and Tom & Jerry. The arrows move, Enter accepts and Esc goes back. In a game, P pauses, H opens its manual and Q leaves. Pads work too.
    .status = Exit status
    .statuses = 0 means success; 1, a bad file, a level that the bot did not solve, or another failure; and 2, wrong usage.

## The Top 10 in a terminal

scores-empty = no scores yet

## The window has no GPU

no-gpu =
    .missing = no OpenGL driver was found, so the window is painted without the GPU
    .unfit = the OpenGL driver is too old, so the window is painted without the GPU
    .failed = the OpenGL driver failed, so the window is painted without the GPU

## Agents, which are other programs that play

agent =
    .waiting = Waiting for an agent
    .failed = the agent `{ $name }` failed: { $cause }
    .late = the agent `{ $name }` did not answer in time in { $late } of its { $turns } turns
    .more-time = a late answer is no move; `--move-time` gives more time
    .seconds = write a number of seconds, more than 0 and at most a day, such as `0.5`
    .bad-command = `{ $command }` is not a command, or has a quote that is not closed
    .command-form = write a program and its arguments between quotes, such as `"python agent.py"` or `./agent`; no shell reads it
    .unknown-bot = there is no bot `{ $word }`
    .too-many = `--agent` is given { $agents } times, but this game has fewer seats
    .seats = { $count ->
        [one] it has one seat, so give `--agent` once
       *[other] it has { $count } seats; `--players` may change that
    }
    .seat-for-bot = `--agent bot` gives a seat to the built-in bot
    .no-person = a person cannot play with no window
    .use-play = use `--agent person` with `laberinto play`
    .too-many-people = at most two people can share the keyboard
tournament =
    .enter = name the hand-ins after the game, or give `--agent`
    .no-files = there are no files in { $folder }
    .seed-form = write one whole number, or else several with commas between them and no `--seeds`
    .stopped = the tournament was stopped, so the results have only { $done } of its { $total } games
    .left-out = the folders in { $folder } are left out; to enter their files, write a pattern such as `{ $pattern }`
    .not-unicode = the name of { $file } is not in UTF-8; rename it
    .not-results = `{ $flag }` would replace `{ $file }`, which is not a file of results
    .nobody-played = no agent could start
    .check-run = `--run` says what runs each hand-in, as in `--run "python -m laberinto.agent"`
    .kept = { $file } is left as it was; these results go to { $other }

## Flags that exclude each other

conflict = `{ $one }` cannot go with `{ $other }`
