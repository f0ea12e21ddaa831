## Why an agent could not finish a game

agent-failure =
    .cannot-start = cannot run `{ $program }`: { $reason }
    .no-program = cannot run `{ $program }`: there is no such file, or its interpreter is missing
    .not-a-program = cannot run `{ $program }`: it is not executable; a script needs its interpreter before it
    .no-greeting = did not write its first line in time; it must write `{ $example }` and flush its output
    .invalid-greeting = its first line must be like `{ $example }`, but was `{ $line }`
    .unknown-protocol = asked for version { $version } of the protocol, which this release does not have
    .exited = exited with status { $status }
    .signalled = was ended by signal { $signal }
    .closed = closed its standard output
    .invalid-answer = wrote `{ $line }`, which is not an answer; other text belongs on standard error
    .wrong-turn = answered turn { $answered } when it was asked turn { $expected }
    .unknown-action = chose `{ $action }`, which is not an action of this mode
    .hung = stopped answering; it may be in an endless loop, or not flush its output
    .flooded = wrote too much in one turn
    .not-reading = answers without reading its input

## Why a tournament cannot be played

tournament-error =
    .no-entrants = a tournament needs at least one entrant
    .no-seeds = a tournament needs at least one seed
    .repeated-seed = seed { $seed } is given twice
    .no-command = { $name } has no command
    .too-many-entrants = a tournament can have { $most } entrants at most
    .too-many-games = a tournament can have { $most } games at most
    .jobs = the number of jobs must be from 1 to { $most }
    .zero-limit = the limit `{ $limit }` must be more than zero
    .no-such-game = the tournament has no game number { $number }
    .wrong-record = the record of game { $number } is repeated, or is from another tournament
    .level = no level can be generated for seed { $seed }
    .replay = cannot write { $path }: { $reason }
    .system = the system refused a request: { $reason }
    .cancelled = the tournament was cancelled

## The table of results

results =
    .rank = #
    .name = Entrant
    .games = Games
    .score = Mean score
    .rating = Rating
    .wins = Wins
    .interval = 95% interval
    .late = Late
    .failures = Failures
    .failed = { $name }, in { $count } of { $games } (first: game { $number }, seed { $seed }): { $cause }
    .unfinished = Games stopped at the limit of { $steps }: { $count }
    .game-count = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
    .step-count = { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
