//! People's names are shown in an online game, and always fit.

use laberinto_play::Session;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::Level;
use laberinto_rules::{Game, PauseKind, Setup};
use laberinto_views::keys::Device;
use laberinto_views::scene::Player;
use laberinto_views::{Language, SCREEN, Texts};

use super::Watcher;
use super::client::{frame, start, watcher};

const NAMES: [&str; 8] = [
    "WWWWWWWWWWWWWW",
    "María Fernanda",
    "Maximiliano 14",
    "Ñandú {$name}",
    "MMMMMMMMMMMMMM",
    "José Ángel",
    "Wilhelmina_Ørn",
    "Ana 名前",
];
const ARENA_FOR_EIGHT: u32 = 9;
/// A row of the screen that crosses the tags of the first two bombers.
const TAG_ROW: i32 = 57;
const LOCAL: Player = Player::Local(Device::Keyboard);

/// A Spanish watcher of `session`, in which these seats are `local` and the
/// person in the second seat has dropped out.
fn named(session: &Session, local: &[usize]) -> Watcher {
    let texts = Texts::new(Language::Spanish);
    let mut watcher = Watcher { texts, ..watcher(session) };
    let player = |seat| match seat {
        _ if local.contains(&seat) => LOCAL,
        1 => Player::Bot("lobby.strong"),
        _ => Player::Remote,
    };
    watcher.players = (0..session.seats().len()).map(player).collect();
    watcher.renderer.set_names(NAMES.map(String::from).into());
    watcher.renderer.jump(session.game());
    watcher
}

/// Draws `session`, and checks that no line is cut off or touches another.
/// Returns the lines.
fn check(watcher: &mut Watcher, session: &Session) -> Vec<String> {
    frame(watcher, session);
    let lines = &watcher.surface.notes.writings;
    for (index, line) in lines.iter().enumerate() {
        assert_eq!(line.area.intersection(SCREEN), line.area, "{}", line.text);
        for other in &lines[..index] {
            let is_apart = line.area.intersection(other.area).is_empty();
            assert!(is_apart, "{} and {}", line.text, other.text);
        }
    }
    lines.iter().map(|line| line.text.clone()).collect()
}

/// Plays `session` to the end of its first round, and checks that each screen
/// on the way names everybody.
fn check_screens(mut session: Session, local: &[usize], last: PauseKind) {
    use PauseKind::{Cleared, Countdown, Finale, Scoreboard};
    let mut watcher = named(&session, local);
    loop {
        session.tick(&[]);
        let pause = session.pause().map(|pause| (pause.kind, pause.age));
        let is_start = pause.is_none() && session.status().tick == 30;
        if is_start
            || matches!(
                pause,
                Some((Countdown(3) | Cleared | Scoreboard | Finale, 30))
            )
        {
            let lines = check(&mut watcher, &session);
            for name in &NAMES[..session.seats().len()] {
                let start: String = name.chars().take(3).collect();
                assert!(
                    lines.iter().any(|it| it.starts_with(&start)),
                    "{name}"
                );
            }
            assert!(!lines.iter().any(|line| line.starts_with("Jugador")));
        }
        if pause == Some((last, 30)) {
            return;
        }
    }
}

#[test]
fn every_screen_of_a_battle_names_its_people_and_no_name_overlaps() {
    for (seed, players, local, teams, wins) in [
        (1, 2, &[0][..], None, "1"),
        (2, 4, &[2], None, "3"),
        (3, 4, &[], Some("1,1,2,2"), "1"),
        (4, 8, &[0, 5], None, "1"),
        (5, 8, &[3], Some("1,1,2,2,3,3,4,4"), "5"),
        (6, 4, &[3], Some("1,1,2,2"), "5"),
    ] {
        let mut setup = Setup::default()
            .seeded(seed)
            .at_stage(ARENA_FOR_EIGHT)
            .with_players(players);
        let options = [("time", "30"), ("wins", wins)].into_iter();
        for (name, value) in options.chain(teams.map(|it| ("teams", it))) {
            setup.options.set(Battle::OPTIONS, name, value).unwrap();
        }
        let last =
            if wins == "1" { PauseKind::Finale } else { PauseKind::Scoreboard };
        check_screens(start::<Battle>(&setup), local, last);
    }
}

#[test]
fn every_screen_of_an_adventure_names_its_people_and_no_name_overlaps() {
    for (players, local) in [(2, &[0][..]), (4, &[]), (4, &[0, 3])] {
        let session =
            start::<Adventure>(&Setup::default().with_players(players));
        check_screens(session, local, PauseKind::Scoreboard);
    }
}

/// A battle of four on a board that scrolls.
fn wide_battle() -> Session {
    let (wall, gap) = ("#".repeat(66), " ".repeat(30));
    let file = format!("{wall}\n#PP{gap}P{gap}P#\n{wall}");
    let level = Level::read(file.as_bytes(), Battle::LEGEND).unwrap().level;
    start::<Battle>(&Setup::default().on(level).seeded(9))
}

#[test]
fn each_local_player_has_a_pane_with_his_name_and_a_spectator_has_none() {
    let session = wide_battle();
    let count = |local: &[usize]| {
        let lines = check(&mut named(&session, local), &session);
        lines.iter().filter(|line| line.starts_with("Ñan")).count()
    };
    assert_eq!([count(&[]), count(&[0, 3])], [1, 2]);
}

#[test]
fn a_card_shows_that_a_bot_plays_for_a_person_who_has_dropped_out() {
    for players in [2, 8] {
        let mut session = start::<Battle>(
            &Setup::default().at_stage(ARENA_FOR_EIGHT).with_players(players),
        );
        session.skip_all_pauses();
        let lines = check(&mut named(&session, &[0]), &session);
        assert!(lines.iter().any(|line| line == "Difícil"));
    }
}

#[test]
fn a_player_who_comes_back_to_a_battle_is_pointed_out_for_two_seconds() {
    let mut session = start::<Battle>(&Setup::default());
    session.skip_all_pauses();
    let has_tags_after = |ticks| {
        let pixels = |local: bool| {
            let mut watcher = named(&session, &[0]);
            watcher.renderer.settle(session.game());
            watcher.renderer.jump(session.game());
            // A bot with no name has no tag.
            if !local {
                watcher.renderer.set_names(Vec::new());
                watcher.players.fill(Player::Bot("lobby.strong"));
            }
            for _ in 0..ticks {
                watcher.renderer.animate(session.game(), None, &mut Vec::new());
            }
            frame(&mut watcher, &session);
            let canvas = &watcher.surface.canvas;
            Vec::from_iter((0..480).map(|x| canvas.pixel(x, TAG_ROW)))
        };
        pixels(true) != pixels(false)
    };
    assert!(has_tags_after(100) && !has_tags_after(130));
}
