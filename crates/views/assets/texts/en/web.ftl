## The page round the arcade, in a browser

web =
    .open = Open a file
    .download = Download the replay
    .share = Share the link
    .copied = The link was copied. Paste it in a message to your friends.
    .not-copied = This browser does not let the page copy the link. Copy it from the address bar.
    .drop = Drop a level or a replay
    .no-replay = { $game } has no replay yet. Play a game first.
    .blocked = This browser does not let the page save. You can play, but scores and options will be lost when you leave.
    .safari-storage = Safari deletes your scores and games after seven days of use with no visit to this page. To avoid that, add the page to your Home Screen or Dock, and play from there.
    .silent-switch = If you hear nothing, turn off silent mode.
    .no-fullscreen = This browser does not let the page fill the screen.
    .fullscreen-waits = Press a key or tap the picture to fill the screen.

## A notice about a link is three sentences: what is wrong, what would do, and
## what opened instead.

link =
    .no-game = The link does not say which game to open.
    .blank = The link seems to be cut short: there is nothing after “{ $name }=”.
    .game = The link asks for “{ $value }”, which is not a game's name here.
    .mode = The link asks for the mode “{ $value }”, which { $game } does not have.
    .stage = The link asks for stage “{ $value }”, which { $game } does not have in that mode.
    .seed = The link picks a game by the number “{ $value }”, which cannot be used.
    .lang = The link asks for the language “{ $value }”, which Laberinto does not have.
    .mute = The link says “{ $value }” about the sound, which means nothing here.
    .players = The link asks for “{ $value }” players, which this board or mode cannot have.
    .set = The link asks for the option “{ $value }”, which cannot be used here.
    .quoted = “{ $word }”
    .either = { $others } or { $last }
    .words = It would work with { $words }.
    .only-one = It would work only with the number 1.
    .range = It would work with a number from { $least } to { $most }.
    .larger-stage = That many fit on stage { $stage }.
    .no-options = It would work without options.
    .teams = It would work with a team from 1 to { $most } for each player, such as “1,1,2,2”.
    .team-count = It would work with a team for each of the { $players } players.
    .digits = It would work with up to 19 digits and nothing else.
    .languages = It would work with “es” for Spanish or “en” for English.
    .switch = It would work with “1” for silence or “0” for sound.
    .menu-opened = The menu opened instead, so you can choose a game.
    .language-kept = The page opened in English instead.
    .sound-kept = The sound was left on.

## Shown when the arcade cannot run, so written into the page as it is built.
## Each is one plain line.

web-no-script = Laberinto needs JavaScript. Turn it on, and load the page again.
web-failed = Laberinto could not go on. Load the page again, or try a newer browser.

## Shown while the site loads, and by a browser that offers to install it. It is
## one plain line.

web-description = Eat the dots, lay the bombs and steal the cheese
