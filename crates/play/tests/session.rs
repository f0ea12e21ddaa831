//! Sessions of every mode, with no view: seats, pauses, clones and tapes.
#![cfg(test)]

use laberinto_bots::{Masher, Strength};
use laberinto_play::{Mode, Seat, Session};
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::Level;
use laberinto_rules::pacman::Standard;
use laberinto_rules::{Button, Game, Input, PauseKind, Setup};

const BOT: Seat = Seat::Bot(Strength::Fair);
const BOMB: Input = Input::NONE.pressing(Button::Bomb);

/// A game of `G` on the level in `file`.
fn on_level<G: Game>(file: &str) -> Session {
    let level = Level::read(file.as_bytes(), G::LEGEND).unwrap().level;
    let mode = Mode::named(G::NAME, G::MODE).unwrap();
    mode.start(&Setup::default().on(level)).unwrap()
}

/// A battle in which each player has a corridor to himself.
fn apart(seats: [Seat; 3]) -> Session {
    let mut session = on_level::<Battle>(
        "######\n#P * #\n######\n#P * #\n######\n#P * #\n######",
    );
    for (player, seat) in seats.into_iter().enumerate() {
        session.set_seat(player, seat);
    }
    session
}

fn json(session: &Session) -> String {
    let mut bytes = Vec::new();
    session.write_json(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Lets ticks pass until the game is stepped. Returns the pauses that began,
/// and how many ticks had no step.
fn sit_out(session: &mut Session) -> (Vec<PauseKind>, u32) {
    let (mut kinds, mut ticks) = (Vec::new(), 0);
    while session.pause().is_some() {
        let tick = session.tick(&[]);
        assert!(!tick.stepped);
        kinds.extend(tick.pause_began);
        ticks += 1;
    }
    (kinds, ticks)
}

#[test]
fn a_clone_in_another_thread_goes_on_as_the_original_does_bots_and_all() {
    for mode in Mode::all() {
        let mut session = mode.start(&Setup::default().seeded(3)).unwrap();
        session.set_seat(0, BOT);
        session.start_tape();
        let play = |mut session: Session| {
            (0..400).for_each(|_| _ = session.tick(&[]));
            session
        };
        let session = play(session);
        let clone = session.clone();
        let mut clone = std::thread::spawn(move || play(clone)).join().unwrap();
        let mut session = play(session);
        assert!(session.status().tick > 400, "{mode:?}");
        assert_eq!(json(&clone), json(&session));
        assert_eq!(clone.replay().unwrap(), session.replay().unwrap());
    }
}

#[test]
fn any_seat_can_be_a_local_person_a_remote_one_or_a_bot() {
    let right = Input::NONE.holding(Direction::Right);
    for seats in [
        [BOT, Seat::Local, Seat::Remote],
        [Seat::Remote, BOT, Seat::Local],
        [Seat::Local, Seat::Remote, BOT],
    ] {
        let mut session = apart(seats);
        session.step(&[BOMB; 3]);
        let game: &Battle = session.game().downcast_ref().unwrap();
        let bombs = game.round().field().bombs().iter();
        // A bot would not lay a bomb that it cannot get away from.
        let people = (0..3).filter(|&player| seats[player] != BOT);
        assert!(bombs.map(|bomb| bomb.owner).eq(people.clone()), "{seats:?}");
        (0..30).for_each(|_| _ = session.step(&[right; 3]));
        let game: &Battle = session.game().downcast_ref().unwrap();
        for player in people {
            let cell = game.round().bombers()[player].body.cell;
            assert_eq!(cell, Cell::new(2, 1 + 2 * player as i32));
        }
    }
}

#[test]
fn a_bot_takes_over_a_seat_in_the_middle_of_a_game() {
    let mode = Mode::named("tomjerry", "standard").unwrap();
    let mut session = mode.start(&Setup::default()).unwrap();
    (0..60).for_each(|_| _ = session.step(&[]));
    assert_eq!(session.status().score, 0);
    session.set_seat(0, BOT);
    (0..60).for_each(|_| _ = session.step(&[]));
    assert!(session.status().score > 0);
}

#[test]
fn the_pauses_between_rounds_are_counted_with_no_view() {
    use PauseKind::{Award, Cleared, Countdown, Hit, Scoreboard, SlowMotion};
    let countdown = [3, 2, 1, 0].map(Countdown);
    let mut session = apart([Seat::Local; 3]);
    assert_eq!(sit_out(&mut session), (countdown.into(), 126));
    while session.pause().is_none() {
        session.step(&[BOMB, BOMB]);
    }
    let ending = [Hit, SlowMotion, Cleared, Award, Scoreboard];
    let kinds = [&ending[..], &countdown].concat();
    assert_eq!(sit_out(&mut session), (kinds, 518));
    assert!(session.tick(&[]).stepped);
}

#[test]
fn only_a_long_pause_is_skipped_and_not_by_a_press_meant_for_the_game() {
    let mut story = on_level::<Story>("#P X#");
    for _ in 0..12 {
        assert!(!story.skip_pause());
        story.tick(&[]);
    }
    assert!(story.skip_pause() && story.pause().is_none());

    let mut battle = apart([Seat::Local; 3]);
    (0..20).for_each(|_| _ = battle.tick(&[]));
    assert!(!battle.skip_pause());
}

#[test]
fn the_alarm_pauses_the_story_only_if_hunters_have_come() {
    for (row, pause) in [("#P#X  #", None), ("#P  X #", Some(PauseKind::Alarm))]
    {
        let file = format!("time = 1\n#######\n{row}\n#######");
        let mut session = on_level::<Story>(&file);
        (0..60).for_each(|_| _ = session.step(&[]));
        assert_eq!(session.pause().map(|pause| pause.kind), pause);
    }
}

#[test]
fn bots_are_hurried_only_while_every_person_is_out() {
    for (seats, speed) in [
        ([BOT, Seat::Local, BOT], 4),
        ([BOT, Seat::Local, Seat::Remote], 1),
        ([BOT; 3], 1),
    ] {
        let mut session = apart(seats);
        (0..220).for_each(|_| _ = session.step(&[Input::NONE, BOMB]));
        assert_eq!(session.speed(), 1);
        session.step(&[]);
        assert_eq!(session.speed(), speed, "{seats:?}");
    }
}

#[test]
fn a_rewound_game_is_recorded_over_and_its_replay_plays_back() {
    for mode in Mode::all() {
        let mut session = mode.start(&Setup::default()).unwrap();
        session.start_tape();
        session.keep_snapshots();
        let mut inputs = Masher::new(4);
        for _ in 0..4 {
            let mut states = vec![json(&session)];
            for input in inputs.by_ref().take(150) {
                if session.step(&[input]) {
                    states.push(json(&session));
                }
            }
            for state in states.iter().rev().step_by(2).skip(1).take(40) {
                session.rewind(2);
                assert_eq!(&json(&session), state, "{mode:?}");
            }
        }
        let loader = Mode::load(&session.replay().unwrap()).unwrap();
        let mut playback = loader.finish().unwrap();
        while playback.step(&[BOMB]) {}
        assert_eq!(json(&playback), json(&session));
    }
}

#[test]
fn each_frame_of_a_rewind_replays_only_a_few_ticks() {
    let wall = "#".repeat(404);
    let corridor = format!("{wall}\n#P{}.#\n{wall}", " ".repeat(400));
    let mut session = on_level::<Standard>(&corridor);
    session.start_tape();
    session.keep_snapshots();
    (0..1100).for_each(|_| assert!(session.step(&[])));
    while session.status().tick > 0 {
        let before = session.replayed_ticks().unwrap();
        session.rewind(2);
        let cost = session.replayed_ticks().unwrap() - before;
        assert!(cost <= 21, "{cost} at {}", session.status().tick);
    }
}

/// An adventure for one, whose stage starts again every second.
fn short_adventure() -> Session {
    on_level::<Adventure>("time = 1\nlives = 99\n#####\n#P X#\n#####")
}

fn bombers(session: &Session) -> usize {
    session.game().downcast_ref::<Adventure>().unwrap().players()
}

#[test]
fn an_added_seat_joins_an_adventure_when_the_next_stage_starts() {
    let mut session = short_adventure();
    session.step(&[]);
    assert_eq!(session.add_seat(BOT), Some(1));
    (1..60).for_each(|_| _ = session.step(&[]));
    assert_eq!(bombers(&session), 1);
    session.step(&[]);
    assert_eq!(bombers(&session), 2);
}

#[test]
fn only_an_adventure_takes_more_seats_and_only_up_to_four() {
    let mut session = short_adventure();
    let added = [(); 4].map(|()| session.add_seat(Seat::Local));
    assert_eq!(added, [Some(1), Some(2), Some(3), None]);
    assert_eq!(apart([BOT; 3]).add_seat(BOT), None);
}

#[test]
fn a_continued_adventure_has_a_seat_for_each_player_who_joined() {
    let mut session = short_adventure();
    session.start_tape();
    session.add_seat(Seat::Local);
    session.step(&[]);
    let loader = Mode::load(&session.replay().unwrap()).unwrap();
    let continued = loader.finish().unwrap().continued();
    assert_eq!((continued.seats().len(), bombers(&continued)), (2, 2));
}
