//! The maze of the day, and its streak.

use std::collections::BTreeSet;
use std::hash::Hasher;

use fnv::FnvHasher;
use laberinto_bots::Strength;
use laberinto_play::{Mode, Seat, Session};
use laberinto_rules::replay::Replay;
use laberinto_rules::{Options, Outcome, Setup};
use serde_json::{Value, json};

use super::super::sharing::link_to;
use super::{Home, KEYS, TODAY, TWO_DOTS};
use crate::levels::Draft;
use crate::support::{SECOND, Visit};

/// The games, which have one maze of the day each.
const GAMES: [&str; 3] = ["pacman", "bomberman", "tomjerry"];

impl Home {
    /// With Pac-Man's mazes of these `days` cleared.
    fn with_days(days: &str) -> Self {
        let entry = |date| {
            json!({
                "game": "pacman", "mode": "standard", "level": date,
                "date": date, "score": 1500, "ticks": 4000, "medal": "bronze",
            })
        };
        let results: Vec<Value> = days.split_whitespace().map(entry).collect();
        let home = Self::with(&[]);
        let file = json!({ "version": 1, "results": results });
        home.write("results.json", &file.to_string());
        home
    }

    /// A moment into today's maze of `game`.
    fn playing_daily(&self, game: &str) -> Visit {
        let mut visit = self.start_page(game);
        visit.choose(KEYS, "Maze of the day");
        visit.wait_for_control();
        visit
    }

    /// Saves a game on today's maze of Pac-Man, which the bot has played until
    /// one tick before its win.
    fn nearly_clear_daily(&self) {
        let mut visit = self.playing_daily("pacman");
        let setup = visit.setup();
        visit.shut_down();
        let mode = Mode::named("pacman", "standard").unwrap();
        let win = |seed| {
            let mut session = mode.start(&setup.clone().seeded(seed)).unwrap();
            session.set_seat(0, Seat::Bot(Strength::Strong));
            session.start_tape();
            while session.step(&[]) {}
            (session.status().outcome == Outcome::Won).then_some(session)
        };
        let mut session = (0..20).find_map(win).unwrap();
        session.seek(session.status().tick - 1);
        let replay = String::from_utf8(session.replay().unwrap().to_bytes());
        let mut games = self.json("games.json");
        games["games"][0]["replay"] = "REPLAY".into();
        let text = games.to_string().replace("\"REPLAY\"", &replay.unwrap());
        self.write("games.json", &text);
    }
}

impl Visit {
    /// The game in progress, as its replay has it.
    fn session(&mut self) -> Session {
        let replay = Replay::read(&self.replay().unwrap().1).unwrap();
        Mode::load(&replay).unwrap().finish().unwrap()
    }

    /// What the game in progress began with.
    fn setup(&mut self) -> Setup {
        self.session().setup().clone()
    }
}

/// What Pac-Man's gallery says of the streak `today`, with `days` cleared.
fn streak(days: &str, today: &'static str) -> String {
    TODAY.set(today);
    let lines = Home::with_days(days).gallery("pacman").lines();
    lines.into_iter().find(|line| line.starts_with("Streak")).unwrap()
}

#[test]
fn everybody_gets_the_same_maze_and_seed_on_a_date_even_after_a_restart() {
    for game in GAMES {
        let setup = Home::with(&[]).playing_daily(game).setup();
        assert_eq!(setup.seed, 20_261_225);
        let mut visit = Visit::launch(|launch| {
            launch.entropy = 77;
            launch.today = || TODAY.get().into();
        });
        let poster = GAMES.iter().position(|&own| own == game).unwrap();
        visit.tap(&format!("{} enter", "right ".repeat(poster)));
        visit.choose(KEYS, "Levels");
        visit.tap("enter enter");
        visit.wait_for_control();
        assert_eq!(visit.setup(), setup);
        visit.tap(if game == "bomberman" { "r r" } else { "r" });
        visit.wait_for_control();
        assert!(visit.game_tick() < 3 && visit.setup() == setup);
    }
}

