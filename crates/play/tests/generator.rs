//! What the generator of every mode promises.
#![cfg(test)]

use laberinto_play::Mode;
use laberinto_rules::level::Level;
use laberinto_rules::{Options, Setup};

#[test]
fn every_generated_level_reads_back_with_no_warning_and_starts() {
    for mode in Mode::all() {
        let generator = mode.generator();
        for seed in 0..20 {
            let size = generator.default_size();
            let level =
                generator.generate(seed, size, &Options::default()).unwrap();
            let file = level.to_string();
            let reading = Level::read(file.as_bytes(), mode.legend()).unwrap();
            assert!(reading.warnings.is_empty(), "{file}");
            assert_eq!(reading.level, level, "{file}");
            assert!(mode.start(&Setup::default().on(level)).is_ok());
        }
    }
}
