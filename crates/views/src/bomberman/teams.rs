//! The look of the teams of a battle.

use laberinto_media::picture::{Colour, palette};

/// The appearance of one team. Its mark differs from the others in shape as
/// well as in colour.
#[derive(Debug)]
pub struct Team {
    /// The name of the sprite of its mark, which is 11 pixels square.
    pub mark: &'static str,
    /// The name of the message that holds its display name.
    pub name: &'static str,
    /// The colour of its mark and its borders.
    pub colour: Colour,
}

/// The teams, in the order of their numbers.
static TEAMS: [Team; 4] = [
    Team { mark: "team.red", name: "battle-teams.red", colour: palette::RED },
    Team { mark: "team.blue", name: "battle-teams.blue", colour: palette::SKY },
    Team {
        mark: "team.green",
        name: "battle-teams.green",
        colour: palette::LIME,
    },
    Team {
        mark: "team.gold",
        name: "battle-teams.gold",
        colour: palette::YELLOW,
    },
];

impl Team {
    /// The team with this `number`, counted from 1.
    pub fn numbered(number: u8) -> &'static Self {
        &TEAMS[usize::from(number.saturating_sub(1)) % TEAMS.len()]
    }
}