#[test]
fn a_fridays_maze_is_the_generators_for_its_date_with_few_loops() {
    for game in GAMES {
        let generator = Mode::named(game, "standard").unwrap().generator();
        let (mut options, size) =
            (Options::default(), generator.default_size());
        generator.set(&mut options, "loops", "few").unwrap();
        let level = generator.generate(20_261_225, size, &options).ok();
        assert_eq!(Home::with(&[]).playing_daily(game).setup().level, level);
    }
}

#[test]
fn each_day_has_another_maze_and_the_week_gets_harder() {
    let (mut boards, mut difficulties) = (BTreeSet::new(), Vec::new());
    let mut week = FnvHasher::default();
    for date in [
        "2027-01-04",
        "2027-01-05",
        "2027-01-06",
        "2027-01-07",
        "2027-01-08",
        "2027-01-09",
        "2027-01-10",
    ] {
        TODAY.set(date);
        for game in GAMES {
            let level = Home::with(&[]).playing_daily(game).setup().level;
            let text = level.unwrap().to_string();
            week.write(text.as_bytes());
            boards
                .insert((game, text.split_once("\n\n").unwrap().1.to_owned()));
        }
        let lines = Home::with(&[]).gallery("pacman").lines();
        let mut after_dates =
            lines.iter().filter_map(|line| line.split_once("2027 · "));
        difficulties.push(after_dates.next().unwrap().1.to_owned());
    }
    assert_eq!(boards.len(), 21);
    // A date gives the same mazes in every release, so never change this.
    assert_eq!(week.finish(), 10_363_603_262_241_170_442);
    assert_eq!(
        difficulties.join(" "),
        "Easy Easy Normal Normal Normal Hard Hard"
    );
}

#[test]
fn clearing_the_maze_adds_to_the_streak_and_the_start_page_says_so() {
    let home = Home::with_days("2026-12-23 2026-12-24");
    home.nearly_clear_daily();
    let mut visit = home.start_page("pacman");
    visit.point_at(KEYS, "Maze of the day");
    assert!(visit.says("Not cleared yet") && visit.shows("2"));
    visit.tap("enter p");
    visit.wait_for("Congratulations!");
    visit.wait(SECOND);
    assert!(visit.says("medal!") && visit.shows("Streak: 3 days"));
    visit.finish();
    assert!(visit.says("Cleared!") && visit.shows("3"));
    assert!(home.start_page("tomjerry").shows("New!"));
}

#[test]
fn a_maze_that_is_finished_after_midnight_counts_for_its_own_day() {
    let home = Home::with_days("2026-12-24");
    home.nearly_clear_daily();
    let mut visit = home.gallery("pacman");
    visit.click_words("Continue");
    TODAY.set("2026-12-26");
    visit.tap("p");
    visit.wait_for("Congratulations!");
    visit.wait(SECOND);
    visit.finish();
    assert_eq!(home.json("results.json")["results"][1]["date"], "2026-12-25");
    assert!(visit.says("26 Dec 2026") && visit.shows("Streak: 2 days"));
    assert!(!visit.says("Best"));
}

#[test]
fn an_open_gallery_and_an_open_start_page_change_their_maze_at_midnight() {
    let home = Home::with_days("2026-12-25");
    let mut visits = [home.gallery("pacman"), home.start_page("pacman")];
    visits[1].point_at(KEYS, "Maze of the day");
    assert!(visits.iter_mut().all(|visit| visit.says("1,500")));
    TODAY.set("2026-12-26");
    for mut visit in visits {
        visit.wait(SECOND);
        assert!(visit.says("26 Dec 2026") && !visit.says("1,500"));
    }
}

