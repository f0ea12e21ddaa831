//! Two people at one keyboard start the adventure, and each lays a bomb.

use anyhow::{Result, ensure};
use laberinto_media::picture::Rect;
use serde_json::json;

use super::continuing::OPENING;
use super::{PLAYING, START_PAGE};
use crate::e2e::rig::Rig;
use crate::e2e::stop::Stop;

/// The window's title on the map.
const MAP: &str = "Map · Bomberman · Laberinto";
/// The second player's label on the map.
const SECOND_LABEL: Rect = Rect::new(326, 32, 100, 11);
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
    for (key, area) in
        [("Tab", SECOND_LABEL), ("s", DIFFICULTY), ("a", DIFFICULTY)]
    {
        let before = app.wait_until_still(area)?;
        app.press(key)?;
        app.wait_for_change(area, &before)?;
    }
    app.save("map")?;
    app.press("space")?;
    app.wait_for_caption(OPENING)?;
    app.press("Return")?;
    app.wait_for_caption(PLAYING)?;
    // Only a clock that runs changes the panel this often.
    for _ in 0..4 {
        app.wait_for_change(TIME, &app.region(TIME)?)?;
    }
    app.press("Return")?;
    app.press("space")?;
    app.wait_for_change(TIME, &app.region(TIME)?)?;
    app.save("bombs")?;

    app.stop(Stop::INTERRUPT)?;
    app.wait_for_exit()?;
    let state = rig.json("replay game.replay --verify")?;
    let count = |name: &str| state[name].as_array().map(Vec::len);
    let seen = json!([state["difficulty"], count("players"), count("bombs")]);
    ensure!(seen == json!(["easy", 2, 2]), "the game ended as {state}");
    Ok(())
}
