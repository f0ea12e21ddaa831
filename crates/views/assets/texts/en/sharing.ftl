# Levels that are shared as links and codes.

sharing = Share the level
    .text = Choose Share in Levels or in the editor, and send a code or a link.
    .send = Send with an app
    .copy-link = Copy the link
    .copy-code = Copy the code
    .save = Save as a file
    .qr-code = QR code of the link to the level
    .about-link = The whole level is inside the link.
    .about-code = A friend can paste this code into the game.
    .long = It is too long for some chats. Send it as a file.
    .built-in = Everybody who has the game has this board. Choose another level to share.
    .copied = Copied. You can now paste it into a message.
    .not-copied = The clipboard cannot be used here. Choose “Save as a file”, and send that file.
    .saved = Saved as { $file }
    .enter = Open a link or a code
    .enter-ask = Paste the link or the code of a level.
    .enter-example = A code begins with LBRNT. You can paste the whole message.
    .paste = Paste
    .nothing-to-paste = The clipboard has no text. Copy the link or the code first.
    .no-clipboard = The clipboard cannot be read. Save the link in a text file, and open that file.
    .paste-refused = This browser does not let the game read the clipboard. Press Ctrl+V, or paste into the box.

no-qr-code =
    .too-long = This level is too large for a QR code that a phone could read. The link still works.
    .no-site = A link and its QR code need a website that runs Laberinto. Choose one, or share the code.

## The website that the desktop's links lead to

site = Website for links
    .none = None
    .note = The links to your levels open on this website. Without one, you share codes.
    .choose = Choose a website
    .change = Change the website
    .ask = Enter the address of a website that runs Laberinto.
    .example = For example, example.org/laberinto. Leave it empty to share codes only.

bad-site =
    .scheme = The address must begin with https:// or http://.
    .host = That is not the address of a website. An example is example.org/laberinto.
    .space = An address cannot have spaces.
    .character = An address cannot have “{ $character }”. Copy it from the browser's address bar.
    .too-long = That address is too long.

## A level that has come in a link

offer = Shared level
    .play = Play
    .continue = Continue your game
    .share = Share
    .later = Not now
    .kept = “{ $name }” is now among your { $game } levels.
    .known = “{ $name }” is already among your { $game } levels.
    .not-kept = You can play this level, but it could not be saved: { $reason }.

bad-code =
    .missing = There is no link or code of a level in that text. A code begins with LBRNT.
    .cut = The level's link or code is incomplete. Copy all of it, or ask for it as a file.
    .damaged = The level's link or code is damaged: some characters are wrong or missing. Ask for it again.
    .newer = The level was shared from a newer version of Laberinto. Update the game to open it.
    .too-large = The link or code is too large. No level has more than 512 × 512 cells.
    .unplayable = The link or code is whole, but its level is not valid. It may need a newer version of Laberinto.
