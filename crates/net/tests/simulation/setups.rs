//! The settings of simulated rooms.

use laberinto_bots::Strength;
use laberinto_net::protocol::Settings;
use laberinto_play::Mode;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::level::Level;
use laberinto_rules::{Random, Setup};

/// An arena in which two bombers can walk for a long time, and never meet.
pub(crate) const CORRIDORS: &str = "time = 9999

#######################
#          P          #
#######################
#          P          #
#######################";

/// An arena for eight, on which rounds are short.
const CROWDED: &str = "kick = 1

###########
#P P * P P#
# #>#:#<# #
#P P @ P P#
##### #####
#K*C @ H*N#
###########";

/// An adventure that is won after a few seconds.
pub(crate) const SHORT_ADVENTURE: &str = "survive = 8
lives = 2

###########
#P P * * 1#
# # # # # #
#P P *G* 2#
###########";

/// The mode of Bomberman that is called `name`.
pub(crate) fn mode(name: &str) -> &'static Mode {
    Mode::named("bomberman", name).expect("a known mode")
}

/// A setup of the mode `name` with these `options`, written as `wins=1
/// time=30`, on the level in `file` if there is one.
pub(crate) fn setup(name: &str, options: &str, file: Option<&str>) -> Setup {
    let (mode, mut setup) = (mode(name), Setup::default());
    for (key, value) in options.split(' ').filter_map(|it| it.split_once('=')) {
        setup.options.set(mode.options(), key, value).expect("a valid option");
    }
    setup.level = file.map(|file| {
        Level::read(file.as_bytes(), mode.legend()).expect("a level").level
    });
    setup
}

/// A battle of at least so many `players` on the first arena.
pub(crate) fn battle(players: usize, options: &str) -> Settings {
    let setup = setup("battle", options, None).with_players(players);
    Settings::new(mode("battle"), &setup)
}

/// The mode `name` on the level in `file`.
pub(crate) fn on_level(name: &str, file: &str, options: &str) -> Settings {
    Settings::new(mode(name), &setup(name, options, Some(file)))
}

/// One of `choices`.
pub(super) fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

/// Any settings of the mode `name`.
pub(super) fn draw(name: &str, random: &mut Random) -> Settings {
    let (choices, file, stages, players): (&[&[_]], _, _, _) = match name {
        "battle" => (
            &[
                &["items=classic", "items=party"],
                &["revenge=off", "revenge=on"],
                &["wins=1", "wins=1", "wins=2"],
                &["time=30", "time=45"],
                &["", "", "teams=1,2", "teams=1,1,2,3,4"],
            ],
            CROWDED,
            Battle::ARENAS,
            2 + random.below(7),
        ),
        _ => (
            &[&["", "difficulty=easy", "difficulty=hard"]],
            SHORT_ADVENTURE,
            Adventure::STAGES,
            1 + random.below(4),
        ),
    };
    let options: Vec<_> = choices.iter().map(|it| pick(random, it)).collect();
    let file = (random.below(4) == 0).then_some(file);
    let setup = setup(name, &options.join(" "), file)
        .at_stage(1 + random.below(if file.is_some() { 1 } else { stages }))
        .with_players(players as usize)
        .seeded(random.below(!0).into());
    let strengths = [Strength::Weak, Strength::Fair, Strength::Strong];
    Settings {
        strengths: (0..players).map(|_| pick(random, &strengths)).collect(),
        has_random_stage: random.below(4) == 0,
        has_random_seed: random.below(2) == 0,
        ..Settings::new(mode(name), &setup)
    }
}
