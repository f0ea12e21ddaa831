//! Saving, restoring and resampling the game of a session.
#![cfg(test)]

use std::collections::BTreeSet;
use std::sync::LazyLock;

use laberinto_bots::Strength;
use laberinto_play::{Mode, Seat, Session, Starter};
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::{Adventure, MarkKind};
use laberinto_rules::bomberman::battle::{Battle, party_options};
use laberinto_rules::pacman::Standard;
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Input, Options, Setup, StateError};

/// The seed of every game. Its bytes are easy to look for.
const SEED: u64 = 0x0123_4567_89AB_CDEF;
/// How many ticks lie between two moments of a game.
const GAP: u32 = 149;

/// A moment of a game that bots play, and the same game [`GAP`] ticks later.
struct Moment {
    name: String,
    now: Session,
    inputs: Vec<Vec<Input>>,
    later: Session,
}

/// Moments from games of every mode, on built-in boards and on level files.
static MOMENTS: LazyLock<Vec<Moment>> = LazyLock::new(|| {
    let at = |stage| Setup::default().at_stage(stage);
    let party = || at(1).with_options(party_options());
    let mut short = Options::default();
    short.set(Battle::OPTIONS, "time", "30").unwrap();
    let built_in = [
        ("pacman", "standard", at(1), 15),
        ("pacman", "arcade", at(1), 40),
        ("tomjerry", "standard", at(2), 10),
        ("tomjerry", "standard", at(4), 15),
        ("bomberman", "standard", at(5), 110),
        ("bomberman", "adventure", at(3), 15),
        ("bomberman", "adventure", at(4).with_players(2), 40),
        ("bomberman", "adventure", at(20).with_players(2), 15),
        ("bomberman", "battle", at(3).with_options(short), 25),
        ("bomberman", "battle", party().at_stage(9).with_players(8), 20),
    ];
    let built_in = built_in.map(|(game, name, setup, count)| {
        (Mode::named(game, name).unwrap(), setup, count)
    });
    let generated = Mode::all().iter().map(|mode| {
        let generator = mode.generator();
        let size = generator.default_size();
        let level = generator.generate(SEED, size, &Options::default());
        let is_battle = mode.name() == "battle";
        (mode, if is_battle { party() } else { at(1) }.on(level.unwrap()), 25)
    });
    let games = built_in.into_iter().chain(generated);
    games.flat_map(|(mode, setup, count)| moments(mode, setup, count)).collect()
});

/// Up to `count` moments of one game, the last of which may be its end.
fn moments(mode: &Mode, setup: Setup, count: usize) -> Vec<Moment> {
    let board = if setup.level.is_some() { "a file" } else { "built in" };
    let mut session = mode.start(&setup.seeded(SEED)).unwrap();
    session.set_seat(0, Seat::Bot(Strength::Strong));
    let mut moments = Vec::new();
    for _ in 0..count {
        let (now, mut inputs) = (session.clone(), Vec::new());
        while inputs.len() < GAP as usize && session.step(&[]) {
            inputs.push(session.last_inputs().to_vec());
        }
        let (status, has_ended) = (now.status(), now.has_ended());
        let name =
            format!("{} {}, {board}, {status:?}", mode.game(), mode.name());
        moments.push(Moment { name, now, inputs, later: session.clone() });
        if has_ended {
            break;
        }
    }
    moments
}

impl Moment {
    /// `session` after the inputs that followed this moment.
    fn play_on(&self, mut session: Session) -> Session {
        for player in 0..session.seats().len() {
            session.set_seat(player, Seat::Local);
        }
        for inputs in &self.inputs {
            session.step(inputs);
        }
        session
    }
}

/// Whether the game of `session` is a `G` that passes `test`.
fn is<G: 'static>(session: &Session, test: impl Fn(&G) -> bool) -> bool {
    session.game().downcast_ref().is_some_and(test)
}

/// What the first player of `session` sees, as text.
fn sight(session: &Session) -> String {
    fn of<G>(session: &Session) -> Option<String>
    where
        G: Game<Sight: std::fmt::Debug> + 'static,
    {
        Some(format!("{:?}", session.game().downcast_ref::<G>()?.sight()))
    }
    let Some(adventure) = session.game().downcast_ref::<Adventure>() else {
        let modes = [
            of::<Standard>,
            of::<Arcade>,
            of::<Story>,
            of::<Battle>,
            of::<Chase>,
        ];
        return modes.iter().find_map(|of| of(session)).unwrap();
    };
    // Its round has the stage's level, of which no method shows the board.
    let sight = adventure.sight();
    let mut round = serde_json::to_value(&sight.round).unwrap();
    round["stage"]["board"].take();
    round["stage"]["gaps_and_tiles"].take();
    format!("{round} {:?}", sight.glints)
}

