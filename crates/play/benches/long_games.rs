//! The worst cases of the largest boards: `cargo bench -p laberinto-play`.
//!
//! A winding maze is the slowest board, because the only way from an enemy to
//! the player is very long, and is sought again whenever he enters a new cell.
//! A long game of Bomberman takes the most memory.

use std::time::{Duration, Instant};

use laberinto_play::{Mode, Session};
use laberinto_rules::board::{Cell, Direction, Grid, Size};
use laberinto_rules::level::Level;
use laberinto_rules::replay::MOST_TICKS;
use laberinto_rules::{Game, Input, Random, Setup, TICKS_PER_SECOND};
use laberinto_rules::{bomberman, pacman, tomjerry};

/// The largest board that has walls all round a maze.
const SIZE: Size = Size { width: 511, height: 511 };
/// Where the player starts.
const START: Cell = Cell::new(1, 1);
/// How many ticks are played before the game is rewound.
const PLAYED_TICKS: u32 = 40 * TICKS_PER_SECOND;
/// How many frames of rewinding are timed. Each takes back two ticks.
const REWOUND_FRAMES: u32 = 10 * TICKS_PER_SECOND;

/// Prints two tables in Markdown.
fn main() {
    println!(
        "| Game | Ticks a second | Rewinding, mean frame | Slowest frame \
        | Mean frame from keyframes alone |"
    );
    println!("|---|--:|--:|--:|--:|");
    time_winding::<pacman::Standard>('G', '.', 1);
    // The Toms seek a path from the fourth level on.
    time_winding::<tomjerry::Chase>('G', '.', 4);
    time_winding::<bomberman::Story>('4', ' ', 1);
    println!("\n| Walls | One hour | Twelve hours |\n|---|--:|--:|");
    for (name, wall) in [("Plain", '*'), ("Each hides a tile", 'B')] {
        let [hour, all] = [MOST_TICKS / 12, MOST_TICKS]
            .map(|ticks| peak_memory(wall, ticks) / 1_000_000);
        println!("| {name} | {hour} MB | {all} MB |");
    }
}

/// Prints a row for a winding maze with these symbols for `enemy` and `floor`.
fn time_winding<G: Game>(enemy: char, floor: char, stage: u32) {
    let mut board = winding_maze(floor);
    for number in 0..64 {
        board[Cell::new(SIZE.width - 2 - 6 * number, SIZE.height - 2)] = enemy;
    }
    board[Cell::new(SIZE.width - 2, 1)] =
        if floor == ' ' { 'X' } else { floor };
    let mut plain = start::<G>(board, stage);
    let taken = time(|| play(&mut plain.clone(), PLAYED_TICKS));
    let mut session = plain.clone();
    session.keep_snapshots();
    play(&mut session, PLAYED_TICKS);
    play(&mut plain, PLAYED_TICKS);
    assert_eq!(session.status().tick, PLAYED_TICKS, "the game ended early");
    let frames: Vec<Duration> =
        (0..REWOUND_FRAMES).map(|_| time(|| session.rewind(2))).collect();
    let mean = frames.iter().sum::<Duration>() / REWOUND_FRAMES;
    // Each thirtieth frame is enough, and all of them would take minutes.
    let samples = REWOUND_FRAMES / 30;
    let peer = time(|| (0..samples).for_each(|_| plain.rewind(59))) / samples;
    println!(
        "| {} | {:.0} | {mean:.1?} | {:.1?} | {peer:.0?} ({:.0}×) |",
        G::NAME,
        f64::from(PLAYED_TICKS) / taken.as_secs_f64(),
        frames.iter().max().copied().unwrap_or_default(),
        peer.div_duration_f64(mean),
    );
}

/// The most bytes in use during so many `ticks` of a practice game of
/// Bomberman, on a board that is full of `wall`.
fn peak_memory(wall: char, ticks: u32) -> u64 {
    let board = Grid::from_fn(SIZE, |cell| match (cell.x, cell.y) {
        (1..=2, 1) => ' ',
        (9, 9) => 'X',
        _ => wall,
    });
    let heap = allocation_counter::measure(|| {
        let mut session = start::<bomberman::Story>(board, 1);
        session.keep_snapshots();
        play(&mut session, ticks);
        assert_eq!(session.taped_ticks(), ticks, "the game ended early");
    });
    heap.bytes_max
}

/// A maze with exactly one way between any two cells, dug by a depth-first
/// search.
fn winding_maze(floor: char) -> Grid<char> {
    let (mut board, mut random) =
        (Grid::from_fn(SIZE, |_| '#'), Random::new(1));
    let mut trail = vec![START];
    board[START] = floor;
    while let Some(&cell) = trail.last() {
        let two_on = |way: Direction| {
            let (right, down) = way.vector();
            (way, Cell::new(cell.x + 2 * right, cell.y + 2 * down))
        };
        let ways = Direction::ALL.into_iter().map(two_on);
        match random.pick(ways.filter(|way| board.get(way.1) == Some(&'#'))) {
            Some((way, next)) => {
                (board[SIZE.step(cell, way)], board[next]) = (floor, floor);
                trail.push(next);
            }
            None => trail.truncate(trail.len() - 1),
        }
    }
    board
}

/// A recorded game of `G` on `board`, with no time limit.
fn start<G: Game>(mut board: Grid<char>, stage: u32) -> Session {
    board[START] = 'P';
    let mut file = String::from("time = 99999\n");
    for y in 0..SIZE.height {
        file.extend((0..SIZE.width).map(|x| board[Cell::new(x, y)]));
        file.push('\n');
    }
    let reading = Level::read(file.as_bytes(), G::LEGEND).expect("a level");
    let setup = Setup::default().on(reading.level).at_stage(stage);
    let mode = Mode::named(G::NAME, G::MODE).expect("a known mode");
    let mut session = mode.start(&setup).expect("a stage that exists");
    session.start_tape();
    session
}

/// Plays so many `ticks`, with a player who keeps moving to and fro.
fn play(session: &mut Session, ticks: u32) {
    use Direction::{Down, Left, Right, Up};
    for tick in 0..ticks {
        let [one, other] = [[Right, Down], [Left, Up]][tick as usize / 16 % 2];
        session.step(&[Input::NONE.holding(one).holding(other)]);
    }
}

/// How long `work` takes.
fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
