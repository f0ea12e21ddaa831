# Files that the player opens.

## Which game a level is for

level-for = Read as a level for { $game }.
    .refused = Read as a level for { $game }, it cannot be played: { $reason }.
    .opened = { $file } is a level for { $game }.
    .other-mode = it looks like a level for `--mode { $mode }`
    .other-game = it looks like a level for `{ $game }`, so try that game instead
switch-game = Switch to another game?
    .mode = Switch to another mode?
    .text = { $file } looks like a level for { $game }.
    .yes = Play it in { $game }
    .stay = Try it in { $game }

## Files that are not levels

not-a-level =
    .text = { $file } is a text document, not a level. If it shows a level, copy that to a file of its own.
    .picture = { $file } is a picture, not a level or a replay. A level is a plain text file.
    .document = { $file } is a formatted document, not a level or a replay. If it holds a level, save it as plain text.
    .archive = { $file } is a compressed archive, not a level or a replay. Extract its files, and open those.
    .replay = { $file } cannot be watched: { $reason }.

## What became of the files of one drop

imported = Added to your { $game } levels: { $files }.
    .more = { $files } and { $more } more
    .renamed = Stored under a new name, so that no level is replaced: { $files }.
    .refused = Not playable until a mistake is fixed: { $files }.
    .failed = { $file } could not be added to your levels: { $reason }.
    .not-kept = Not added to your levels: { $files }.
    .unusable = Neither a level nor a replay that can be opened: { $files }.
    .replays = A replay is not stored, so open it on its own: { $files }.