#[test]
fn a_streak_runs_over_the_ends_of_months_and_years_and_over_leap_days() {
    for (days, today, count) in [
        ("2026-12-30 2026-12-31 2027-01-01", "2027-01-01", 3),
        ("2027-02-27 2027-02-28 2027-03-01", "2027-03-02", 3),
        ("2028-02-28 2028-02-29 2028-03-01", "2028-03-01", 3),
    ] {
        assert_eq!(streak(days, today), format!("Streak: {count} days"));
    }
    let no_leap_day = "2028-02-27 2028-02-28 2028-03-01";
    assert_eq!(streak(no_leap_day, "2028-03-01"), "Streak: 1 day · longest: 2");
}

#[test]
fn a_missed_day_ends_the_streak_and_the_longest_stays() {
    let days = "2026-12-22 2026-12-23";
    assert_eq!(streak(days, "2026-12-24"), "Streak: 2 days");
    assert_eq!(streak(days, "2026-12-25"), "Streak: 0 days · longest: 2");
}

#[test]
fn a_clock_that_goes_back_or_was_once_far_ahead_loses_no_streak() {
    let days = "2026-12-22 2026-12-23 2026-12-24";
    for today in ["2026-12-23", "2026-12-21", "1970-01-01"] {
        assert_eq!(streak(days, today), "Streak: 3 days");
    }
    assert_eq!(
        streak(&format!("{days} 2036-01-01"), "2026-12-25"),
        "Streak: 3 days"
    );
}

#[test]
fn a_score_with_no_win_is_kept_and_starts_no_streak() {
    let home = Home::with(&[]);
    let mut visit = home.playing_daily("tomjerry");
    for way in ["left", "up", "right", "down"] {
        visit.walk(way, SECOND / 3);
    }
    visit.tap("q");
    assert_eq!(visit.place(), "Tom & Jerry");
    assert!(visit.says("Not cleared yet") && visit.shows("0"));
    assert!(home.gallery("tomjerry").says("Best: "));
    assert_eq!(home.text("scores.json"), None);
}

#[test]
fn its_replay_is_watched_on_another_day_and_wins_nothing() {
    let home = Home::with(&[]);
    home.nearly_clear_daily();
    let mut visit = home.gallery("pacman");
    visit.tap("enter enter p");
    visit.wait_for("Congratulations!");
    let (end, file) = (visit.session().checksum(), visit.replay().unwrap().1);
    TODAY.set("2027-03-01");
    let other = Home::with(&[]);
    let mut visit = other.start_page("pacman");
    visit.open(Draft::new("day.replay", &String::from_utf8(file).unwrap()));
    visit.wait(SECOND);
    assert_eq!(visit.place(), "Replay");
    assert_eq!(visit.session().checksum(), end);
    assert_eq!(other.text("results.json"), None);
}

#[test]
fn a_clock_with_no_date_offers_no_maze() {
    TODAY.set("NaN-NaN-NaN");
    let home = Home::with(&[]);
    assert!(!home.start_page("pacman").says("Maze of the day"));
    assert_eq!(home.gallery("pacman").selected(), "The usual game");
}

#[test]
fn another_level_or_practice_asks_before_it_replaces_even_a_short_daily_game() {
    let starts: [fn(&mut Visit); 3] = [
        |visit| visit.open(Draft::new("other.txt", TWO_DOTS)),
        |visit| visit.choose(KEYS, "Practice"),
        |visit| {
            visit.open_link(&link_to("pacman", "standard", "#P..#\n"));
            visit.wait(SECOND);
            visit.tap("enter");
        },
    ];
    for start in starts {
        let home = Home::with(&[]);
        home.playing_daily("pacman").shut_down();
        let (saved, mut visit) =
            (home.json("games.json"), home.start_page("pacman"));
        start(&mut visit);
        assert!(visit.says("replaces this saved game"), "{:?}", visit.lines());
        visit.tap("enter");
        visit.shut_down();
        assert_eq!(home.json("games.json"), saved);
    }
}

#[test]
fn the_advice_about_one_life_is_hidden_while_the_cursor_is_on_the_maze() {
    let mut visit = Home::with(&[]).start_page("pacman");
    assert!(visit.says("You have one life"));
    visit.point_at(KEYS, "Maze of the day");
    assert!(!visit.says("You have one life"));
}
