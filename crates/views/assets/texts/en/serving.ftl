## What the commands of online play say in a terminal

serving =
    .cannot-listen = cannot listen on { $address }: { $reason }
    .port-taken = another program is using that port
    .not-own = it is not an address of this computer
    .address = write an IP address and a port, such as `{ $example }`
    .proxy = write an IP address with no port, such as `127.0.0.1`
    .letter = use one letter from A to Z, other than I, L, O and U
    .not-a-site = { $folder } is not the folder of the web version, since it has no `index.html`; `cargo xtask web` builds one in `target/web`
    .no-site = the web version was not found, so browsers cannot join; build it with `cargo xtask web`, or give its folder with `--site`
    .draining = Waiting for the running matches to end ({ $matches }). Another signal or Ctrl+C stops them now.
    .crashed = the server stopped because of an internal error
    .one-player = this mode is for one player, so it cannot be played online
    .online-modes = use `laberinto host bomberman`, with `--mode battle` or `--mode adventure`
    .other-server = `{ $flag }` is for a server on this computer, so it cannot go with `--server`
    .after-command = write it after the command
    .choose-one = leave out one of the two

## The page of a server that has no site

site-missing = This server has no web version
    .guest = You can still join with the desktop program. Run `laberinto join` with the link to this page.
    .host = To let browsers join, the host builds the web version with `cargo xtask web`, and gives its folder with `--site`.
