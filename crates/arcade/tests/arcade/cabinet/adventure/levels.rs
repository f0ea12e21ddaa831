//! A level that only the adventure can play is played as an adventure.

use laberinto_arcade::{PadButton, Storage};

use super::super::{Disk, KEYS};
use crate::levels::{level_file, with_level_folder};
use crate::support::SECOND;

/// One bomb at the start lights the beacon. A hedge and quicksand are decoys.
const BEACON: &str = "range = 1\n######\n#P!QG#\n# ####\n#  ###\n######";

#[test]
fn a_dropped_level_is_played_at_once_can_be_joined_and_wins_no_medal() {
    let disk = Disk::new();
    let mut visit = disk.menu();
    visit.open(level_file(BEACON));
    visit.wait(SECOND / 2);
    visit.click_on(1, PadButton::South);
    assert_eq!(visit.bombers().len(), 2);
    assert_eq!(visit.state()["mode"], "adventure");
    visit.tap("space");
    visit.hold("down");
    visit.wait_for("Congratulations!");
    assert_eq!(
        (disk.read("medals.json").unwrap(), disk.farthest()),
        (None, None)
    );
    visit.wait_for("Bomberman");
}

#[test]
fn a_level_of_the_story_that_lacks_its_door_is_still_refused() {
    let mut visit = Disk::new().menu();
    visit.tap("right enter");
    visit.open(level_file("######\n#P  1#\n######"));
    assert_eq!(visit.place(), "Bomberman");
    assert!(visit.says("no door"));
}

#[test]
fn such_a_file_is_among_the_levels_of_the_adventure() {
    let mut visit = with_level_folder(level_file(BEACON));
    visit.tap("right enter right");
    visit.choose(KEYS, "Levels");
    visit.tap("left enter enter");
    visit.wait_for_control();
    assert_eq!(visit.state()["mode"], "adventure");
}
