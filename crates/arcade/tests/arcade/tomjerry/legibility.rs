//! The floor, the obstacles and the actors differ in brightness on every level.
//! All is measured in grey, out of 255, so that no test relies on hue.

use std::sync::LazyLock;

use laberinto_media::picture::{Canvas, Colour, Rect};
use laberinto_rules::board::{Body, CELL, Cell, Size};
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Input, Options, Setup};

use crate::studio::Studio;

/// A frame of a house that fills the screen under the panel.
struct Shot {
    name: String,
    game: Chase,
    frame: Canvas,
}

/// Each level of the usual house and of a generated one, after its banner.
static SHOTS: LazyLock<Vec<Shot>> = LazyLock::new(|| {
    let size = Size { width: 40, height: 21 };
    let generated = Chase::GENERATOR.generate(1, size, &Options::default());
    let houses = [
        ("usual", Setup::default()),
        ("generated", Setup::default().on(generated.unwrap())),
    ];
    let mut shots = Vec::new();
    for (house, setup) in houses {
        for level in 1..=4 {
            let setup = setup.clone().at_stage(level).seeded(1);
            let mut studio = Studio::new("tomjerry standard", &setup);
            studio.play(180, Input::NONE);
            let game: &Chase = studio.session.game().downcast_ref().unwrap();
            let game = game.clone();
            assert_eq!(game.round().level(), level);
            let name = format!("level {level} of the {house} house");
            shots.push(Shot { name, game, frame: studio.frame(false) });
        }
    }
    shots
});

fn grey(colour: Colour) -> i32 {
    colour.grey().channels()[0].into()
}

/// The pixels that show `cell`.
fn square(cell: Cell) -> Rect {
    Rect::new(16 * cell.x, 24 + 16 * cell.y, 16, 16)
}

impl Shot {
    fn pixels(&self, area: Rect) -> Vec<Colour> {
        let row = |y| (area.x..area.right()).map(move |x| (x, y));
        let places = (area.y..area.bottom()).flat_map(row);
        places.filter_map(|(x, y)| self.frame.pixel(x, y)).collect()
    }

    fn mean(&self, area: Rect) -> i32 {
        let sum: i32 = self.pixels(area).into_iter().map(grey).sum();
        sum / (area.width * area.height)
    }

    fn actors(&self) -> impl Iterator<Item = &Body> {
        let round = self.game.round();
        round.toms().iter().map(|tom| &tom.body).chain([round.jerry()])
    }

    /// The cells that are open, or that are not, away from every actor.
    fn cells(&self, is_open: bool) -> impl Iterator<Item = Cell> {
        let house = self.game.house();
        house.size().cells().filter(move |&cell| {
            house.admits_jerry(cell) == is_open
                && self.actors().all(|body| body.cell.distance(cell) > 3)
        })
    }

    /// The grey of the lightest floor, rug or basket. It is measured above a
    /// cell's cheese, since furniture may rise over the bottom of a cell.
    fn lightest_floor(&self) -> i32 {
        let top = |cell| Rect { height: 5, ..square(cell) };
        self.cells(true).map(|cell| self.mean(top(cell))).max().unwrap()
    }
}

#[test]
fn every_blocked_cell_is_lighter_than_every_open_one() {
    for shot in SHOTS.iter() {
        let floor = shot.lightest_floor();
        let mut blocked: Vec<_> = (shot.cells(false))
            .map(|cell| (shot.mean(square(cell)), cell.x, cell.y))
            .collect();
        blocked.sort();
        let (darkest, median) = (blocked[0], blocked[blocked.len() / 2]);
        assert!(darkest.0 >= floor + 10, "{}: {darkest:?}, {floor}", shot.name);
        assert!(median.0 >= floor + 35, "{}: {median:?}, {floor}", shot.name);
    }
}

#[test]
fn every_actor_stands_out_from_the_floor_and_from_the_furniture() {
    for shot in SHOTS.iter() {
        let furniture =
            shot.cells(false).flat_map(|it| shot.pixels(square(it)));
        let furniture = furniture.map(grey).max().unwrap();
        let floor = shot.lightest_floor();
        for body in shot.actors() {
            let (right, down) = body.offset;
            let cell =
                square(body.cell).moved(right * 16 / CELL, down * 16 / CELL);
            let contrast = shot.mean(cell) - floor;
            let around = shot.pixels(cell.inset(-8)).into_iter();
            let brighter = around.filter(|&it| grey(it) >= furniture).count();
            assert!(contrast >= 50, "{}: {contrast}", shot.name);
            assert!(brighter >= 150, "{}: {brighter} pixels", shot.name);
        }
    }
}

#[test]
fn on_level_four_the_walls_are_red_but_most_of_the_house_is_not() {
    let is_red = |colour: &Colour| {
        let [red, green, _] = colour.channels().map(i32::from);
        red > 64 && red > 2 * green
    };
    for shot in SHOTS.iter().filter(|shot| shot.game.round().level() == 4) {
        let house = shot.pixels(Rect::new(16, 40, 608, 304));
        let red = house.iter().filter(|it| is_red(it)).count();
        assert!(red * 6 < house.len(), "{}: {red} pixels", shot.name);
        assert!(is_red(&shot.frame.pixel(8, 32).unwrap()), "{}", shot.name);
    }
}
