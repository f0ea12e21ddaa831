//! A rollback repeats no sound, and leaves nothing false in the picture.

use std::collections::BTreeMap;

use laberinto_bots::Masher;
use laberinto_play::{Seat, Session};
use laberinto_rules::Certainty::{self, ConfirmedLate, Predicted};
use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::Level;
use laberinto_rules::{Button, Game, Input, PauseKind, Setup};
use laberinto_views::scene::Cue;
use laberinto_views::{Language, Texts};

use super::Watcher;
use super::client::{Match, frame, start, watcher};

const BOMB: Input = Input::NONE.pressing(Button::Bomb);

/// A short battle with every tile.
fn party(stage: u32, players: usize) -> Session {
    let mut setup = Setup::default().at_stage(stage).with_players(players);
    for (name, value) in [("items", "party"), ("time", "30"), ("revenge", "on")]
    {
        setup.options.set(Battle::OPTIONS, name, value).unwrap();
    }
    start::<Battle>(&setup)
}

fn on_level<G: Game>(file: &str) -> G {
    let file = file.replace('/', "\n");
    let level = Level::read(file.as_bytes(), G::LEGEND).unwrap().level;
    G::new(&Setup::default().on(level)).unwrap()
}

/// The names of the sound effects in `cues`, without their variants' numbers.
fn sounds(cues: &[Cue]) -> impl Iterator<Item = &'static str> {
    cues.iter().filter_map(|cue| match cue {
        Cue::Effect(name) => {
            Some(name.trim_end_matches(|it: char| !it.is_alphabetic()))
        }
        _ => None,
    })
}

/// The events of the last step of `session`, as text.
fn events(session: &Session) -> Vec<String> {
    let game = session.game();
    match game.downcast_ref::<Battle>() {
        Some(game) => {
            game.events().iter().map(|it| format!("{it:?}")).collect()
        }
        None => {
            let game: &Adventure = game.downcast_ref().unwrap();
            game.events().iter().map(|it| format!("{it:?}")).collect()
        }
    }
}

/// Plays `ticks` of `session` online. Each sound may be heard more often than
/// in the true match only for events that were predicted and never happened.
fn check_sounds(session: Session, ticks: u32) {
    let mut play = Match::new(session);
    let mut excess: BTreeMap<&str, i32> = BTreeMap::new();
    let (mut unconfirmed, mut true_events) = (Vec::new(), Vec::new());
    let mut wrong_frames = 0;
    // It stops in a pause, when the client has nothing left to confirm.
    for tick in 0.. {
        if tick > ticks
            && (play.shown.pause().is_some() || play.shown.has_ended())
        {
            break;
        }
        let frame = play.frame();
        wrong_frames +=
            u32::from(play.shown.checksum() != play.truth.checksum());
        for (cues, sign) in [(&frame.online_cues, 1), (&frame.local_cues, -1)] {
            sounds(cues).for_each(|it| *excess.entry(it).or_default() += sign);
        }
        let mut deaths = 0;
        for (step, certainty) in &frame.steps {
            let list = match certainty {
                Predicted => &mut unconfirmed,
                _ => &mut true_events,
            };
            let events = events(step);
            deaths += events.iter().filter(|it| it.starts_with("Died")).count();
            list.extend(events.into_iter().map(|it| (step.status().tick, it)));
        }
        let heard = sounds(&frame.online_cues).filter(|&it| it == "knock-out");
        assert_eq!(heard.count(), deaths);
    }
    for (tick, event) in true_events {
        let is_it =
            |it: &(u32, String)| it.1 == event && it.0.abs_diff(tick) < 30;
        if let Some(index) = unconfirmed.iter().position(is_it) {
            unconfirmed.remove(index);
        }
    }
    assert!(wrong_frames > 100);
    let never_happened = |name: &str| {
        unconfirmed.iter().filter(|it| it.1.contains(name)).count() as i32
    };
    for (sound, event) in [
        ("lay", "BombLaid"),
        ("blast", "Exploded"),
        ("crumble", "WallBroken"),
        ("reveal", "TileAppeared"),
        ("tile", "TileTaken"),
        ("kill", "Killed"),
        ("thud", "WallLanded"),
        ("siren", "no event"),
        ("knock-out", "no event"),
    ] {
        let extra = excess.get(sound).copied().unwrap_or(0);
        assert!(extra <= never_happened(event), "{sound}: {extra}");
    }
    assert!(excess["lay"] >= 0, "a bomb was never heard");
    let extra: i32 = excess.values().filter(|&&extra| extra > 0).sum();
    assert!(extra <= never_happened(""), "{excess:?}");
}

#[test]
fn an_online_battle_repeats_no_sound_and_tells_deaths_once_confirmed() {
    for (stage, players) in [(1, 2), (9, 4), (10, 8)] {
        check_sounds(party(stage, players), 600);
    }
}

#[test]
fn an_online_adventure_repeats_no_sound() {
    for stage in [2, 5, 17] {
        let setup = Setup::default().at_stage(stage).with_players(3);
        check_sounds(start::<Adventure>(&setup), 600);
    }
}

/// Steps `game` with `input`, reports that, and returns the sounds.
fn report<G: Game + 'static>(
    watcher: &mut Watcher,
    game: &mut G,
    input: Input,
    certainty: Certainty,
) -> Vec<&'static str> {
    game.step(&[input]);
    watcher.renderer.follow_online(game, certainty);
    sounds(&watcher.follow(game, 0)).collect()
}

