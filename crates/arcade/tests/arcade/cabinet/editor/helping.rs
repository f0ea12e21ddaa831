//! The editor's manual, and its warning of a bomber who is boxed in.

use super::{Author, ROOM};
use crate::support::{SECOND, Visit, choice};

#[test]
fn the_manual_opens_from_the_editor_and_leads_back_to_it() {
    let mut author = Author::editing(ROOM);
    for keys in ["h", "esc down down down down down down enter"] {
        author.tap(keys);
        assert!(author.place() == "Manual" && author.shows("Big dot"));
        author.tap("esc");
        assert_eq!(author.place(), "Editor");
    }
}

#[test]
fn a_bomber_who_cannot_hide_from_his_first_bomb_gets_a_warning() {
    for (key, top, bottom, is_boxed_in) in [
        ("", "#P*  X#", "#*    #", true),
        ("", "#P * X#", "#**   #", true),
        ("", "#P * X#", "#* ** #", false),
        ("", "#P  *X#", "#***  #", false),
        ("range = 2", "#P  *X#", "#***  #", true),
        ("wallpass = 1", "#P*  X#", "#*    #", false),
    ] {
        let wall = "#######";
        let level = choice("bomberman", &[key, wall, top, bottom, wall]);
        let mut visit = Visit::menu();
        visit.edit(&level, false);
        visit.wait(SECOND);
        visit.tap("left");
        let is_warned = visit.says("Walls shut in this player");
        assert_eq!(is_warned, is_boxed_in, "{key} {top} {bottom}");
    }
}
