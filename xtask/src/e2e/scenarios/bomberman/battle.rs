//! Two people at one keyboard fight a battle to its end.

use anyhow::Result;
use laberinto_media::picture::{Colour, Rect, palette};

use super::{PLAYING, START_PAGE, TRIM};
use crate::e2e::app::App;
use crate::e2e::rig::Rig;

/// The window's title in the lobby.
pub(super) const LOBBY: &str = "Lobby · Bomberman · Laberinto";
/// Its title over the winner's screen.
const OVER: &str = "Match over · Bomberman · Laberinto";
/// Each bomber has a corner to hide round.
const ARENA: &[&str] = &[
    "time = 9999",
    "range = 9",
    "detonator = 9",
    "#######",
    "#P   P#",
    "# ### #",
    "#  #  #",
    "#######",
];
/// The keys on the second card of the lobby.
const SECOND_KEYS: Rect = Rect::new(330, 136, 132, 28);
/// The clock over the arena.
pub(super) const CLOCK: Rect = Rect::new(210, 6, 84, 34);

/// One person's keys, and where the screen shows what comes of them.
struct Person {
    /// Lays a bomb.
    bomb: &'static str,
    /// Walks down.
    down: &'static str,
    /// Walks towards the middle.
    inwards: &'static str,
    /// Sets the bomb off.
    detonate: &'static str,
    /// The foot of the way down from his start.
    stairs: Rect,
    /// Where he hides.
    shelter: Rect,
    /// The rim of his row of the scoreboard, and its colour when he has won.
    rim: (Rect, Colour),
}

/// On the right of the keyboard, and of the arena.
const FIRST: Person = Person {
    bomb: "Return",
    down: "Down",
    inwards: "Left",
    detonate: "Shift_R",
    stairs: Rect::new(336, 250, 24, 16),
    shelter: Rect::new(278, 236, 14, 30),
    rim: (Rect::new(200, 207, 200, 1), palette::YELLOW),
};
/// On their left.
const SECOND: Person = Person {
    bomb: "space",
    down: "s",
    inwards: "d",
    detonate: "e",
    stairs: Rect::new(144, 250, 24, 16),
    shelter: Rect::new(212, 236, 14, 30),
    rim: (Rect::new(200, 143, 200, 1), palette::RED),
};

/// The first wins a round, and the second the three after it.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app =
        rig.laberinto("play bomberman --mode battle").level(ARENA).open()?;
    app.wait_for_caption(START_PAGE)?;
    app.press("Return")?;
    app.wait_for_caption(LOBBY)?;
    app.wait_until_still(SECOND_KEYS)?;
    app.press_and_watch("Tab", SECOND_KEYS)?;
    app.save("lobby")?;
    app.press("Return")?;
    app.wait_for_caption(PLAYING)?;
    for winner in [FIRST, SECOND, SECOND] {
        fight(&app, &winner)?;
        app.wait_for_colour(winner.rim.0, winner.rim.1)?;
        app.save("scoreboard")?;
    }
    fight(&app, &SECOND)?;
    app.wait_for_caption(OVER)?;
    app.save("winner")?;
    app.press("Return")?;
    app.wait_for_caption(LOBBY)
}

/// Waits for a round to begin. `winner` lays a bomb, hides and sets it off.
fn fight(app: &App, winner: &Person) -> Result<()> {
    app.wait_for_colour(TRIM, palette::GREEN)?;
    app.wait_for_change(CLOCK, &app.region(CLOCK)?)?;
    let empty = app.region(winner.shelter)?;
    app.press(winner.bomb)?;
    // Turning too soon would take him along the top, in his own bomb's way.
    let below = app.region(winner.stairs)?;
    app.hold(winner.down, || {
        app.wait_for_change(winner.stairs, &below)?;
        app.hold(winner.inwards, || app.wait_for_change(winner.shelter, &empty))
    })?;
    app.save("hiding")?;
    app.press(winner.detonate)
}
