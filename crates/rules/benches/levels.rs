//! What a level costs as it grows: `cargo bench -p laberinto-rules`.
//!
//! Loading is reading the file and starting a game on it. Its time and peak
//! memory are given for each cell, as ratios to the smallest board's, so a
//! ratio that climbs means a cost that grows faster than the cells. A second
//! table does the same for generating a level.

use std::hint::black_box;
use std::time::{Duration, Instant};

use laberinto_rules::board::{Direction, Size};
use laberinto_rules::bomberman::{adventure, battle};
use laberinto_rules::level::Level;
use laberinto_rules::{Game, Input, Options, Outcome, Setup};
use laberinto_rules::{bomberman, pacman, tomjerry};

/// Columns, rows and enemies: 1, 10 and 100 times a usual board, and the most.
const BOARDS: [(usize, usize, usize); 4] =
    [(31, 17, 4), (99, 53, 4), (310, 170, 4), (512, 512, 64)];
/// How many times each board is loaded. The quickest counts.
const LOADS: usize = 15;
/// The sides of a generated board, in hundredths of the usual ones. They give
/// 1, 10 and 100 times the cells, and then the most.
const SCALES: [i32; 4] = [100, 316, 1000, 100_000];
/// How many seeds are generated at each size.
const SEEDS: u64 = 10;
/// How many ticks are timed on each board.
const TICKS: u32 = 3000;

/// Prints two tables in Markdown.
fn main() {
    println!(
        "| Game | Board | Enemies | Load | Time a cell \
        | Peak memory | Memory a cell | Ticks a second |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    measure::<pacman::Standard>('G', '.');
    measure::<tomjerry::Chase>('G', '.');
    measure::<bomberman::Story>('7', 'X');

    println!(
        "\n| Mode | Board | Generate | Time a cell \
        | Peak memory | Memory a cell |"
    );
    println!("|---|---|--:|--:|--:|--:|");
    measure_generator::<pacman::Standard>();
    measure_generator::<pacman::arcade::Arcade>();
    measure_generator::<bomberman::Story>();
    measure_generator::<adventure::Adventure>();
    measure_generator::<battle::Battle>();
    measure_generator::<tomjerry::Chase>();
}

/// Prints a row for each size of the generator of `G`. The time is the mean of
/// the seeds, each at its quickest of three runs, and the memory is their most.
fn measure_generator<G: Game>() {
    let (generator, mut smallest) = (G::GENERATOR, None);
    for scale in SCALES {
        let Size { width, height } = generator.default_size();
        let width = generator.widths().nearest(width * scale / 100);
        let height = generator.heights().nearest(height * scale / 100);
        let generate = |seed| {
            let size = Size { width, height };
            let level = generator.generate(seed, size, &Options::default());
            black_box(level.expect("a valid size"));
        };
        let quickest = |seed| (0..3).map(|_| time(|| generate(seed))).min();
        let total: Duration = (0..SEEDS).filter_map(quickest).sum();
        let seconds = total.as_secs_f64() / SEEDS as f64;
        let heap =
            allocation_counter::measure(|| (0..SEEDS).for_each(generate));
        let (bytes, cells) = (heap.bytes_max as f64, f64::from(width * height));
        let each = (seconds / cells, bytes / cells);
        let usual = *smallest.get_or_insert(each);
        println!(
            "| {} {} | {width} × {height} | {:.2} ms | {:.2} \
            | {:.0} KiB | {:.2} |",
            G::NAME,
            G::MODE,
            seconds * 1000.0,
            each.0 / usual.0,
            bytes / 1024.0,
            each.1 / usual.1,
        );
    }
}

/// Prints a row for each board, with these symbols for `enemy` and `goal`.
fn measure<G: Game>(enemy: char, goal: char) {
    let mut smallest = None;
    for board @ (width, height, enemies) in BOARDS {
        let file = draw(board, enemy, goal);
        let times = (0..LOADS).map(|_| time(|| drop(load::<G>(&file))));
        let seconds = times.min().unwrap_or_default().as_secs_f64();
        let heap = allocation_counter::measure(|| drop(load::<G>(&file)));
        let (bytes, cells) = (heap.bytes_max as f64, (width * height) as f64);
        let each = (seconds / cells, bytes / cells);
        let usual = *smallest.get_or_insert(each);
        println!(
            "| {} | {width} × {height} | {enemies} | {:.2} ms | {:.2} \
            | {:.0} KiB | {:.2} | {:.0} |",
            G::NAME,
            seconds * 1000.0,
            each.0 / usual.0,
            bytes / 1024.0,
            each.1 / usual.1,
            ticks_a_second(&load::<G>(&file)),
        );
    }
}

/// A hall of pillars and dots, with the enemies along its last corridor.
fn draw(board: (usize, usize, usize), enemy: char, goal: char) -> String {
    let (width, height, enemies) = board;
    let symbol = |x: usize, y: usize| match (x, y) {
        (1, 1) => 'P',
        _ if x == width => '\n',
        _ if x == 0 || y == 0 || x == width - 1 || y == height - 1 => '#',
        _ if x == width - 2 && y == 1 => goal,
        _ if y == height - 2 && x % 7 == 1 && x / 7 < enemies => enemy,
        _ if x.is_multiple_of(2) && y.is_multiple_of(2) && y < height - 2 => {
            '#'
        }
        _ => '.',
    };
    (0..height).flat_map(|y| (0..=width).map(move |x| symbol(x, y))).collect()
}

/// A game that is ready for its first tick.
fn load<G: Game>(file: &str) -> G {
    let reading = Level::read(file.as_bytes(), G::LEGEND);
    let setup = Setup::default().on(reading.expect("a valid level").level);
    black_box(G::new(&setup).expect("a first stage"))
}

/// The pace of a game whose player walks in squares, and begins again if it
/// ends.
fn ticks_a_second<G: Game>(start: &G) -> f64 {
    let mut game = start.clone();
    let taken = time(|| {
        for tick in 0..TICKS as usize {
            game.step(&[Input::NONE.holding(Direction::ALL[tick / 60 % 4])]);
            if game.status().outcome != Outcome::Playing {
                game = start.clone();
            }
        }
    });
    f64::from(TICKS) / taken.as_secs_f64()
}

/// How long `work` takes.
fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
