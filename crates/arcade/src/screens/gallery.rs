//! The gallery of levels: a grid of cards, and the details of the selected one
//! with the buttons that act on it.
//!
//! The cursor is either on the cards or on those buttons. A phone has no room
//! for both, so its document has only the part that the cursor is on.

mod actions;
mod buttons;
mod card;
mod cards;
mod details;
mod grid;
mod naming;
mod page;
mod pictures;
mod summary;

use laberinto_media::picture::palette;
use laberinto_rules::TICKS_PER_SECOND;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Command, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};
use laberinto_views::scene::Loops;

use buttons::{Action, Buttons};
use cards::Cards;

use super::{Answer, Flow, Screen, editor, level_label};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::{Control, Press};

/// The tap index of the arrow that goes back a page. Lower indices belong to
/// the buttons.
const PREVIOUS_PAGE: usize = 20;
/// The tap index of the arrow that goes on a page.
const NEXT_PAGE: usize = 21;
/// The tap index of the first card.
const FIRST_CARD: usize = 100;
/// The top of the line that says where the player's files go.
const FOOTER_Y: i32 = 325;

/// Opens the levels of the game and mode of `choice`.
pub(super) fn open(choice: &Choice, cabinet: &mut Cabinet) -> Flow {
    cabinet.play_menu_sound("page");
    editor::remind(choice.title, cabinet);
    let usual = choice.on_usual_board();
    let mut gallery = Gallery {
        cards: Cards::default(),
        choice: usual,
        is_over_usual_page: choice.setup.level.is_none(),
        buttons: Buttons::default(),
        is_on_buttons: false,
        scroll: 0,
    };
    gallery.refresh(cabinet);
    gallery.scroll = gallery.resting_scroll();
    Flow::open(gallery)
}

/// The gallery of one mode's levels.
struct Gallery {
    /// The game and mode, on the usual board.
    choice: Choice,
    /// Whether the start page under it is on the usual board too.
    is_over_usual_page: bool,
    cards: Cards,
    /// The buttons of the selected card.
    buttons: Buttons,
    /// Whether the cursor is on those, and not on the cards.
    is_on_buttons: bool,
    /// How many pixels of the grid are above its frame at the moment.
    scroll: i32,
}

impl Gallery {
    /// Lists the levels and reads the saved files again.
    fn refresh(&mut self, cabinet: &mut Cabinet) {
        cabinet.refresh_results();
        cabinet.refresh_games();
        self.cards.list(&self.choice, cabinet);
        self.select(self.cards.cursor(), cabinet);
    }

    /// Puts the cursor on the card with this `index`.
    fn select(&mut self, index: usize, cabinet: &Cabinet) {
        self.cards.select(index, &self.choice, cabinet);
        let card = self.cards.selected();
        let can_continue = card.saved_game(&self.choice, cabinet).is_some();
        self.buttons = Buttons::of(card, can_continue);
        self.is_on_buttons = false;
    }

    /// Moves the cursor to the card with this `index`, with a sound.
    fn move_to(&mut self, index: usize, cabinet: &Cabinet) {
        if index != self.cards.cursor() {
            cabinet.play_menu_sound("move");
        }
        self.select(index, cabinet);
    }

    /// Handles a tap on the choice with this `index`, before any command.
    fn point_at(&mut self, index: usize, cabinet: &Cabinet) {
        let (shown, last) = (self.cards.in_view(cabinet), self.cards.len() - 1);
        let page = Cards::per_page(cabinet);
        let card = match index {
            PREVIOUS_PAGE => shown.start.saturating_sub(page),
            NEXT_PAGE if cabinet.is_described => shown.end,
            NEXT_PAGE => shown.end + page - cards::COLUMNS,
            FIRST_CARD.. => index - FIRST_CARD,
            _ => {
                self.is_on_buttons = true;
                return self.buttons.point_at(index);
            }
        };
        self.move_to(card.min(last), cabinet);
    }

    /// Handles a `press` that moves the cursor in `direction`.
    fn go(&mut self, direction: Direction, press: Press, cabinet: &Cabinet) {
        // A wheel always scrolls the cards.
        if self.is_on_buttons && !press.is_pointing() {
            self.buttons.go(direction);
            return cabinet.play_menu_sound("move");
        }
        let columns = if cabinet.is_described { 1 } else { cards::COLUMNS };
        let (index, wraps) = self.cards.neighbour(direction, columns);
        // A new press wraps around at the ends, and a held one stops there.
        if !(wraps && press.is_repeat) {
            self.move_to(index, cabinet);
        }
    }

