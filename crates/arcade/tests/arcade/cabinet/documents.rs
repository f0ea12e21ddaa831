//! A frame's document has all that its canvas has, and a finger can work it.

use std::rc::Rc;

use laberinto_arcade::{App, PadEvent, TOUCH_PAD};
use laberinto_media::picture::Rect;
use laberinto_views::keys::Tap;
use laberinto_views::paint::{Content, Node, Region};

use super::hints::scenes::{SCENES, play};
use super::{Disk, ranked};
use crate::support::{SECOND, Visit};

/// The default options.
const DEFAULTS: &str = r#"{"version": 1}"#;

impl Visit {
    /// The same visit, on a phone.
    pub(super) fn on_phone(mut self) -> Self {
        self.set_described(true);
        self.prefer_pad(TOUCH_PAD);
        self
    }

    /// Every node of a new frame.
    fn nodes(&mut self) -> Vec<Node> {
        self.draw();
        self.document().unwrap().walk().into_iter().cloned().collect()
    }

    /// The text of each of those that has any.
    pub(super) fn node_texts(&mut self) -> Vec<String> {
        let text = |node: Node| match node.content {
            Content::Text(text, ..)
            | Content::Key(text)
            | Content::Field { text, .. } => Some(text),
            _ => None,
        };
        self.nodes().into_iter().filter_map(text).collect()
    }

    /// The names of the buttons in the bar of a new frame.
    fn bar(&mut self) -> Vec<String> {
        self.draw();
        let nodes = self.document().unwrap().nodes(Region::Bar).iter();
        let buttons =
            nodes.flat_map(Node::walk).filter(|one| one.tap().is_some());
        buttons.map(|button| button.name().unwrap().to_owned()).collect()
    }

    /// Taps the button called `name`, with a finger at `x`.
    #[track_caller]
    pub(super) fn choose_named(&mut self, name: &str, x: i32) {
        let nodes = self.nodes();
        let mut named = nodes.iter().filter(|node| node.name() == Some(name));
        App::choose(self, named.find_map(Node::tap).expect(name), x, 500);
    }
}

/// On a phone, at the ending of a lost game that has earned a place. A thumb
/// was tapping at 300 when it ended.
fn lost_by_thumb(disk: &Rc<Disk>) -> Visit {
    let mut visit = disk.launch(|_| {});
    play(&mut visit, "enter enter");
    let mut visit = visit.on_phone();
    visit.wait_until(|visit| {
        visit.record_finger(300, 500);
        visit.place() == "Game over"
    });
    visit
}

/// The same, a little later, when the name is asked for.
fn asked_for_name(disk: &Rc<Disk>) -> Visit {
    let mut visit = lost_by_thumb(disk);
    visit.wait_for("Your name");
    visit
}

#[test]
fn every_word_and_choice_of_a_menu_is_in_its_document() {
    // A table in a document has no headings, and no empty places.
    let is_of_table = |word: &str| {
        ["Name", "Score", "Level", "Date"].contains(&word)
            || word.parse::<u8>().is_ok()
    };
    for scene in SCENES {
        let mut visit = scene.open(DEFAULTS);
        visit.draw();
        let (mut writings, targets) =
            (visit.writings().to_vec(), visit.targets());
        // The canvas also shows the top of a game that is under the menu.
        if matches!(scene.0, "Pause" | "Confirm" | "Ending" | "NameEntry") {
            writings.retain(|line| line.area.y >= 48);
        }
        visit.set_described(true);
        let (mut nodes, mut text) =
            (visit.nodes(), visit.node_texts().join(" "));
        // The gallery's cards and a card's details are two documents.
        if scene.0 == "Gallery" {
            visit.tap(if scene.1 == "Levels" { "enter" } else { "esc" });
            nodes.extend(visit.nodes());
            text += &visit.node_texts().join(" ");
        }
        if visit.document().unwrap().shows_game {
            continue;
        }
        let has_table = matches!(scene.0, "TopTen" | "NameEntry");
        for word in writings.iter().flat_map(|line| line.text.split(' ')) {
            let is_there = text.contains(word.trim_end_matches('…'));
            assert!(
                is_there || has_table && is_of_table(word),
                "{word} of {}",
                scene.0
            );
        }
        let has_choice = |index| {
            nodes.iter().any(|node| match node.content {
                Content::Button(Tap::Choice(own, _))
                | Content::Slider { choice: own, .. } => own == index,
                _ => false,
            })
        };
        // The bar has its own Back or Map, and Tab is for a keyboard.
        let is_exempt = |area: Rect| {
            let mut on_it = writings
                .iter()
                .filter(|line| area.contains(line.area.x, line.area.y));
            on_it.any(|line| {
                ["Back", "Map", "Tab"].contains(&line.text.as_str())
            })
        };
        for (area, tap) in targets {
            if let Tap::Choice(index, _) = tap {
                assert!(
                    has_choice(index) || is_exempt(area),
                    "{tap:?} of {}",
                    scene.0
                );
            }
        }
    }
}

