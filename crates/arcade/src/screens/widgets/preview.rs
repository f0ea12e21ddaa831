//! A small picture of an arena, which shows who starts where.
//!
//! The board is made smaller to fit. The players are drawn over it at their own
//! size, since they could not be told apart at the board's.

use laberinto_media::picture::{Canvas, Rect, Style, palette};
use laberinto_views::paint::{Group, Painter, Pen};

use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Party};

/// The picture of a match before it begins.
#[derive(Default)]
pub(crate) struct Preview {
    /// Where it is on the screen.
    area: Rect,
    /// The board, unless the mode has no picture of one.
    board: Option<Canvas>,
    /// Where each seat starts on the screen. It is empty if the board is too
    /// large to be shown whole.
    starts: Vec<(i32, i32)>,
    /// Whether the board is smaller than in a match.
    is_reduced: bool,
}

impl Preview {
    /// The preview of the match of `choice`, which fills `frame`.
    pub(crate) fn new(
        choice: &Choice,
        party: &Party,
        frame: Rect,
        cabinet: &Cabinet,
    ) -> Self {
        let Some((board, factor)) = cabinet.board_picture(choice, frame) else {
            return Self::default();
        };
        let (size, side) = (board.bounds(), party.cell_side);
        let area = frame.centred(size.width, size.height);
        let is_cropped = choice.setup.level.as_ref().is_some_and(|level| {
            let cells = level.size();
            (cells.width * side / factor, cells.height * side / factor)
                != (size.width, size.height)
        });
        let middle = |cell: i32| (cell * side + side / 2) / factor;
        let starts = (party.starts)(&choice.setup).into_iter();
        let starts = starts
            .filter(|_| !is_cropped)
            .map(|cell| (area.x + middle(cell.x), area.y + middle(cell.y)));
        Self {
            area: frame,
            board: Some(board),
            starts: starts.collect(),
            is_reduced: factor > 1,
        }
    }

    /// The same preview with no players, who would hide a very small board.
    pub(crate) fn without_players(self) -> Self {
        Self { starts: Vec::new(), ..self }
    }

    /// Draws the board and the players of `choice`, or a question mark if each
    /// match draws its own arena.
    pub(crate) fn draw(&self, painter: &mut Painter, choice: &Choice) {
        let (Some(board), Some(plan)) = (&self.board, &choice.plan) else {
            return;
        };
        let area =
            self.area.centred(board.bounds().width, board.bounds().height);
        painter.canvas.fill(self.area, palette::INK);
        painter.canvas.paste(board, area.x, area.y, 1);
        let clip = painter.canvas.set_clip(self.area);
        if plan.is_random {
            draw_question_mark(painter.canvas, self.area);
        } else {
            self.draw_players(painter, choice, plan.party);
        }
        painter.canvas.set_clip(clip);
        painter
            .group(Group::Line, |own| own.snapshot(self.area, "lobby.arena"));
    }

    /// Draws each character on its start with the mark of its team, and the
    /// number of each person.
    fn draw_players(
        &self,
        painter: &mut Painter,
        choice: &Choice,
        party: &Party,
    ) {
        let (art, cast) = (choice.title.art, &choice.setup.cast);
        let teams = choice.setup.options.teams().unwrap_or_default();
        for (seat, &(x, y)) in self.starts.iter().enumerate() {
            let index = cast.get(seat).map_or(seat, |&own| own.into());
            let character = &party.cast[index];
            if self.is_reduced {
                let sprite =
                    art.looped(&format!("{}.idle", character.sprite), 0);
                painter.canvas.draw_centred(sprite, (x, y - 2), Style::PLAIN);
            }
            if let Some(&team) = teams.get(seat) {
                let mark = art.still((party.team)(team).mark);
                let right = if x < self.area.centre().0 { 14 } else { -14 };
                painter.canvas.draw_centred(
                    mark,
                    (x + right, y + 6),
                    Style::PLAIN,
                );
            }
        }
        for (number, &seat) in (1..).zip(&choice.lineup.places) {
            let Some(&(x, y)) = self.starts.get(seat) else { continue };
            let text = painter.texts().counted("lobby.person-short", number);
            let is_low = y > self.area.bottom() - 30;
            let label =
                Rect::new(x - 9, y + if is_low { -31 } else { 14 }, 18, 12);
            painter.canvas.fill_rounded(label.inset(-1), 4, palette::INK);
            painter.canvas.fill_rounded(label, 3, palette::WHITE);
            let pen = Pen::SMALL.centred().coloured(palette::INK);
            pen.write(painter.canvas, &text, x, label.y - 1);
        }
    }
}

/// Hides the board in `area` under a question mark.
fn draw_question_mark(canvas: &mut Canvas, area: Rect) {
    let (x, y) = area.centre();
    canvas.shade(area, palette::INK, 225);
    canvas.disc((x, y), 30, palette::LILAC, 255);
    canvas.disc((x, y), 28, palette::VIOLET, 255);
    Pen::BANNER.write(canvas, "?", x, y - 19);
}
