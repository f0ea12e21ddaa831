//! What a party battle shows and plays.

mod board;
mod screens;
mod slow_motion;

use laberinto_media::picture::{Canvas, Colour, Rect, Sprite};
use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::battle::{Battle, Round};
use laberinto_rules::level::Level;
use laberinto_rules::{Button, Game, Input, PauseKind, Setup};
use laberinto_views::bomberman::ART;
use laberinto_views::scene::Cue;

use crate::studio::Studio;
use crate::support::battle_options;

/// The part of the screen that a board of 21 by 13 cells fills.
const BOARD: Rect = Rect::new(0, 48, 504, 312);
/// A press of Bomb.
const BOMB: Input = Input::NONE.pressing(Button::Bomb);
/// A press of Detonate.
const DETONATE: Input = Input::NONE.pressing(Button::Detonate);

/// A battle on the level in `text`, with a bomber on each start.
fn on_level(text: &str, options: &str) -> Studio {
    let level = Level::read(text.as_bytes(), Battle::LEGEND).unwrap().level;
    let setup = Setup::default().on(level).with_players(8);
    Studio::new(
        "bomberman battle",
        &setup.with_options(battle_options(options)),
    )
}

/// A battle on an open field that fills the screen, with the level's
/// `settings`. Row 3 starts with `row`, and two more bombers stand far below.
fn on_field(settings: &str, row: &str, options: &str) -> Studio {
    let mut rows = vec![format!("#{:19}#", ""); 13];
    rows[3] = format!("#{row:19}#");
    rows[11] = format!("#{:>19}#", "P      P");
    (rows[0], rows[12]) = ("#".repeat(21), "#".repeat(21));
    on_level(&format!("{settings}\n{}", rows.join("\n")), options)
}

/// A direction that is held.
fn held(direction: Direction) -> Input {
    Input::NONE.holding(direction)
}

/// The pixels of cell (`x`, `y`) of a board that fills the screen.
fn square(x: i32, y: i32) -> Rect {
    Rect::new(24 * x, BOARD.y + 24 * y, 24, 24)
}

/// The pixels of an `area` of `frame`.
pub(crate) fn crop(frame: &Canvas, area: Rect) -> Vec<u32> {
    let mut part = Canvas::new(area.width, area.height);
    part.paste(frame, -area.x, -area.y, 1);
    part.pixels().to_vec()
}

/// The middle of the first place in `area` where `frame` shows all of `sprite`.
fn find_sprite(
    frame: &Canvas,
    sprite: &Sprite,
    area: Rect,
) -> Option<(i32, i32)> {
    let size = Rect::new(0, 0, sprite.width(), sprite.height());
    let [dark, light] = [0, 0xff_ffff].map(|ground| {
        let mut canvas = Canvas::new(size.width, size.height);
        canvas.fill(size, Colour(ground));
        canvas.draw(sprite, 0, 0);
        canvas
    });
    let points = |area: Rect| {
        (area.y..area.bottom())
            .flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
    };
    let solid: Vec<_> = points(size)
        .filter(|&(x, y)| dark.pixel(x, y) == light.pixel(x, y))
        .collect();
    let (left, top) = size.centre();
    points(area).find(|&(x, y)| {
        solid.iter().all(|&(right, down)| {
            frame.pixel(x - left + right, y - top + down)
                == dark.pixel(right, down)
        })
    })
}

impl Studio {
    fn battle(&self) -> &Battle {
        self.session.game().downcast_ref().unwrap()
    }

    fn round(&self) -> &Round {
        self.battle().round()
    }

    /// Where a new frame shows any picture of the animation `name` in `area`.
    fn find(&mut self, name: &str, area: Rect) -> Option<(i32, i32)> {
        let frame = self.frame(false);
        let mut sprites = ART.frames(name).iter();
        sprites.find_map(|sprite| find_sprite(&frame, sprite, area))
    }

    /// The lines of text on a new frame.
    fn lines(&mut self) -> Vec<String> {
        self.frame(false);
        self.notes.writings.iter().map(|line| line.text.clone()).collect()
    }

    /// Whether one of them is `line`.
    fn shows(&mut self, line: &str) -> bool {
        self.lines().iter().any(|shown| shown == line)
    }

    /// Whether the sound effect `name` has been played.
    fn has_played(&self, name: &'static str) -> bool {
        self.cues.contains(&Cue::Effect(name))
    }

    /// Lets ticks pass until `done`, with the first player's `input`.
    #[track_caller]
    fn until(&mut self, input: Input, done: impl Fn(&Self) -> bool) {
        for _ in 0..2000 {
            if done(self) {
                return;
            }
            self.tick(&[input]);
        }
        panic!("it never happened");
    }

    /// Lets ticks pass until a pause of this `kind` begins.
    #[track_caller]
    fn until_pause(&mut self, kind: PauseKind) {
        let is_due = |studio: &Self| {
            studio.session.pause().is_some_and(|pause| pause.kind == kind)
        };
        self.until(Input::NONE, is_due);
    }
}
