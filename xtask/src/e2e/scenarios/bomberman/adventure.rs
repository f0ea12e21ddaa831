//! Two people at one keyboard start the adventure, and each lays a bomb.

use std::fs;

use anyhow::{Result, ensure};
use laberinto_media::picture::{Rect, palette};
use serde_json::Value;

use super::continuing::OPENING;
use super::{PLAYING, START_PAGE, TRIM};
use crate::e2e::rig::Rig;
use crate::e2e::stop::Stop;

/// The window's title on the map.
const MAP: &str = "Map · Bomberman · Laberinto";
/// The row of the difficulty.
const DIFFICULTY: Rect = Rect::new(540, 298, 88, 17);
/// The seconds on the panel.
const TIME: Rect = Rect::new(188, 17, 49, 24);

/// Plays with real keys, and reads from the replay what each person did.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = rig.laberinto("play bomberman --record game.replay").open()?;
    app.wait_for_caption(START_PAGE)?;
    app.press("Right")?;
    app.press("Return")?;
    app.wait_for_caption(MAP)?;
    // The second person joins, and makes the game easy with his own keys.
    app.press("Tab")?;
    for key in ["s", "a"] {
        let before = app.wait_until_still(DIFFICULTY)?;
        app.press(key)?;
        app.wait_for_change(DIFFICULTY, &before)?;
    }
    app.save("map")?;
    app.press("space")?;
    app.wait_for_caption(OPENING)?;
    app.press("Return")?;
    app.wait_for_caption(PLAYING)?;
    app.wait_for_colour(TRIM, palette::GREEN)?;
    let wait_for_next_second = || app.wait_for_change(TIME, &app.region(TIME)?);
    (0..2).try_for_each(|_| wait_for_next_second())?;
    app.press("Return")?;
    app.press("space")?;
    wait_for_next_second()?;
    app.save("bombs")?;

    app.stop(Stop::INTERRUPT)?;
    app.wait_for_exit()?;
    let state = rig.json("replay game.replay --verify")?;
    ensure!(state["difficulty"] == "easy", "the game ended as {state}");
    let replay: Value =
        serde_json::from_slice(&fs::read(rig.path("game.replay"))?)?;
    let inputs = replay["inputs"].as_array().into_iter().flatten();
    let bombs = inputs
        .filter_map(Value::as_str)
        .map(|track| track.matches('b').count());
    ensure!(bombs.eq([1, 1]), "the inputs were {}", replay["inputs"]);
    Ok(())
}
