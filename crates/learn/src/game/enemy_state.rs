//! The word for what an enemy looks to be doing. Python's `State` and the
//! agents' protocol give the same words, so none may change.

use laberinto_rules::Timer;
use laberinto_rules::bomberman::adventure::BossAction;
use laberinto_rules::pacman::Phase;
use laberinto_rules::tomjerry::Mood;

/// The state of a ghost, in either mode of Pac-Man.
pub fn of_ghost(phase: Phase, is_blue: bool) -> &'static str {
    match (phase.is_eyes(), is_blue) {
        (true, _) => "eyes",
        (false, true) => "blue",
        (false, false) => "normal",
    }
}

/// The state of Bomberman's enemies, which stand still while `freeze` runs.
pub fn of_monster(freeze: Timer) -> &'static str {
    if freeze.is_running() { "frozen" } else { "normal" }
}

/// The state of a boss of the adventure.
pub const fn of_boss(action: BossAction) -> &'static str {
    match action {
        BossAction::Casting => "casting",
        BossAction::Aiming => "aiming",
        BossAction::Charging => "charging",
        BossAction::Leaping => "leaping",
        BossAction::Burrowing => "burrowing",
        BossAction::Dazed => "dazed",
        _ => "resting",
    }
}

/// The state of a Tom.
pub const fn of_tom(mood: Mood) -> &'static str {
    match mood {
        Mood::Entering => "entering",
        Mood::Spotting => "spotting",
        Mood::Chasing => "chasing",
        Mood::Pouncing => "pouncing",
        Mood::Puzzled => "puzzled",
        _ => "prowling",
    }
}
