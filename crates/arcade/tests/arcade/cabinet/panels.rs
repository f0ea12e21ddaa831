//! What a game gives a small screen: its panel and store as a document, and the
//! place of its board.

use laberinto_arcade::{BoardView, Choice, Language, TOUCH_PAD, Title};
use laberinto_rules::Setup;
use laberinto_views::paint::{Content, Node, Region};

use super::pads::bomberman;
use super::{Disk, KEYS, ranked};
use crate::support::{SECOND, Visit};

impl Visit {
    /// The nodes of `region` on the present frame.
    fn region(&mut self, region: Region) -> Vec<Node> {
        self.draw();
        self.document().unwrap().nodes(region).to_vec()
    }

    /// The texts of `region` on the present frame, with spaces between them.
    fn words_in(&mut self, region: Region) -> String {
        let text = |node: &Node| match &node.content {
            Content::Text(text, ..) => Some(text.clone()),
            _ => None,
        };
        let nodes = self.region(region);
        let texts = nodes.iter().flat_map(Node::walk).filter_map(text);
        texts.collect::<Vec<_>>().join(" ")
    }
}

/// The second mode of `game`.
fn second_mode(game: &str) -> Choice {
    let title = Title::named(game).unwrap();
    Choice::new(title, &title.modes()[1], Setup::default()).unwrap()
}

/// In a battle, after these `keys` were pressed in its lobby.
fn battle(keys: &str) -> Visit {
    let mut visit =
        Visit::start_page(second_mode("bomberman"), Language::English);
    visit.tap("enter");
    visit.tap(keys);
    visit.wait_for_control();
    visit.on_phone()
}

#[test]
fn each_panel_has_all_its_values_and_no_hints_for_a_finger() {
    let panels = [
        (ranked("pacman"), "Score 0 Lives ×1 "),
        (second_mode("pacman"), "Score 0 Lives ×3 Best 0 Level 1"),
        (ranked("tomjerry"), "Score 0 Level 1 Lives ×3 100 to level 2"),
        (ranked("bomberman"), "Lives 3 Score 0 Time 180 Stage 1 Enemies "),
    ];
    for (choice, start) in panels {
        let words = Visit::playing(choice).on_phone().words_in(Region::Panel);
        assert!(
            words.starts_with(start) && !words.contains("Pause"),
            "{words}"
        );
    }
    let words = bomberman().on_phone().words_in(Region::Panel);
    assert!(
        words.ends_with("Bombs 1/1 Range 1 Speed 1 Wall-pass No"),
        "{words}"
    );
    let mut visit = battle("enter");
    assert_eq!(visit.words_in(Region::Panel), "Round 1 First to 3 wins 2:00");
    assert_eq!(visit.region(Region::Store).len(), 4);
}

#[test]
fn a_tap_on_a_capsule_uses_it_and_the_store_shows_that() {
    let states = [
        "Freeze ×0 10 s",
        "Shield ×0 10 s",
        "Detonator ×1 Armed",
        "Mega bomb ×1 Armed",
    ];
    for (index, state) in states.into_iter().enumerate() {
        let mut visit = bomberman().on_phone();
        let tap = visit.region(Region::Store)[index].tap().unwrap();
        (*visit).choose(tap, 0, 0);
        visit.tick();
        let words = visit.words_in(Region::Store);
        assert!(words.contains(state), "{words}");
        assert!(visit.region(Region::Store)[index].is_chosen);
    }
}

#[test]
fn a_click_on_a_shelf_of_the_canvas_uses_its_capsule() {
    let mut visit = bomberman();
    visit.draw();
    let (x, y) =
        visit.find(|line| line.text == "Shield").unwrap().area.centre();
    (*visit).click(x, y);
    visit.tick();
    assert!(visit.shows("10 s"));
}

#[test]
fn a_stage_card_and_the_ready_sign_are_text() {
    let mut visit = Disk::new().start_page(ranked("bomberman"));
    visit.tap("enter");
    visit.skip_opening();
    let mut visit = visit.on_phone();
    visit.tick();
    let card = visit.words_in(Region::Card);
    assert!(card.starts_with("Stage 1 The garden ×3"), "{card}");
    assert!(card.ends_with("Continue") && visit.playfield().is_none());

    let mut visit = Disk::new().start_page(ranked("pacman"));
    visit.tap("enter");
    let sign = visit.on_phone().words_in(Region::News);
    assert_eq!(sign, "Ready! Swipe on the board, or use the cross.");
}

#[test]
fn the_playfield_has_the_board_the_player_and_the_enemies() {
    let games = ["pacman", "bomberman", "tomjerry"].map(ranked);
    for choice in games.into_iter().chain([second_mode("pacman")]) {
        let mut visit = Visit::playing(choice).on_phone();
        visit.draw();
        let field = visit.playfield().unwrap();
        let (x, y) = field.hero.unwrap();
        assert!(field.area.contains(x, y) && field.area.y >= 20, "{field:?}");
        assert!(field.dangers.len() >= 2, "{field:?}");
    }
}

#[test]
fn a_small_board_is_not_followed_since_it_is_enlarged_already() {
    let mut visit = bomberman().on_phone();
    visit.draw();
    assert_eq!(visit.playfield().unwrap().hero, None);
}

#[test]
fn a_battle_is_followed_only_for_one_person() {
    for (keys, is_followed) in [("enter", true), ("tab enter", false)] {
        let mut visit = battle(keys);
        visit.draw();
        assert_eq!(visit.playfield().unwrap().hero.is_some(), is_followed);
    }
}

#[test]
fn the_view_is_an_option_only_on_a_small_screen_and_is_saved() {
    let disk = Disk::new();
    let mut visit = disk.menu();
    visit.choose(KEYS, "Options");
    assert!(!visit.shows("View"));
    visit.tap("esc");
    visit.set_described(true);
    visit.tap("enter");
    visit.point_at(KEYS, "View");
    assert_eq!(visit.board_view(), BoardView::Automatic);
    visit.tap("enter");
    assert!(visit.words_in(Region::Body).contains("View Whole board"));
    visit.tap("enter");
    visit.wait(SECOND);
    visit.shut_down();
    assert_eq!(disk.json("options.json")["version"], 1);
    assert_eq!(disk.menu().board_view(), BoardView::Close);
}

#[test]
fn on_a_phone_no_manual_speaks_of_the_keyboard() {
    let words = [
        (Language::English, ["a key", "'s key", "Keys", "keyboard"]),
        (Language::Spanish, ["tecla", "Tecla", "Enter", "Esc "]),
    ];
    for (language, words) in words {
        for &title in Title::all() {
            for mode in title.modes() {
                let choice = Choice::new(title, mode, Setup::default());
                let mut visit = Visit::start_page(choice.unwrap(), language);
                visit.tap("h");
                visit.set_described(true);
                for _ in 0..8 {
                    visit.tap("right");
                    visit.prefer_pad(TOUCH_PAD);
                    let page = visit.words_in(Region::Body);
                    let has = |word: &&str| page.contains(word);
                    assert!(
                        !page.is_empty() && !words.iter().any(has),
                        "{page}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_score_stays_above_the_menus_of_a_game() {
    let mut visit = Visit::playing(ranked("pacman")).on_phone();
    let panel = visit.words_in(Region::Panel);
    assert!(panel.starts_with("Score 0"), "{panel}");
    for keys in ["p", "t"] {
        visit.tap(keys);
        visit.prefer_pad(TOUCH_PAD);
        assert_eq!(visit.words_in(Region::Panel), panel);
    }
}
