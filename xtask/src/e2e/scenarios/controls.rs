//! Held keys, drags and second keys, with a real keyboard and mouse.

use anyhow::{Result, ensure};
use laberinto_media::picture::{Rect, palette};

use crate::e2e::app::App;
use crate::e2e::picture::SCREEN;
use crate::e2e::rig::Rig;

/// A row of pixels inside the music's slider, one for each percent.
const MUSIC: Rect = Rect::new(391, 109, 100, 1);
/// A row of pixels along a replay's time bar.
const TIME_BAR: Rect = Rect::new(0, 341, 640, 1);
/// The box of the first action's second key.
const SECOND_KEY: Rect = Rect::new(249, 86, 58, 19);

/// Drags the music's slider, and then empties it with a held key.
pub(super) fn slider(rig: &Rig) -> Result<()> {
    let app = options(rig)?;
    app.move_mouse(MUSIC.x + 70, MUSIC.y)?;
    app.hold_mouse(|| {
        wait_for_music(&app, 70)?;
        app.move_mouse(MUSIC.x + 30, MUSIC.y + 60)?;
        wait_for_music(&app, 30)
    })?;
    // Had the release been missed, this would raise the volume to 100%.
    app.move_mouse(MUSIC.right(), MUSIC.y)?;
    app.wait_until_still(MUSIC)?;
    wait_for_music(&app, 30)?;
    app.save("dragged")?;
    app.hold("a", || wait_for_music(&app, 0))
}

/// Brings a replay's hidden time bar back with the mouse, and drags it.
pub(super) fn time_bar(rig: &Rig) -> Result<()> {
    let path = rig.save_file("long.replay", b"")?;
    let sim = rig.laberinto("sim tomjerry --ticks 36000 --record").file(&path);
    let sim = sim.level(&["#####", "#P .#", "#####"]).finish()?;
    ensure!(sim.status == Some(0), "expected status 0, not {sim:?}");

    let app = rig.laberinto("replay").file(&path).open()?;
    let after = |x| Rect { x, width: TIME_BAR.width - x, ..TIME_BAR };
    app.wait_for_caption("Replay · Tom & Jerry · Laberinto")?;
    app.wait_for("the bar to hide", || {
        let bar = app.region(after(320))?;
        Ok(bar.pixels().iter().any(|&pixel| pixel != palette::SLATE.0))
    })?;
    app.move_mouse(500, TIME_BAR.y)?;
    app.wait_for_colour(after(320), palette::SLATE)?;
    app.hold_mouse(|| {
        app.wait_for_colour(Rect { width: 498, ..TIME_BAR }, palette::YELLOW)?;
        app.move_mouse(200, 100)?;
        app.wait_for_colour(after(206), palette::SLATE)?;
        app.wait_for_colour(Rect { width: 198, ..TIME_BAR }, palette::YELLOW)?;
        app.save("dragged")
    })
}

/// Gives Up another second key with the mouse, and then uses it in the options.
pub(super) fn rebinding(rig: &Rig) -> Result<()> {
    let app = options(rig)?;
    for key in ["w", "w", "w", "w", "Return"] {
        app.press(key)?;
    }
    app.wait_for_caption("Teclado · Laberinto")?;
    app.wait_until_still(SCREEN)?;
    app.save("keyboard")?;
    app.click(SECOND_KEY.centre())?;
    app.press("i")?;
    app.press("Escape")?;
    for key in ["i"; 7].into_iter().chain(["Left"]) {
        app.press(key)?;
    }
    wait_for_music(&app, 90)
}

/// Opens the options from the menu, in Spanish, whose texts are the longer.
fn options<'a>(rig: &'a Rig) -> Result<App<'a>> {
    let app = rig.laberinto("--lang es").open()?;
    for key in ["s", "d", "Return"] {
        app.press(key)?;
    }
    app.wait_for_caption("Opciones · Laberinto")?;
    wait_for_music(&app, 100)?;
    Ok(app)
}

/// Waits for the music's slider to be filled to this `percent`.
fn wait_for_music(app: &App, percent: usize) -> Result<()> {
    app.wait_for(&format!("the music at {percent}%"), || {
        let bar = app.region(MUSIC)?;
        let lit =
            bar.pixels().iter().filter(|&&pixel| pixel == palette::YELLOW.0);
        Ok(lit.count() == percent)
    })
}
