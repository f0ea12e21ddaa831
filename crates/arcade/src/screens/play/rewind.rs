//! Rewinding, which practice games add to normal play.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::Timer;
use laberinto_views::keys::{Action, Prompt};
use laberinto_views::paint::{Group, Hint, Painter, Pen, Region, SCREEN};

use crate::game::ViewedSession;

/// How many ticks each frame of rewinding undoes.
const SPEED: u32 = 2;
/// How long the game waits after a rewind, so that the player's hand can return
/// to the arrow keys.
const RESUME_DELAY: Timer = Timer::ticks(24);
/// The hints at the bottom of a practice game.
const HINTS: &[Hint] = &[Hint(Prompt::Nothing, "practice"), Hint::REWIND];

/// The state of rewinding, in a practice game.
#[derive(Default)]
pub(super) struct Rewind {
    /// The time left until play resumes.
    resume_delay: Timer,
}

impl Rewind {
    /// Rewinds the game by one frame's worth of ticks.
    pub(super) fn wind(&mut self, game: &mut ViewedSession) {
        game.rewind(SPEED);
        self.resume_delay = RESUME_DELAY;
    }

    /// Advances by one tick, and rewinds if `held` includes that action.
    /// Returns whether play must wait.
    pub(super) fn tick(
        &mut self,
        game: &mut ViewedSession,
        mut held: impl Iterator<Item = Action>,
    ) -> bool {
        self.resume_delay.count_down();
        if held.any(|action| action == Action::Rewind) {
            self.wind(game);
        }
        self.is_on()
    }

    /// Whether the game is going backwards, or has only just stopped.
    fn is_on(&self) -> bool {
        self.resume_delay.is_running()
    }

    /// Marks the game as practice, and tints it while it is rewound.
    pub(super) fn draw(&self, painter: &mut Painter) {
        if self.is_on() {
            let (board, strength) = (
                SCREEN.moved(0, painter.lit_rows),
                4 * self.resume_delay.left() as u8,
            );
            painter.canvas.recolour(board, |colour| {
                colour.mix(colour.grey().mix(palette::SKY, 90), strength)
            });
            let pen = Pen::BANNER.coloured(palette::ICE);
            let (x, y) = (SCREEN.centre().0, board.y + 8);
            painter.document_or_canvas(|painter| {
                painter.region(Region::News, |painter| {
                    painter.group(Group::Stack, |painter| {
                        painter.write(pen, "←←", x, y)
                    })
                });
            });
        }
        let tag = Rect::new(
            0,
            SCREEN.height - 15,
            painter.hints_width(HINTS) + 10,
            15,
        );
        painter.document_or_canvas(|painter| {
            painter.blank(tag);
            painter.region(Region::Panel, |painter| {
                painter.group(Group::Hints, |painter| {
                    painter.hints(HINTS, 2, tag.y + 1)
                })
            });
        });
    }
}