#[test]
fn a_bomb_is_heard_at_once_and_not_again_when_the_server_delays_it() {
    let mut game: Battle = on_level("#P    #P#");
    let (mut watcher, mut ahead) = (Watcher::new(&game), game.clone());
    assert_eq!(report(&mut watcher, &mut ahead, BOMB, Predicted), ["lay"]);
    for input in [Input::NONE, Input::NONE, BOMB] {
        assert!(
            report(&mut watcher, &mut game, input, ConfirmedLate).is_empty()
        );
    }
}

#[test]
fn a_chain_that_was_half_predicted_has_one_blast() {
    let mut game: Battle = on_level("#P P       #");
    let (mut watcher, mut ahead) = (Watcher::new(&game), game.clone());
    ahead.step(&[BOMB]);
    game.step(&[BOMB, BOMB]);
    let mut heard = Vec::new();
    while !game.round().field().bombs().is_empty()
        && game.ended_round().is_none()
    {
        heard.extend(report(&mut watcher, &mut ahead, Input::NONE, Predicted));
        heard.extend(report(
            &mut watcher,
            &mut game,
            Input::NONE,
            ConfirmedLate,
        ));
    }
    assert_eq!(heard.iter().filter(|&&it| it == "blast").count(), 1);
}

#[test]
fn footsteps_that_a_rollback_takes_back_are_not_heard_again() {
    let steps = |rollback: usize| {
        let mut states = vec![on_level::<Adventure>("#P         #1#")];
        let (mut watcher, mut count) = (Watcher::new(&states[0]), 0);
        let right = Input::NONE.holding(Direction::Right);
        for from in (0..40).chain(40 - rollback..80) {
            states.truncate(from + 1);
            states.push(states[from].clone());
            count +=
                report(&mut watcher, &mut states[from + 1], right, Predicted)
                    .len();
        }
        count
    };
    assert!(steps(0) > 0 && steps(24) == steps(0));
}

#[test]
fn a_wall_that_was_wrongly_predicted_to_fall_comes_back_with_no_scorch() {
    fn check<G: Game + 'static>(file: &str, predict: fn(&mut G, &[Input])) {
        let game: G = on_level(file);
        let [mut wrong, mut right] = [(); 2].map(|()| Watcher::new(&game));
        let mut ahead = game.clone();
        wrong.renderer.settle(&game);
        wrong.pixels(&game);
        for tick in 0..300 {
            predict(&mut ahead, &[if tick == 0 { BOMB } else { Input::NONE }]);
            wrong.renderer.follow_online(&ahead, Predicted);
            wrong.follow(&ahead, 0);
            right.follow(&game, 0);
        }
        // The soft wall is the only thing that differs on the board.
        let board = |pixels: Vec<u32>| pixels[200 * 640..][..500].to_vec();
        assert!(board(wrong.pixels(&ahead)) != board(right.pixels(&game)));
        wrong.renderer.settle(&game);
        // An online game has its own hint for the pause key.
        right.renderer.settle(&game);
        assert!(wrong.pixels(&game) == right.pixels(&game), "{}", G::MODE);
    }
    check("######/#P*#P#/######", Battle::predict);
    check("######/#P*#1#/######", Adventure::predict);
}

#[test]
fn the_slow_replay_shows_what_really_happened() {
    let mut play = Match::new(party(10, 8));
    let age = |play: &Match| {
        let pause = play.truth.pause()?;
        (pause.kind == PauseKind::SlowMotion).then_some(pause.age)
    };
    for wanted in (0..70).step_by(2) {
        while age(&play) != Some(wanted) {
            play.frame();
        }
        // An online game has its own hint for the pause key.
        play.local.renderer.settle(play.truth.game());
        let expected = frame(&mut play.local, &play.truth);
        assert!(frame(&mut play.online, &play.shown) == expected, "{wanted}");
    }
}

#[test]
fn advice_stays_when_the_shown_stage_goes_back_a_little() {
    let setup = Setup::default().at_stage(5);
    let mut game = Adventure::new(&setup).unwrap();
    let (mut watcher, mut earlier) = (Watcher::new(&game), game.clone());
    for tick in 0..1560 {
        game.predict(&[]);
        watcher.renderer.follow_online(&game, Certainty::Confirmed);
        if tick == 1540 {
            earlier = game.clone();
        }
    }
    let advice = Texts::new(Language::English).get("adventure-advice.boar");
    for shown in [&game, &game, &earlier] {
        watcher.renderer.settle(shown);
        assert!(watcher.lines(shown).iter().any(|line| line.0 == advice));
    }
}

#[test]
fn states_that_only_a_prediction_reaches_can_be_drawn() {
    let battles = (1..=Battle::ARENAS).map(|stage| party(stage, 8));
    let stages = (1..=Adventure::STAGES).map(|stage| {
        start::<Adventure>(&Setup::default().at_stage(stage).with_players(2))
    });
    for session in battles.chain(stages) {
        let (mut watcher, mut ahead) =
            (watcher(&session), session.prediction());
        (0..8).for_each(|seat| ahead.set_seat(seat, Seat::Remote));
        let mut masher = Masher::new(1);
        for tick in 1..=1860 {
            ahead.step(&[masher.next().unwrap(); 8]);
            watcher.renderer.follow_online(ahead.game(), Predicted);
            watcher.renderer.animate(ahead.game(), None, &mut Vec::new());
            if tick % 930 == 0 {
                frame(&mut watcher, &ahead);
            }
        }
    }
}