#[test]
fn the_moments_include_the_rare_parts_of_each_game() {
    let any =
        |test: fn(&Session) -> bool| MOMENTS.iter().any(|it| test(&it.now));
    let found = [
        any(|it| is(it, |game: &Arcade| game.fruit_cell().is_some())),
        any(|it| is(it, |game: &Arcade| game.round().blue().is_running())),
        any(|it| is(it, |game: &Story| game.round().is_bonus())),
        any(|it| is(it, |game: &Story| game.round().glints().count() > 0)),
        any(|it| is(it, |game: &Adventure| game.round().boss().is_some())),
        any(|it| is(it, |game: &Adventure| game.ended_round().is_some())),
        any(|it| {
            is(it, |game: &Adventure| {
                game.round().marks().iter().any(|it| it.kind == MarkKind::Spawn)
            })
        }),
        any(|it| is(it, |game: &Battle| game.round().is_closing())),
        any(|it| is(it, |game: &Battle| game.ended_round().is_some())),
        any(Session::has_ended),
    ];
    assert_eq!(found, [true; 10]);
}

#[test]
fn a_restored_game_goes_on_as_the_original_does() {
    for moment @ Moment { name, now, later, .. } in &*MOMENTS {
        let restored = Mode::restore_state(&now.save_state()).unwrap();
        assert_eq!(restored.checksum(), now.checksum(), "{name}");
        assert_eq!(restored.seats().len(), now.seats().len(), "{name}");
        let restored = moment.play_on(restored);
        assert_eq!(restored.checksum(), later.checksum(), "{name}");
        assert!(restored.save_state() == later.save_state(), "{name}");
    }
}

#[test]
fn bytes_that_are_cut_or_changed_are_refused() {
    let bytes = MOMENTS[3].now.save_state();
    let error = |bytes: &[u8]| Mode::restore_state(bytes).err();
    for index in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[index] ^= 1 << (index % 8);
        assert!(error(&changed).is_some() && error(&bytes[..index]).is_some());
    }
    assert_eq!(error(b"#P..#"), Some(StateError::NotAState));
    assert_eq!(error(&bytes[..99]), Some(StateError::Damaged));
    assert_eq!(error(&[&bytes[..], &[0]].concat()), Some(StateError::Damaged));
}

#[test]
fn resampling_changes_nothing_that_a_player_sees() {
    for (seed, Moment { name, now, .. }) in (0..).zip(&*MOMENTS) {
        let resampled = now.resample(seed);
        assert!(sight(&resampled) == sight(now), "{name}");
        assert_eq!(resampled.status(), now.status(), "{name}");
        assert_eq!(resampled.seats(), now.seats(), "{name}");
    }
}

#[test]
fn a_resampled_game_tells_nothing_of_what_was_hidden() {
    for (seed, Moment { name, now, .. }) in (0..).zip(&*MOMENTS) {
        let twin = now.resample(seed + 1);
        let bytes = |session: &Session| session.resample(seed).save_state();
        assert!(twin.save_state() != now.save_state(), "{name}");
        assert!(bytes(&twin) == bytes(now), "{name}");
    }
}

#[test]
fn each_seed_gives_every_mode_a_future_of_its_own() {
    let mut modes = BTreeSet::new();
    for moment in MOMENTS.iter().step_by(3) {
        let future = |seed| moment.play_on(moment.now.resample(seed));
        if sight(&future(1)) != sight(&future(2)) {
            modes.insert(moment.now.game().type_id());
        }
    }
    assert_eq!(modes.len(), Mode::all().len());
}

#[test]
fn a_resampled_session_has_neither_the_seed_nor_the_level() {
    // Postcard writes seven bits of a number in each byte.
    let seed = [0, 1, 2, 3, 4, 5].map(|byte| (SEED >> (7 * byte)) as u8 | 0x80);
    let has = |session: &Session, part: &[u8]| {
        session.save_state().windows(part.len()).any(|it| it == part)
    };
    assert!(MOMENTS.iter().any(|moment| has(&moment.now, &seed)));
    for Moment { name, now, .. } in MOMENTS.iter().step_by(3) {
        let resampled = now.resample(7);
        assert_eq!(*resampled.setup(), Setup::default(), "{name}");
        assert!(!has(&resampled, &seed), "{name}");
        if let Some(level) = &now.setup().level {
            assert!(
                !has(&resampled, level.name().unwrap().as_bytes()),
                "{name}"
            );
        }
    }
}

#[test]
fn a_starter_gives_the_game_that_its_mode_would_start() {
    for mode in Mode::all() {
        for stage in [1, 4] {
            let setup = Setup::default().at_stage(stage);
            let Ok(starter) = Starter::new(mode, &setup) else { continue };
            let usual = mode.start(&setup.seeded(SEED)).unwrap();
            let session = starter.start(SEED);
            assert!(session.save_state() == usual.save_state(), "{mode:?}");
            assert_eq!(session.setup(), usual.setup());
            assert_eq!(session.pause(), usual.pause());
        }
    }
}
