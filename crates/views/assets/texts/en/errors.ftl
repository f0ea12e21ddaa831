## The words that open a message

report =
    .error = error
    .warning = warning
    .help = help

## Wrong usage

usage =
    .see-help = `laberinto --help` lists the commands and their flags
    .similar = did you mean `{ $similar }`?
    .unknown-command = there is no command `{ $word }`
    .unknown-argument = unexpected argument `{ $word }`
    .missing = `{ $argument }` is missing
    .missing-value = `{ $argument }` needs a value
    .not-utf8 = an argument is not valid UTF-8
    .repeated = `{ $argument }` is given more than once
    .bad-value = `{ $value }` is not a valid value for `{ $argument }`
    .one-of = use one of: { $names }
    .whole-number = use a whole number from { $least } to { $most }
    .time = write seconds (`12.5`), minutes and seconds (`1:05`), or hours, minutes and seconds (`1:02:03`)
    .empty-span = there is nothing between `--from` and `--to`
    .span = choose a span within the replay, which lasts { $seconds } s
    .same-file = `{ $flag }` would replace `{ $file }`, which this command also uses
    .other-file = give it another name
    .too-long = a replay holds at most { $most } ticks
    .no-stage = there is no stage { $asked }
    .one-player = this mode is for one player; Bomberman's `--mode adventure` and `--mode battle` are for more
    .larger-stages = { $advice }, or one of these stages, which have more starts: { $stages }
    .no-options = this mode has no options; Bomberman's `--mode adventure` and `--mode battle` have some
    .option-form = write `KEY=VALUE`, with one of these keys: { $names }
    .teams = give each player a team from 1 to { $most }, and use at least two teams: `teams=1,1,2,2`
    .team-count = give a team to each of the { $players } players, or change their number with `--players`
    .unknown-key = `{ $key }` in `--keys` is not a key
    .bad-count = the step `{ $step }` in `--keys` has a bad count
    .step-form = write each step as `KEY[+KEY...][:TICKS]`, such as `right:30`

## Failures

failure =
    .other-mode = or add `--mode { $mode }`, in which this level is valid
    .read = cannot read { $file }: { $reason }
    .write = cannot write { $file }: { $reason }
    .output = cannot write the output: { $reason }
    .no-display = there is no display to open a window on; `laberinto sim` works without one
    .display-lost = the connection to the display was lost
    .refused = files that cannot be played: { $refused } of { $all }
    .no-home = there is no home folder; name a folder with `--data-dir`
    .window = the window failed: { $reason }
reason =
    .not-found = there is no such file or folder
    .denied = permission is denied
    .folder = it is a folder
    .irregular = { $file } is not a regular file
    .timed-out = it took too long
    .full = the disk is full
    .quota = the storage is full
    .busy = another program is holding it
    .too-large = the file is too large
