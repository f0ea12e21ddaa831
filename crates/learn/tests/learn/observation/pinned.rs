//! The `-v0` environments give the same observations and rewards for ever.
//!
//! Never change a checksum here to make a test pass. No bot plays in these
//! episodes, so the bots are free to improve.

use std::collections::BTreeSet;

use laberinto_learn::episode::Episode;
use laberinto_learn::game::Action;
use laberinto_learn::observation::Observer;
use laberinto_learn::reward::{Event, Reward, Tally};
use laberinto_learn::scenario::Scenario;
use laberinto_rules::Random;

use crate::script::{scenario, without_bots};

/// A level of the story with every tile, a full store and a short clock.
const STORY: &str = "time = 40|bombs = 2|wallpass = 0|freeze = 1|shield = 1|\
    detonator = 3|mega = 2||#########|#P  W +1#|# #S#*# #|#  BRX*5#|#########";
/// An arena with every floor, and a party's tiles.
const ARENA: &str = "time = 30|bombs = 2|kick = 1|punch = 1|detonator = 3|\
    mega = 3||#########|#P C@N P#|#L:>+A:W#|#   * I #|#P C@C P#|#########";
/// An arena whose bombers are shielded for long enough to use their tiles.
const SHIELDED: &str = "shield = 9|bombs = 3|kick = 1|punch = 1||#########|\
    #P N  C #|# L :  N#|#C  L  P#|#########";
/// A stage with every floor, every skill, a chick and a party's tiles.
const STAGE: &str = "bombs = 2|kick = 1|punch = 1|detonator = 3|mega = 3|\
    lives = 9||###########|#P PC@G E8#|# N:>+A[{ #|#  LWF Q!9#|#  C@I*X U#|\
    ###########";

/// The planes that no battle here shows. The adventure's episodes do, and the
/// same code writes them for both.
const LEFT_TO_THE_ADVENTURE: [&str; 4] =
    ["pierce_bomb", "pierce", "curse", "curse_kind"];

/// The checksums of some episodes, and what those have shown.
#[derive(Default)]
struct Record {
    /// The checksums of the grids, the features and the rewards.
    sums: [u64; 3],
    /// The planes that have been anything but 0.
    seen: BTreeSet<&'static str>,
}

/// Adds `number` to a checksum.
fn add(sum: &mut u64, number: u64) {
    *sum = (*sum ^ number).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(23);
}

/// A legal action, which is usually one that the `features` call safe and
/// useful. That makes an episode last.
fn choose(
    episode: &Episode,
    seat: usize,
    feature: impl Fn(&str) -> f32,
    random: &mut Random,
) -> Action {
    let merit = |&action: &Action| {
        let of_way = |name| feature(&format!("{}_{name}", action.name()));
        let merit = match action {
            Action::Wait => 4.0 * feature("wait_escape"),
            Action::Bomb => {
                let hits = feature("bomb_walls") + feature("bomb_enemies");
                feature("bomb_escape") * (4.0 + 9.0 * hits)
            }
            Action::Detonate => 4.0 + 2.0 * feature("remote"),
            _ if action.button().is_some() => 3.8,
            _ => {
                let lures = ["nearest_food", "goal", "tile", "blue_ghost"];
                4.0 * of_way("escape") + lures.map(of_way).iter().sum::<f32>()
            }
        };
        (100.0 * merit) as u32 + random.below(150)
    };
    episode.legal_actions(seat).iter().max_by_key(merit).unwrap()
}

impl Record {
    /// Plays `steps` of `scenario`, in as many episodes as that takes.
    fn play(&mut self, scenario: &Scenario, steps: usize) {
        let mut observer = Observer::new(scenario);
        let (planes, names) =
            (observer.planes().to_vec(), observer.feature_names().to_vec());
        let mut grid = vec![0; observer.grid_shape().iter().product()];
        let (mut values, random) =
            (vec![0.0; names.len()], &mut Random::new(1));
        let events = Event::all_of(scenario.kind()).iter().map(|it| it.name());
        let weights = events.map(String::from).zip((1..).map(|it| it as f32));
        let reward = Reward::new(scenario, Some(&weights.collect())).unwrap();
        for (sum, names) in self.sums.iter_mut().zip([&planes, &names]) {
            names.join(" ").bytes().for_each(|byte| add(sum, byte.into()));
        }

        let mut episode = without_bots(scenario, 0);
        let mut tally = Tally::new(episode.session(), 0);
        for seed in 0..steps as u64 {
            if episode.is_over() {
                episode = without_bots(scenario, seed);
                tally = Tally::new(episode.session(), 0);
            }
            for seat in 0..scenario.players() {
                observer.write_features(episode.session(), seat, &mut values);
                self.add_features(&names, &values);
                let feature = |name: &str| {
                    let index = names.iter().position(|&it| it == name);
                    index.map_or(0.0, |index| values[index])
                };
                episode.act(seat, choose(&episode, seat, feature, random));
            }
            episode.advance(|session| tally.follow(session));
            observer.write_grid(episode.session(), 0, &mut grid);
            self.add_grid(&planes, &grid);
            add(
                &mut self.sums[2],
                reward.end_step(&mut tally).to_bits().into(),
            );
        }
    }

