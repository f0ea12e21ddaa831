//! What the generator of every mode promises.
#![cfg(test)]

use laberinto_play::{Mode, Solver};
use laberinto_rules::board::Size;
use laberinto_rules::generate::{GenerateError, Generator};
use laberinto_rules::level::Level;
use laberinto_rules::{Options, Random, Setup};

/// The symbols of the enemies of `mode`.
fn enemies(mode: &Mode) -> &'static str {
    if mode.game() == "bomberman" { "1234567890JU" } else { "G1234" }
}

/// Checks that `level` is read back from its file, with no warning.
#[track_caller]
fn assert_clean(mode: &Mode, level: &Level) {
    let file = level.to_string();
    let reading = Level::read(file.as_bytes(), mode.legend()).unwrap();
    assert!(reading.warnings.is_empty(), "{:?}\n{file}", reading.warnings);
    assert_eq!(reading.level, *level, "{file}");
}

/// The smallest size that `generator` accepts.
fn least_size(generator: &Generator) -> Size {
    let (widths, heights) = (generator.widths(), generator.heights());
    Size { width: widths.least(), height: heights.least() }
}

/// A small size and any options that `generator` accepts each by itself.
fn random_request(
    generator: &Generator,
    random: &mut Random,
) -> (Size, Options) {
    let least = least_size(generator);
    let mut steps = || random.below(12).saturating_sub(3) as i32;
    let size = Size {
        width: generator.widths().stepped(least.width, steps()),
        height: generator.heights().stepped(least.height, steps()),
    };
    let mut options = Options::default();
    for option in generator.options() {
        if random.below(2) == 0 {
            let value = random.pick(option.values().into_iter()).unwrap();
            generator.set(&mut options, option.name(), &value).unwrap();
        }
    }
    (size, options)
}

#[test]
fn any_request_gives_a_clean_level_or_says_what_would_do() {
    let soak = std::env::var("SOAK").map_or(1, |times| times.parse().unwrap());
    let mut random = Random::new(0);
    for mode in Mode::all() {
        let generator = mode.generator();
        for seed in 0..200 * soak {
            let (mut size, mut options) =
                random_request(generator, &mut random);
            let mut tries = 0..10;
            // Following the advice of each error must lead to a level.
            let level = loop {
                assert!(tries.next().is_some(), "{size:?} {options:?}");
                match generator.generate(seed, size, &options) {
                    Ok(level) => break level,
                    Err(GenerateError::TooMany { option, most, .. }) => {
                        let most = most.to_string();
                        generator.set(&mut options, option, &most).unwrap();
                    }
                    Err(GenerateError::TooSmallFor { least, .. }) => {
                        size = least
                    }
                    Err(GenerateError::Conflict { one, .. }) => {
                        options.remove(one.0)
                    }
                    Err(error) => panic!("{error}"),
                }
            };
            assert_clean(mode, &level);
            assert_eq!(level.size(), size);
            if let Some(asked) = options.number("enemies") {
                assert_eq!(
                    level.count(enemies(mode)),
                    asked as usize,
                    "{level}"
                );
            }
            assert!(mode.start(&Setup::default().on(level)).is_ok());
        }
    }
}

#[test]
fn the_largest_and_the_narrowest_boards_are_clean() {
    for mode in Mode::all() {
        let generator = mode.generator();
        let least = least_size(generator);
        let (width, height) =
            (generator.widths().most(), generator.heights().most());
        for size in [
            Size { width, height },
            Size { width, ..least },
            Size { height, ..least },
        ] {
            let level = generator.generate(u64::MAX, size, &Options::default());
            assert_clean(mode, &level.unwrap());
        }
    }
}

#[test]
fn a_size_that_is_refused_has_a_nearest_one_that_is_not() {
    for generator in Mode::all().iter().map(Mode::generator) {
        for (width, height) in
            [(0, 0), (-5, 20), (513, 3), (i32::MAX, i32::MIN)]
        {
            let size = Size { width, height };
            let result = generator.generate(0, size, &Options::default());
            let Err(GenerateError::BadSize { widths, heights, .. }) = result
            else {
                panic!("{size:?} was not refused");
            };
            let size = Size {
                width: widths.nearest(width),
                height: heights.nearest(height),
            };
            assert!(generator.generate(0, size, &Options::default()).is_ok());
        }
    }
}

#[test]
fn the_default_of_an_option_is_one_of_its_values_and_changes_nothing() {
    for generator in Mode::all().iter().map(Mode::generator) {
        let mut options = Options::default();
        for option in generator.options() {
            let default = option.default_value();
            assert!(option.values().iter().any(|value| value == default));
            generator.set(&mut options, option.name(), default).unwrap();
        }
        assert!(options.is_empty(), "{options:?}");
    }
}

#[test]
fn the_options_of_another_mode_are_refused() {
    let [story, battle] = ["standard", "battle"]
        .map(|name| Mode::named("bomberman", name).unwrap().generator());
    for (name, value) in [("loops", "none"), ("enemies", "3")] {
        let mut options = Options::default();
        story.set(&mut options, name, value).unwrap();
        assert!(battle.generate(0, battle.default_size(), &options).is_err());
    }
}

/// The example `generated` plays many more.
#[test]
fn the_bot_wins_one_of_the_first_two_levels_of_every_mode() {
    for mode in Mode::all() {
        let generator = mode.generator();
        let is_won = |seed| {
            let level = generator.generate(
                seed,
                generator.default_size(),
                &Options::default(),
            );
            let setup = Setup::default().on(level.unwrap());
            let mut solver = Solver::new(mode, &setup, 1).unwrap();
            while solver.step() {}
            solver.summary().won == 1
        };
        assert!((0..2).any(is_won), "{} {}", mode.game(), mode.name());
    }
}
