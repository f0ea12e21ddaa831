//! A bomber kicks his bomb down a corridor, and punches it over a wall.

use anyhow::{Result, ensure};
use laberinto_media::picture::{Rect, palette};
use serde_json::json;

use super::battle::{CLOCK, LOBBY};
use super::{PLAYING, START_PAGE, TRIM};
use crate::e2e::rig::Rig;
use crate::e2e::stop::Stop;

/// The bomb has no fuse, and the rival is a bot that cannot move.
const ARENA: &[&str] = &[
    "kick = 1",
    "punch = 1",
    "detonator = 9",
    "time = 9999",
    "###########",
    "# P    #  #",
    "###########",
    "#####P#####",
    "###########",
];
/// The left half of the corridor's first cell.
const BEHIND: Rect = Rect::new(146, 176, 8, 12);
/// The corridor's last cell, where the kicked bomb stops.
const END: Rect = Rect::new(270, 176, 12, 12);
/// The cell where the punched bomb lands.
const TARGET: Rect = Rect::new(342, 176, 12, 12);

/// Plays with real keys, and reads from the replay where the bomb ended up.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let command = "play bomberman --mode battle --record game.replay";
    let app = rig.laberinto(command).level(ARENA).open()?;
    for caption in [START_PAGE, LOBBY] {
        app.wait_for_caption(caption)?;
        app.press("Return")?;
    }
    app.wait_for_caption(PLAYING)?;
    let wait_for_next_second =
        || app.wait_for_change(CLOCK, &app.region(CLOCK)?);
    app.wait_for_colour(TRIM, palette::GREEN)?;
    wait_for_next_second()?;

    let (behind, end) = (app.region(BEHIND)?, app.region(END)?);
    app.press("space")?;
    app.hold("Left", || app.wait_for_change(BEHIND, &behind))?;
    app.hold("Right", || {
        app.wait_for_change(END, &end)?;
        app.save("kicked")?;
        // He needs one second to follow the bomb.
        (0..3).try_for_each(|_| wait_for_next_second())
    })?;
    let target = app.region(TARGET)?;
    app.press("d")?;
    app.wait_for_change(TARGET, &target)?;
    app.save("punched")?;
    (0..2).try_for_each(|_| wait_for_next_second())?;
    app.save("landed")?;

    app.stop(Stop::INTERRUPT)?;
    app.wait_for_exit()?;
    let state = rig.json("replay game.replay --verify")?;
    let (bomber, bomb) = (&state["players"][0], &state["bombs"][0]);
    let seen = json!([bomber["x"], bomb["x"], bomb["state"]]);
    ensure!(seen == json!([5, 9, "resting"]), "the game ended as {state}");
    Ok(())
}