#[test]
fn a_finger_can_leave_every_screen_and_each_button_of_its_bar_works() {
    // A game has the touch pad's own button for that.
    let games = ["Playing", "Testing"];
    for scene in SCENES.iter().filter(|scene| !games.contains(&scene.1)) {
        let open = || scene.open(DEFAULTS).on_phone();
        let look = |mut visit: Visit| {
            visit.wait(scene.delay());
            (visit.node_texts(), visit.pixels())
        };
        let (bar, before) = (open().bar(), look(open()));
        let mut can_leave = false;
        for name in bar.iter().filter(|&name| name != "Restore all") {
            let mut visit = open();
            visit.choose_named(name, 0);
            let has_left = visit.place() != scene.1;
            let has_changed = has_left || look(visit) != before;
            assert!(has_changed, "{name} of {}", scene.0);
            can_leave |= has_left;
        }
        assert!(can_leave, "{} has only {bar:?}", scene.0);
    }
}

#[test]
fn the_bar_begins_with_back_and_offers_nothing_twice() {
    let mut visit = Disk::new().start_page(ranked("pacman")).on_phone();
    assert_eq!(visit.bar(), ["Back", "Top 10", "Manual", "Options"]);
    let mut visit = lost_by_thumb(&Disk::new());
    assert_eq!(visit.bar(), ["Add your name", "Play again", "Leave"]);
}

#[test]
fn a_finger_is_offered_no_button_of_the_bar_again_as_a_row() {
    for scene in SCENES {
        let mut visit = scene.open(DEFAULTS).on_phone();
        let bar = visit.bar();
        let body = visit.document().unwrap().nodes(Region::Body).iter();
        let buttons =
            body.flat_map(Node::walk).filter(|one| one.tap().is_some());
        for name in buttons.filter_map(Node::name) {
            assert!(!bar.contains(&name.into()), "{name} of {}", scene.0);
        }
    }
}

#[test]
fn keys_are_named_for_a_keyboard_and_not_for_a_finger() {
    let mut visit = Visit::menu().on_phone();
    visit.choose_named("Options", 0);
    assert!(!visit.node_texts().contains(&"Accept".into()));
    visit.tap("down");
    assert!(
        visit.node_texts().windows(2).any(|two| two == ["Enter", "Accept"])
    );
}

#[test]
fn a_thumb_that_was_playing_presses_no_button_that_appears_under_it() {
    let mut visit = lost_by_thumb(&Disk::new());
    for x in [310, 290, 320] {
        visit.wait(20);
        visit.choose_named("Leave", x);
        assert_eq!(visit.place(), "Game over");
    }
    visit.choose_named("Add your name", 100);
    assert_eq!(visit.place(), "Your name");
}

#[test]
fn the_field_holds_what_a_name_can_and_done_saves_it() {
    let disk = Disk::new();
    let mut visit = asked_for_name(&disk);
    visit.set_text(" <b>Inés</b> García");
    assert!(visit.node_texts().contains(&"<b>Inés</b> ".into()));
    visit.set_text("Jose\u{301}");
    visit.choose_named("Done", 0);
    assert_eq!(disk.json("scores.json")["scores"][0]["name"], "José");
}