    /// Adds a `grid` to its checksum.
    fn add_grid(&mut self, planes: &[&'static str], grid: &[u8]) {
        let empty = vec![0; grid.len() / planes.len()];
        for (name, bytes) in planes.iter().zip(grid.chunks(empty.len())) {
            add(&mut self.sums[0], 1);
            if bytes != empty {
                self.seen.insert(name);
                let (words, rest) = bytes.as_chunks();
                let words = words.iter().map(|&word| u64::from_le_bytes(word));
                for word in words.chain(rest.iter().map(|&it| it.into())) {
                    add(&mut self.sums[0], word);
                }
            }
        }
    }

    /// Adds the `values` of the features to their checksum.
    fn add_features(&mut self, names: &[&str], values: &[f32]) {
        for (name, value) in names.iter().zip(values) {
            assert!((-1.0..=1.0).contains(value), "{name} is {value}");
            add(&mut self.sums[1], value.to_bits().into());
        }
    }
}

/// Plays `mode` on each board with its options and for its steps, and compares
/// the checksums of the grids, the features and the rewards with `sums`.
fn check(mode: &str, games: &[(&str, &[&str], usize)], sums: [u64; 3]) {
    let mut record = Record::default();
    for &(board, options, steps) in games {
        record.play(&scenario(mode, board, options), steps);
    }
    // A checksum would not notice a change in a plane that is always 0.
    let mut unseen = Observer::new(&scenario(mode, "", &[])).planes().to_vec();
    unseen.retain(|plane| !record.seen.contains(plane));
    if mode == "bomberman battle" {
        unseen.retain(|plane| !LEFT_TO_THE_ADVENTURE.contains(plane));
    }
    assert_eq!((record.sums, unseen), (sums, vec![]));
}

#[test]
fn pacman_never_changes() {
    let corridor = "#########|#.Po   1#|#########";
    check(
        "pacman",
        &[("", &[], 300), (corridor, &[], 100)],
        [0xf3ce24bebf1e0c3a, 0x49371fc52275d027, 0xe866edfb8dc9729c],
    );
}

#[test]
fn the_arcade_mode_never_changes() {
    check(
        "pacman arcade",
        &[("", &[], 400)],
        [0x84ab1c226f71571f, 0x8680a61407430aaa, 0x0e679f04218f41ba],
    );
}

#[test]
fn tom_and_jerry_never_changes() {
    let flap = "#######|#P..-G#|#.#..##|#....##|#######";
    let games: &[(_, &[_], _)] =
        &[("", &["stage=2"], 150), ("", &["stage=3"], 150), (flap, &[], 30)];
    check(
        "tomjerry",
        games,
        [0x810b27568d3d1417, 0xa62fc352e1fa17e7, 0xe3f2d658ba1c80ed],
    );
}

#[test]
fn the_story_never_changes() {
    check(
        "bomberman",
        &[("", &[], 100), (STORY, &[], 300)],
        [0xb44abefd1df7fd2d, 0xb688892b742e7f8f, 0x8c13d7e6ae631947],
    );
}

#[test]
fn the_adventure_never_changes() {
    let games: &[(_, &[_], _)] = &[
        (STAGE, &["players=2"], 300),
        ("", &["stage=5"], 80),
        ("", &["stage=10"], 80),
        ("survive = 20||######|#P  1#|# # ##|#    #|######", &[], 60),
        ("######|#PP X#|# # ##|#    #|######", &["players=2"], 60),
    ];
    check(
        "bomberman adventure",
        games,
        [0x2b7df92675c40eb3, 0xf7a0fd732bba4c33, 0xd5ce24e407596927],
    );
}

#[test]
fn the_battle_never_changes() {
    let party: &[_] = &["items=party", "revenge=on", "teams=1,2,2,1"];
    let games: &[(_, &[_], _)] = &[
        ("", &[], 40),
        (ARENA, party, 150),
        (SHIELDED, &[], 200),
        ("", &["stage=14", "items=party"], 100),
        ("wallpass = 1||#####|#P*P#|#####", &[], 5),
        ("time = 4||#######|#P # P#|#######", &[], 30),
    ];
    check(
        "bomberman battle",
        games,
        [0xc89443be16b227d0, 0xb59fa3eea09a64f8, 0x8f6bd89412dd7f2b],
    );
}
