//! Plays the real story with real keys, however slow the machine is.
//!
//! The game stays paused, and F4 plays one tick at a time with the arrows that
//! the bot would hold. A button works only in a running game, so the game is
//! resumed for a moment to press one. Pausing it again saves it, and the saved
//! game tells the bot what has happened meanwhile.

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};
use laberinto_bots::{BombermanBot, Bot};
use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::Story;
use laberinto_rules::replay::Replay;
use laberinto_rules::{Button, Game, Input, Outcome};
use serde_json::Value;

use crate::e2e::app::App;
use crate::e2e::rig::Rig;

/// Each button's default key, by its X name.
const BUTTONS: [(Button, &str); 6] = [
    (Button::Bomb, "space"),
    (Button::Detonate, "d"),
    (Button::Freeze, "1"),
    (Button::Shield, "2"),
    (Button::Detonator, "3"),
    (Button::Mega, "4"),
];
/// The most ticks that are planned from one saved game.
const MAX_PLAN_TICKS: usize = 600;

/// The only saved game, at its last tick.
pub(super) fn saved_story(rig: &Rig) -> Result<Story> {
    let file: Value =
        serde_json::from_slice(&fs::read(rig.path("data/games.json"))?)?;
    ensure!(file["games"][1].is_null(), "more than one saved game");
    last_state(file["games"][0]["replay"].to_string().as_bytes())
}

/// The state at the end of a story's `replay`.
pub(super) fn last_state(replay: &[u8]) -> Result<Story> {
    let (_, tape) = Replay::read(replay)?.verify::<Story>()?;
    Ok(tape.seek(tape.ticks()))
}

/// Waits until the saved game has reached `tick`, and returns it.
pub(super) fn wait_for_save(rig: &Rig, app: &App, tick: u32) -> Result<Story> {
    app.wait_for(&format!("a saved game at tick {tick}"), || {
        Ok(saved_story(rig).is_ok_and(|story| story.status().tick >= tick))
    })?;
    saved_story(rig)
}

/// Plays a running story until `stage`, and leaves it paused there.
pub(super) fn play_until(rig: &Rig, app: &App, stage: u32) -> Result<()> {
    // The debug view hides the pause menu, which the arrows would move.
    app.run_keys("key p F3")?;
    let mut story = wait_for_save(rig, app, 1)?;
    while story.status().stage < stage {
        let (steps, buttons) = plan(&mut story, stage);
        ensure!(story.status().outcome == Outcome::Playing, "the bot lost");
        let script = script(&steps, &buttons).context("writing the keys")?;
        app.run_keys(&script)?;
        story = wait_for_save(rig, app, story.status().tick)?;
    }
    app.press("F3")
}

/// Lets the bot play `story` for at least one tick, until it reaches `stage` or
/// wants to press a button. Returns its moves, and the keys of those buttons.
fn plan(story: &mut Story, stage: u32) -> (Vec<Input>, Vec<&'static str>) {
    let (mut bot, mut steps) = (BombermanBot::default(), Vec::new());
    while steps.len() < MAX_PLAN_TICKS && story.status().stage < stage {
        let input = bot.choose(&story.sight());
        let pressed = BUTTONS.iter().filter(|button| input.presses(button.0));
        let keys: Vec<&str> = pressed.map(|button| button.1).collect();
        if !keys.is_empty() && !steps.is_empty() {
            return (steps, keys);
        }
        let step = if keys.is_empty() { input } else { Input::NONE };
        story.step(&[step]);
        steps.push(step);
    }
    (steps, Vec::new())
}

/// The `xdotool` script that plays `steps` in a paused game, presses `buttons`
/// in the running game, and pauses it again.
fn script(
    steps: &[Input],
    buttons: &[&str],
) -> Result<String, std::fmt::Error> {
    let mut script = String::new();
    for run in steps.chunk_by(Input::eq) {
        let mut held: Vec<Direction> = run[0].directions().collect();
        held.reverse();
        for direction in &held {
            write!(script, "keydown --delay 1 {direction:?} ")?;
        }
        write!(script, "key --delay 1 {} ", "F4 ".repeat(run.len()))?;
        for direction in &held {
            write!(script, "keyup --delay 1 {direction:?} ")?;
        }
    }
    write!(script, "key --delay 1 p {} sleep 0.03 key p", buttons.join(" "))?;
    Ok(script)
}