    /// Handles a `press` that confirms. On a card, it moves the cursor to the
    /// buttons, unless there is only one or the mouse could have clicked them.
    fn confirm(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let is_click = press.is_pointing() && !cabinet.is_described;
        let is_direct =
            self.is_on_buttons || self.cards.selected().source().is_none();
        let action = self.buttons.current();
        if is_direct || is_click {
            return self.act(action, cabinet);
        }
        cabinet.play_menu_sound("page");
        self.is_on_buttons = true;
        Flow::Stay
    }

    /// The scroll at which the grid stops moving.
    const fn resting_scroll(&self) -> i32 {
        self.cards.top_row() as i32 * grid::ROW_PITCH
    }

    /// Calls `draw` for something that a document has only while it lists the
    /// cards.
    fn draw_with_cards(
        &self,
        painter: &mut Painter,
        draw: impl FnOnce(&mut Painter),
    ) {
        if self.is_on_buttons {
            painter.canvas_only(draw);
        } else {
            draw(painter);
        }
    }

    /// Draws the start page's painting, darkened, and the heading over it.
    fn draw_background(&self, painter: &mut Painter) {
        let (title, texts) = (self.choice.title, painter.texts());
        painter.canvas.draw(title.art.still(&title.part("title")), 0, 0);
        painter.canvas.shade(SCREEN, palette::INK, 215);
        let middle = 10 + Pen::HEADING.font().width(&texts.get("levels")) / 2;
        let heading = painter.say(Pen::HEADING, "levels", middle, 6);
        let words = level_label::of(&self.choice, texts);
        painter.write(Pen::SMALL, &words, heading.right() + 10, 11);
    }

    /// Says where the player's own files go.
    fn draw_footer(painter: &mut Painter, cabinet: &Cabinet) {
        let texts = painter.texts();
        let words = match cabinet.storage().levels_folder() {
            Some(folder) if cabinet.can_drop_files => {
                texts.with("gallery.drop", &[("folder", &folder)])
            }
            Some(folder) => {
                texts.with("gallery.folder", &[("folder", &folder)])
            }
            None => texts.get("gallery.browser"),
        };
        let quiet = Pen::SMALL.coloured(palette::STEEL);
        painter.write_fitted(quiet, &words, (10, FOOTER_Y), SCREEN.width - 20);
    }
}

impl Screen for Gallery {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        if let Control::Pointer(Some(index)) = press.control {
            self.point_at(index, cabinet);
        }
        match press.command {
            Some(Command::Back) if self.is_on_buttons => {
                cabinet.play_menu_sound("back");
                self.select(self.cards.cursor(), cabinet);
            }
            Some(Command::Back) => return Flow::back(cabinet),
            Some(Command::Confirm) => return self.confirm(press, cabinet),
            Some(Command::Go(direction)) => self.go(direction, press, cabinet),
            _ => {}
        }
        Flow::Stay
    }

    fn repeats(&self, press: Press) -> bool {
        let is_on_cards = !self.is_on_buttons || press.is_pointing();
        is_on_cards && press.direction().is_some()
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        let distance = self.resting_scroll() - self.scroll;
        let is_far = distance.abs() > 3 * grid::ROW_PITCH;
        self.scroll += match is_far || cabinet.options().calm {
            true => distance,
            false => distance / 3 + distance.signum(),
        };
        if cabinet.clock.is_multiple_of(TICKS_PER_SECOND)
            && self.cards.day() != cabinet.day_of_maze(&self.choice)
        {
            self.refresh(cabinet);
        } else {
            self.cards.prepare(&self.choice, cabinet);
        }
        Flow::Stay
    }

    fn is_animating(&self) -> bool {
        self.scroll != self.resting_scroll() || self.cards.is_changing()
    }

    fn answer(&mut self, answer: Answer, cabinet: &mut Cabinet) -> Flow {
        if answer == Answer::End && self.buttons.current() == Action::Delete {
            self.delete(cabinet);
        }
        self.refresh(cabinet);
        Flow::Stay
    }

    fn come_back(&mut self, cabinet: &mut Cabinet) {
        self.refresh(cabinet);
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        self.draw_with_cards(painter, |painter| self.draw_background(painter));
        painter.canvas_only(|painter| self.draw_grid(painter, cabinet));
        if self.is_on_buttons {
            self.draw_details(painter, cabinet);
        } else {
            painter.canvas_only(|painter| self.draw_details(painter, cabinet));
            painter.document_only(|painter| self.record_page(painter, cabinet));
        }
        self.draw_with_cards(painter, |painter| {
            Self::draw_footer(painter, cabinet)
        });
        let choose = Hint(Prompt::ARROWS, "hint-choose");
        painter.hint_bar(&[choose, Hint::ACCEPT, Hint::BACK]);
    }

    fn loops(&self) -> Loops {
        Loops::music(self.choice.title.sounds, "title")
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.choice)
    }

    fn caption(&self) -> Option<&'static str> {
        Some(if self.is_on_buttons { "gallery.level" } else { "levels" })
    }
}
