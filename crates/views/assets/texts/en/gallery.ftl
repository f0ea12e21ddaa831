# The gallery of levels, and the maze of the day.

## The gallery

gallery =
    .level = Level
    .edit = Edit
    .share = Share
    .rename = Rename
    .copy = Copy
    .delete = Delete
    .copy-of = { $name } (copy)
    .unplayable = It cannot be played yet.
    .drop = To add a level, drop its file here or put it in { $folder }
    .folder = To add a level, put its file in { $folder }
    .browser = To add a level, drop its file here or use the folder button. This browser then keeps it.
gallery-new = New level
    .text = Draw a level of your own, or start from one that the generator makes.
    .button = Open the editor
gallery-paste = Paste a code
    .text = Has somebody sent you a level? Paste its link or its code, and play it.
    .button = Paste
gallery-rename = Rename the level
    .ask = Type its new name. It keeps its results.
    .empty = A name needs at least one character.
gallery-delete = Delete this level?
    .text = Its file is deleted, and you cannot get it back.
gallery-failure =
    .rename = It could not be renamed: { $reason }.
    .copy = The level could not be copied: { $reason }.
    .delete = The level could not be deleted: { $reason }.

## Results and medals

best = Best: { $score }
    .new-score = New best score!
    .new-time = New best time: { $time }!
medal =
    .bronze = Bronze
    .silver = Silver
    .gold = Gold
medal-goal =
    .bronze = Clear the level
    .silver = Lose no life
    .gold = And within { $time }
medal-won =
    .bronze = Bronze medal!
    .silver = Silver medal!
    .gold = Gold medal!
medal-next =
    .bronze = For silver, lose no life.
    .silver = For gold, do it within { $time }.
    .gold = No life lost, and within { $time }.

## The maze of the day

daily = Maze of the day
    .text = A new maze each day, the same for everybody.
    .about =
        { $date } · { $difficulty }
        The same for everybody today.
    .new = New!
    .due = Not cleared yet
    .done = Cleared! · { $count }
    .streak =
        { $count ->
            [one] Streak: 1 day
           *[other] Streak: { $count } days
        }
    .longest = longest: { $count }
daily-difficulty =
    .easy = Easy
    .normal = Normal
    .hard = Hard
