//! Mazes made from a seed, with every awkward shape in some of them.

use laberinto_rules::Random;

/// The house, with a ring road round it.
/// An `h` is a room, which may get a ghost.
const HOUSE: [&str; 5] =
    [".......", ".##-##.", ".#hhh#.", ".#####.", "......."];

/// A level file being drawn.
struct Draft {
    rows: Vec<Vec<char>>,
    random: Random,
}

/// A level file with loops, dead ends, open rooms, tunnels on either axis,
/// perhaps a house, 1 to 12 ghosts, big dots and several lives.
pub(crate) fn generate(seed: u64) -> String {
    let mut random = Random::new(seed);
    let width = 11 + 2 * random.below(8) as usize;
    let height = 9 + 2 * random.below(6) as usize;
    let mut draft = Draft { rows: vec![vec!['#'; width]; height], random };
    draft.dig(1, 1);
    let loops = [0, 3, 12, 40][draft.below(4)];
    (0..loops).for_each(|_| draft.open_room(2, 1));
    (0..draft.below(3)).for_each(|_| draft.open_room(4, 3));
    draft.open_tunnels();
    if draft.below(3) > 0 {
        draft.build_house();
    }
    draft.place("P", ".");
    (0..=draft.below(12)).for_each(|_| draft.place("G1234", ".h"));
    (0..draft.below(16)).for_each(|_| draft.place("o", "."));
    let lives = 1 + draft.below(9);
    let rows: Vec<String> = draft.rows.iter().map(String::from_iter).collect();
    format!("lives = {lives}\n{}", rows.join("\n").replace('h', " "))
}

impl Draft {
    fn below(&mut self, limit: usize) -> usize {
        self.random.below(limit as u32) as usize
    }

    /// Its columns and rows.
    fn size(&self) -> (usize, usize) {
        (self.rows[0].len(), self.rows.len())
    }

    /// An odd column and row with room for a block of this size inside the
    /// outer wall. Every such cell is floor, so the block is joined up.
    fn corner_for(&mut self, wide: usize, high: usize) -> (usize, usize) {
        let (width, height) = self.size();
        let x = 1 + 2 * self.below((width - wide) / 2);
        (x, 1 + 2 * self.below((height - high) / 2))
    }

    /// Digs corridors without a loop from here to every odd column and row.
    fn dig(&mut self, x: usize, y: usize) {
        let (width, height) = self.size();
        self.rows[y][x] = '.';
        let back = |at: usize| at.wrapping_sub(2);
        let mut ahead =
            vec![(x + 2, y), (back(x), y), (x, y + 2), (x, back(y))];
        while !ahead.is_empty() {
            let (to_x, to_y) = ahead.swap_remove(self.below(ahead.len()));
            if to_x < width && to_y < height && self.rows[to_y][to_x] == '#' {
                self.rows[y.midpoint(to_y)][x.midpoint(to_x)] = '.';
                self.dig(to_x, to_y);
            }
        }
    }

    /// Clears a block, lying or standing. The smallest takes out one wall.
    fn open_room(&mut self, long: usize, short: usize) {
        let (wide, high) = [(long, short), (short, long)][self.below(2)];
        let (x, y) = self.corner_for(wide, high);
        for row in &mut self.rows[y..y + high] {
            row[x..x + wide].fill('.');
        }
    }

    /// Opens up to two tunnels on each axis.
    fn open_tunnels(&mut self) {
        let (width, height) = self.size();
        for _ in 0..self.below(3) {
            let (_, y) = self.corner_for(1, 1);
            (self.rows[y][0], self.rows[y][width - 1]) = (' ', ' ');
        }
        for _ in 0..self.below(3) {
            let (x, _) = self.corner_for(1, 1);
            (self.rows[0][x], self.rows[height - 1][x]) = (' ', ' ');
        }
    }

    /// The ring road keeps joined whatever the house cuts through.
    fn build_house(&mut self) {
        let (x, y) = self.corner_for(HOUSE[0].len(), HOUSE.len());
        for (row, drawn) in self.rows[y..].iter_mut().zip(HOUSE) {
            row.splice(x..x + drawn.len(), drawn.chars());
        }
        if self.below(4) == 0 {
            self.rows[y + 3][x + 2] = '-';
        }
    }

    /// Puts one of `symbols` on one of the kinds of `ground` that are left.
    fn place(&mut self, symbols: &str, ground: &str) {
        let symbol = self.random.pick(symbols.chars()).unwrap();
        let has = |kind: &char| self.rows.iter().any(|row| row.contains(kind));
        let ground = self.random.pick(ground.chars().filter(has)).unwrap();
        let cells = self.rows.iter_mut().flatten();
        let mut cells: Vec<_> = cells.filter(|cell| **cell == ground).collect();
        let chosen = self.random.below(cells.len() as u32) as usize;
        *cells[chosen] = symbol;
    }
}
