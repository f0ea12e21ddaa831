//! Level files made from a seed.

use std::ops::Range;

use laberinto_rules::Random;
use laberinto_rules::board::{Cell, Grid, Size};

use crate::bomberman::Bomberman;

/// What a cell may hold, as often as it should.
const FILLINGS: &str = "........................####******++SBRWFIDM1234567";
/// The symbols of the enemies, by their names.
const ENEMIES: [&str; 7] =
    ["balloon", "onion", "barrel", "coin", "amoeba", "ghost", "bear"];

/// Each stage in turn.
pub(super) fn stage(seed: u64) -> u32 {
    1 + (seed % 50) as u32
}

/// A field of the story, with a full kit.
pub(super) fn built_in(seed: u64) -> String {
    let play = Bomberman::at_stage(stage(seed), seed);
    let rows = play.rows();
    let mut board = Grid::from_fn(play.field().size(), |Cell { x, y }| {
        rows[y as usize].as_bytes()[x as usize].into()
    });
    board[play.bomber().cell] = 'P';
    for enemy in play.round().enemies() {
        let mut kinds = ('1'..).zip(ENEMIES);
        let kind = kinds.find(|kind| kind.1 == enemy.kind.name()).unwrap();
        board[enemy.body.cell] = kind.0;
    }
    file(&board, 10, &mut Random::new(seed))
}

/// A board with `sides` in that range and no order to it. Half have a border
/// with tunnels in it, and the rest wrap round wherever they can.
pub(super) fn generate(seed: u64, sides: Range<u32>) -> String {
    let mut random = Random::new(seed);
    let mut side = || random.pick(sides.clone()).unwrap() as i32;
    let size = Size { width: side().max(2), height: side() };
    let bordered = random.below(2) == 0;
    let mut board = Grid::from_fn(size, |cell| {
        let is_lane = cell.x % 4 == 1 || cell.y % 4 == 1;
        if bordered && !is_lane && size.edges(cell).next().is_some() {
            '#'
        } else {
            random.pick(FILLINGS.chars()).unwrap()
        }
    });
    for symbol in ['P', 'X'] {
        let free = board.cells_where(|&held| held != 'P');
        let cell = random.pick(free).unwrap();
        board[cell] = symbol;
    }
    file(&board, 1 + random.below(10), &mut random)
}

/// `board` with `power` for bombs and range, and a store of which the freezes
/// and the shields may run out.
fn file(board: &Grid<char>, power: u32, random: &mut Random) -> String {
    let mut file = format!(
        "lives = 99\nbombs = {power}\nrange = {power}\ntime = {}\n\
         wallpass = {}\nfreeze = {}\nshield = {}\ndetonator = 9\nmega = 9",
        5 + random.below(90),
        random.below(2),
        random.below(4),
        random.below(9),
    );
    for cell in board.size().cells() {
        file.extend((cell.x == 0).then_some('\n'));
        file.push(if board[cell] == ' ' { '.' } else { board[cell] });
    }
    file
}
