//! The ways of playing that are measured, one for each row of a table.

use std::time::Duration;

/// The modes of release 0.1.0, and then the later ones.
pub(crate) const MODES: [Mode; 8] = [
    Mode {
        stretch: Stretch::SHORT,
        ..Mode::new("Pac-Man", "pacman", "standard")
    },
    Mode::new("Pac-Man, arcade", "pacman", "arcade"),
    Mode::new("Bomberman", "bomberman", "standard"),
    Mode::new("Bomberman, battle", "bomberman", "battle"),
    Mode::new("Tom & Jerry", "tomjerry", "standard"),
    Mode {
        since: "0.2.0",
        ..Mode::new("Bomberman, adventure", "bomberman", "adventure")
    },
    Mode {
        since: "0.2.0",
        flags: "--players 8 --set items=party",
        variant: "-party",
        ..Mode::new("Party battle of eight", "bomberman", "battle")
    },
    Mode {
        since: "0.2.0",
        flags: "--players 2",
        is_online: true,
        ..Mode::new("Online battle of two, as a guest", "bomberman", "battle")
    },
];

/// One way of playing.
pub(crate) struct Mode {
    /// The heading of its row.
    pub(crate) label: &'static str,
    /// The game's name on the command line.
    game: &'static str,
    /// The mode's name on the command line.
    name: &'static str,
    /// Any other flags that choose it, with spaces between them.
    flags: &'static str,
    /// What its benchmarks add to the names of the game and the mode.
    variant: &'static str,
    /// The first release that has it.
    since: &'static str,
    /// Whether it is played in a room that another process hosts.
    pub(crate) is_online: bool,
    /// How much of its play is measured in a window.
    pub(super) stretch: Stretch,
}

/// The part of a game that is measured in a window.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// The wait after the last key, because cards and countdowns are not play.
    pub(super) lead: Duration,
    /// How many arrows are then held, one after another.
    pub(super) strides: usize,
}

impl Mode {
    /// A local mode of the first release, with no flags and the usual stretch.
    const fn new(
        label: &'static str,
        game: &'static str,
        name: &'static str,
    ) -> Self {
        Self {
            label,
            game,
            name,
            flags: "",
            variant: "",
            since: "0.1.0",
            is_online: false,
            stretch: Stretch::USUAL,
        }
    }

    /// Whether the release with this `version` has it.
    pub(super) fn is_in(&self, version: &str) -> bool {
        let numbers = |version: &str| -> Vec<u32> {
            version.split('.').map(|part| part.parse().unwrap_or(0)).collect()
        };
        numbers(self.since) <= numbers(version)
    }

    /// The arguments of `play` or `host` that choose it.
    pub(super) fn arguments(&self) -> impl Iterator<Item = &str> {
        let usual = [self.game, "--mode", self.name, "--seed", "1"];
        usual.into_iter().chain(self.flags.split_whitespace())
    }

    /// The name of its benchmarks. An online game has none.
    pub(super) fn benchmark(&self) -> Option<String> {
        let Self { game, name, variant, .. } = self;
        (!self.is_online).then(|| format!("{game}-{name}{variant}"))
    }
}

impl Stretch {
    /// About four seconds.
    pub(super) const USUAL: Self =
        Self { lead: Duration::from_secs(3), strides: 12 };
    /// About three seconds, because Pac-Man is caught in the fourth.
    const SHORT: Self = Self { lead: Duration::from_millis(1800), strides: 9 };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_has_its_own_modes_and_all_the_earlier_ones() {
        let count =
            |version| MODES.iter().filter(|it| it.is_in(version)).count();
        assert_eq!(
            ["0.1.0", "0.1.7", "0.2.0", "0.10.0"].map(count),
            [5, 5, 8, 8]
        );
    }
}
