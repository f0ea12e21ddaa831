//! Files that were changed and then given a correct seal.

use super::*;
use crate::bomberman::Story;

/// A level as it is printed.
const LEVEL: [&str; 6] =
    ["name = A", "time = 9", "", "#####", "#P X#", "#####"];

/// Verifies a replay on [`LEVEL`] that was sealed again after a `change`.
fn resealed(change: impl FnOnce(&mut Contents)) -> Result<(), ReplayError> {
    let file = LEVEL.join("\n");
    let level = Level::read(file.as_bytes(), Story::LEGEND).unwrap().level;
    let setup = Setup::default().on(level);
    let mut replay =
        Replay::new(&setup, &Tape::new(&Story::new(&setup).unwrap()));
    assert_eq!(replay.0.level.as_deref().unwrap(), LEVEL);
    change(&mut replay.0);
    Replay::read(&replay.to_bytes())?.verify::<Story>().map(drop)
}

#[test]
fn only_the_versions_that_this_release_knows_are_played() {
    for (rules, result) in [
        (0, Err(ReplayError::Altered)),
        (1, Ok(())),
        (2, Ok(())),
        (3, Err(ReplayError::Newer)),
    ] {
        assert_eq!(resealed(|file| file.rules = rules), result, "{rules}");
    }
    assert_eq!(resealed(|file| file.version = 0), Err(ReplayError::Altered));
    assert_eq!(resealed(|file| file.format += "s"), Err(ReplayError::Altered));
}

#[test]
fn a_level_that_is_not_as_it_was_printed_is_refused() {
    for (line, text) in [
        (0, "A title"),
        (1, "TIME = 9"),
        (1, "time = 0"),
        (1, "colour = 9"),
        (3, "%%%%%"),
        (4, "#p x#"),
        (4, "#P.X#"),
        (4, "#PPX#"),
        (4, "#P X# "),
        (4, "#P  #"),
        (4, "#  X#"),
        (4, "#PñX"),
    ] {
        let result = resealed(|file| {
            file.level.as_mut().unwrap()[line] = text.to_owned();
        });
        assert_eq!(result, Err(ReplayError::Altered), "{text}");
    }
    let no_rows = resealed(|file| file.level = Some(Vec::new()));
    assert_eq!(no_rows, Err(ReplayError::Altered));
}
