## The page round the arcade, in a browser

web =
    .open = Open a file
    .download = Download the replay
    .drop = Drop a level or a replay
    .pad = Touch pad
    .levels = To play your own, open its file with the button over the picture, or drop it on the page.
    .levels-kept = This browser then keeps it in the list.
    .no-replay = There is no replay yet. Play a game first.
    .blocked = This browser does not let the page save. You can play, but scores and options will be lost when you leave.
    .safari-storage = Safari deletes your scores and games after seven days of use with no visit to this page. To avoid that, add the page to your Home Screen or Dock, and play from there.
    .silent-switch = If you hear nothing, turn off silent mode.
    .no-fullscreen = This browser does not let the page fill the screen.
    .fullscreen-waits = Press a key or tap the picture to fill the screen.
    .bad-link = The link has a mistake: { $mistake }.

## Shown when the arcade cannot run, so written into the page as it is built.
## Each is one plain line.

web-no-script = Laberinto needs JavaScript. Turn it on, and load the page again.
web-failed = Laberinto could not go on. Load the page again, or try a newer browser.