#[test]
fn the_enter_that_opened_the_field_does_not_also_close_it() {
    let mut visit = lost_by_thumb(&Disk::new());
    visit.wait(SECOND);
    visit.tap("enter");
    visit.submit_text();
    assert_eq!(visit.place(), "Your name");
    visit.wait(SECOND);
    visit.submit_text();
    assert_eq!(visit.place(), "Pac-Man");
}

#[test]
fn a_gamepad_gets_the_board_of_letters_and_a_finger_does_not() {
    let mut visit = asked_for_name(&Disk::new());
    assert!(!visit.node_texts().contains(&"Ñ".into()));
    visit.prefer_pad(0);
    assert!(visit.node_texts().contains(&"Ñ".into()));
}

#[test]
fn a_slider_of_the_document_sets_its_option() {
    let mut visit = Visit::menu().on_phone();
    visit.choose_named("Options", 0);
    let slider = |node: Node| match node.content {
        Content::Slider { choice, value, max } => Some((choice, value, max)),
        _ => None,
    };
    let (choice, ..) = visit.nodes().into_iter().find_map(slider).unwrap();
    visit.set_slider(choice, 3, 10);
    assert_eq!(visit.value("Music"), "30%");
    assert_eq!(
        visit.nodes().into_iter().find_map(slider),
        Some((choice, 3, 10))
    );
}

#[test]
fn a_notice_is_whole_in_the_document_and_a_tap_closes_it() {
    let mut visit = Visit::menu().on_phone();
    let long = "A very long warning. ".repeat(40);
    visit.warn(long.clone());
    visit.warn("The next one.".into());
    visit.choose_named(&long, 0);
    assert!(visit.node_texts().contains(&"The next one.".into()));
    assert_eq!(visit.place(), "Laberinto");
}

#[test]
fn a_resumed_game_waits_a_moment_for_the_thumb_unless_it_is_there() {
    let mut visit = Visit::playing(ranked("pacman")).on_phone();
    let resume = |visit: &mut Visit| {
        visit.tap("p");
        visit.prefer_pad(TOUCH_PAD);
        visit.choose_named("Resume", 0);
        visit.replay()
    };
    let before = resume(&mut visit);
    visit.wait(SECOND / 2);
    assert_eq!(visit.replay(), before);
    visit.wait(SECOND);
    assert_ne!(visit.replay(), before);

    let before = resume(&mut visit);
    visit.pad(TOUCH_PAD, PadEvent::StickAcross(-1.0));
    visit.wait(1);
    assert_ne!(visit.replay(), before);
}

#[test]
fn a_double_tap_does_not_answer_the_question_that_it_opens() {
    let mut visit = Visit::playing(ranked("bomberman"));
    visit.tap("p");
    let mut visit = visit.on_phone();
    visit.choose_named("Restart", 100);
    visit.wait(10);
    visit.choose_named("Yes", 110);
    assert_eq!(visit.place(), "Are you sure?");
    visit.wait(10);
    visit.choose_named("Yes", 110);
    assert_eq!(visit.place(), "Playing");
}

#[test]
fn a_finger_is_asked_before_it_restarts_or_ends_any_game() {
    for (game, row, after) in [
        ("pacman", "Restart", "Playing"),
        ("tomjerry", "Restart", "Playing"),
        ("tomjerry", "End the game", "Laberinto"),
    ] {
        let mut visit = Visit::menu();
        play(
            &mut visit,
            if game == "pacman" { "enter enter" } else { "left enter enter" },
        );
        visit.tap("p");
        let mut visit = visit.on_phone();
        visit.choose_named(row, 0);
        assert_eq!(visit.place(), "Are you sure?");
        visit.choose_named("Yes", 200);
        assert_eq!(visit.place(), after);
    }
}

#[test]
fn down_goes_through_the_stacked_posters_before_it_leaves_them() {
    let mut visit = Visit::menu().on_phone();
    visit.tap("down down up enter");
    assert_eq!(visit.place(), "Bomberman");
    visit.tap("esc down down enter");
    assert_eq!(visit.place(), "Top 10");
}
