//! What every round of a match starts from.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::arenas::{self, Scatter};
use super::closing::Closing;
use super::options::BattleOptions;
use super::{Bomber, MOST_BOMBERS, Round, legend, party};
use crate::board::{Cell, Grid, Size};
use crate::bomberman::{Field, Kit};
use crate::checksum::hash_fields;
use crate::level::{Level, PLAYER};
use crate::{MAX_PLAYERS, Random, Setup, Timer};

/// The board, the bombers and the rules of each round of a match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct RoundTemplate {
    /// The board as the level draws it.
    board: Arc<Grid<char>>,
    /// The random changes to the board in each round.
    scatter: Scatter,
    /// The bombers, on their starting cells.
    pub(super) bombers: Vec<Bomber>,
    /// The length of a round.
    time: Timer,
    /// Whether the party's tiles are hidden, and those of the dead scatter.
    has_party_items: bool,
    /// Whether the dead ride round the edge.
    has_revenge: bool,
    /// How many rounds win the match, if that is not the usual number.
    pub(super) wins: Option<u32>,
    /// The seed of the match. The checksum has the generator that it seeds.
    seed: u64,
    /// When the closing walls land.
    closing: Closing,
}

hash_fields! {
    RoundTemplate: board, scatter, bombers, time;
    when_used: "party" => has_party_items, "revenge" => has_revenge,
        "wins" => wins;
    ignored: seed, closing;
}

impl RoundTemplate {
    /// A template for `level`, with the players and the options of `setup`.
    pub(super) fn new(level: &Level, scatter: Scatter, setup: &Setup) -> Self {
        let board = legend::board(level);
        let starts = choose_starts(&board, setup);
        let options = BattleOptions::new(&setup.options, starts.len());
        let mut kit = Kit::new(|setting| level.get(setting));
        if options.has_party_items {
            party::equip(&mut kit);
        }
        let bomber = |(number, &cell): (usize, &Cell)| {
            let mut bomber = Bomber::new(cell, kit);
            let character = setup.cast.get(number).map(|&index| index.into());
            bomber.character = character.unwrap_or(number) % MAX_PLAYERS;
            bomber.team = options.teams.get(number).copied();
            bomber.use_capsules();
            bomber
        };
        let level_time = Timer::seconds(level.get(&legend::TIME));
        let time = options.time.unwrap_or(level_time);
        Self {
            bombers: starts.iter().enumerate().map(bomber).collect(),
            closing: Closing::new(&board, time),
            board: Arc::new(board),
            scatter,
            time,
            has_party_items: options.has_party_items,
            has_revenge: options.has_revenge,
            wins: options.wins,
            seed: setup.seed,
        }
    }

    /// Lays out round `number`.
    pub(super) fn round(&self, number: u32, random: &mut Random) -> Round {
        let board =
            self.scatter.over(&self.board, self.has_party_items, random);
        Round {
            number,
            field: Field::new(&board),
            bombers: self.bombers.clone(),
            clock: self.time,
            riders: Default::default(),
            has_party_items: self.has_party_items,
            has_revenge: self.has_revenge,
            start_kit: self.bombers[0].kit,
            seed: self.seed,
            closing: self.closing.clone(),
        }
    }

    /// Gives this template and the `round` in progress another `seed`, and
    /// draws again what their walls hide. A player knows which tiles a built-in
    /// arena has, but not those of a level file.
    pub(super) fn resample(
        &mut self,
        round: &mut Round,
        is_level_file: bool,
        seed: u64,
        random: &mut Random,
    ) {
        (self.seed, round.seed) = (seed, seed);
        if is_level_file {
            let board = Arc::make_mut(&mut self.board);
            round.field.redraw_level(board, false, random);
            let board = self.scatter.over(board, self.has_party_items, random);
            round.field.hide_as_in(&board);
        } else {
            arenas::scatter_again(&self.board, &mut round.field, random);
        }
    }
}

/// The starts that are used, in reading order: one for each player of `setup`,
/// as far as `board` has them.
fn choose_starts(board: &Grid<char>, setup: &Setup) -> Vec<Cell> {
    let mut starts: Vec<Cell> =
        board.cells_where(|&symbol| symbol == PLAYER).collect();
    let players = setup.players.unwrap_or(MOST_BOMBERS).max(2);
    // Release 0.1.0 read only the first four starts of a level file.
    let is_as_released = setup.level.is_some() && setup.players.is_none();
    if starts.len() > MOST_BOMBERS && !is_as_released {
        starts = spread(starts, board.size());
    } else if (players, starts.len()) == (2, MOST_BOMBERS) {
        // In reading order, the last corner is opposite the first.
        starts.swap(1, 3);
    }
    starts.truncate(players);
    starts.sort_by_key(|cell| (cell.y, cell.x));
    starts
}

/// Orders `starts` so that the first few are far apart: the outermost start
/// comes first, then the one farthest from it, and so on in pairs.
fn spread(mut starts: Vec<Cell>, size: Size) -> Vec<Cell> {
    let mirrored =
        |Cell { x, y }| Cell::new(size.width - 1 - x, size.height - 1 - y);
    starts.sort_by_key(|&cell| Reverse(cell.distance(mirrored(cell))));
    for second in (1..starts.len()).step_by(2) {
        let opposite = mirrored(starts[second - 1]);
        let nearest = (second..starts.len())
            .min_by_key(|&index| starts[index].distance(opposite));
        starts[second..=nearest.unwrap_or(second)].rotate_right(1);
    }
    starts
}
