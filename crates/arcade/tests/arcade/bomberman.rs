//! How Bomberman looks and sounds, and the small levels that show it.

mod board;
mod keys;
mod panel;
mod sound;
mod story;
mod worlds;

use laberinto_arcade::{Choice, Language, Title};
use laberinto_rules::Setup;

use crate::support::{self, Visit};

/// Room to walk, no enemy, and a door that no bomb at the start reaches.
const QUIET: &str = "#P      X#";
/// A range tile to the left, and shelter to the right.
const TILE: &str = "#RP    X#";
/// The door to the left, and shelter to the right.
const DOOR: &str = "#XP    #";
/// Lays a bomb and walks two cells right, up to the tick of the explosion.
const BOMB_AND_HIDE: &str = "space right:30 wait:90";
/// After that, waits for the flames and walks into the cell that they bared.
const GO_BACK: &str = "wait:30 left:38";

/// The level whose one `row` lies between two walls, with `settings` such as
/// `bombs=2 range=3`.
fn choice(settings: &str, row: &str) -> Choice {
    let wall = "#".repeat(row.len());
    let mut lines: Vec<&str> = settings.split_whitespace().collect();
    lines.extend([wall.as_str(), row, wall.as_str()]);
    support::choice("bomberman", &lines)
}

/// The story, from `stage`.
fn story(stage: u32) -> Choice {
    let title = Title::named("bomberman").unwrap();
    let mut setup = Setup::default();
    setup.stage = stage;
    Choice::new(title, &title.modes()[0], setup).unwrap()
}

fn playing(settings: &str, row: &str) -> Visit {
    Visit::playing(choice(settings, row))
}

/// On the card of the first stage.
fn starting(choice: Choice, language: Language) -> Visit {
    let mut visit = Visit::start_page(choice, language);
    visit.tap("enter");
    visit.skip_opening();
    visit
}

/// Plays a `script` such as `space right:20 wait:100`, and returns what the
/// speaker gave meanwhile.
fn play(visit: &mut Visit, script: &str) -> Vec<f32> {
    let mut samples = Vec::new();
    for step in script.split_whitespace() {
        let (key, ticks) = step.split_once(':').unwrap_or((step, "1"));
        for _ in 0..ticks.parse().unwrap() {
            visit.tap(if key == "wait" { "" } else { key });
            samples.extend(visit.listen(1));
        }
    }
    samples
}

/// The `count` lines that are written after `label`, parted by ` | `.
#[track_caller]
fn after(visit: &mut Visit, label: &str, count: usize) -> String {
    let lines = visit.lines();
    let place = lines.iter().position(|line| line == label).expect(label);
    lines[place + 1..][..count].join(" | ")
}

/// What the panel reads under `label`.
#[track_caller]
fn dial(visit: &mut Visit, label: &str) -> String {
    after(visit, label, 1)
}
