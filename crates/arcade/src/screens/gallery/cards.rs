//! The gallery's cards, in order, with the cursor on one of them.
//!
//! There may be hundreds, and a level may be huge. So a card is read and its
//! picture is drawn only when it comes into view, a few in each tick, and it is
//! forgotten again when the cursor is far away.

use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use laberinto_rules::board::Direction;

use super::card::{Card, Kind};
use super::pictures::Pictures;
use super::summary::Summary;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Day, Source};

/// How many cards each row of the grid has.
pub(super) const COLUMNS: usize = 3;
/// How many rows are in view.
pub(super) const ROWS: usize = 3;
/// How many cards each page of a document has.
const DOCUMENT_PAGE: usize = 24;
/// How many cards before and after the cursor keep their summaries.
const MAX_KEPT: usize = 48;
/// How much of each tick may go to making summaries, after the first.
const TIME_PER_TICK: Duration = Duration::from_millis(6);

/// All the cards.
#[derive(Default)]
pub(super) struct Cards {
    all: Vec<Card>,
    /// An index into `all`.
    cursor: usize,
    /// The first row that is in view.
    top_row: usize,
    /// The pictures from before the levels were last listed.
    old_pictures: Vec<Rc<Pictures>>,
    /// Whether the cards may look different after the next tick.
    is_changing: bool,
}

impl Cards {
    /// How many cards the player is shown at a time.
    pub(super) const fn per_page(cabinet: &Cabinet) -> usize {
        if cabinet.is_described { DOCUMENT_PAGE } else { COLUMNS * ROWS }
    }

    /// Lists the levels of `choice` afresh. The cursor goes to a file that was
    /// not there before, such as one that was just drawn, copied or renamed.
    pub(super) fn list(&mut self, choice: &Choice, cabinet: &Cabinet) {
        let daily = cabinet.day_of_maze(choice).map(Source::Daily);
        let extras = choice.mode.extras.iter();
        let built_in = (daily.into_iter().chain([Source::Setup]))
            .chain(extras.map(|&(name, text)| Source::Extra(name, text)));
        let own = cabinet.own_levels(choice).into_iter().map(Source::File);
        // The player's levels come last, so that they push nothing out of view.
        let kinds = (built_in.map(Kind::Level))
            .chain([Kind::New, Kind::Paste])
            .chain(own.map(Kind::Level));
        let cards = kinds.map(|kind| Card { kind, summary: None }).collect();
        let old = std::mem::replace(&mut self.all, cards);
        if !old.is_empty() {
            self.cursor = self.cursor_after(&old);
        }
        let summaries = old.into_iter().filter_map(|card| card.summary);
        self.old_pictures = summaries.filter_map(|own| own.pictures).collect();
    }

    /// Puts the cursor on the card with this `index`, and brings it into view.
    pub(super) fn select(
        &mut self,
        index: usize,
        choice: &Choice,
        cabinet: &Cabinet,
    ) {
        let row = index / COLUMNS;
        self.cursor = index;
        self.top_row = (self.top_row)
            .min(self.row_count().saturating_sub(ROWS))
            .clamp((row + 1).saturating_sub(ROWS), row);
        for (other, card) in self.all.iter_mut().enumerate() {
            if other.abs_diff(index) > MAX_KEPT {
                card.summary = None;
            }
        }
        self.prepare(choice, cabinet);
    }

    /// Makes the summary of the selected card, and those of as many others in
    /// view as there is time for.
    pub(super) fn prepare(&mut self, choice: &Choice, cabinet: &Cabinet) {
        let wanted = [self.cursor].into_iter().chain(self.in_view(cabinet));
        let mut deadline = None;
        self.is_changing = false;
        for index in wanted {
            let card = &mut self.all[index];
            let (Some(source), None) = (card.source(), &card.summary) else {
                continue;
            };
            self.is_changing = true;
            let now = (cabinet.stopwatch)();
            if now > *deadline.get_or_insert(now + TIME_PER_TICK) {
                return;
            }
            card.summary =
                Some(Summary::new(source, choice, &self.old_pictures, cabinet));
        }
    }

    /// The indices of the cards that the player can see.
    pub(super) fn in_view(&self, cabinet: &Cabinet) -> Range<usize> {
        let first = match cabinet.is_described {
            true => self.cursor - self.cursor % DOCUMENT_PAGE,
            false => self.top_row * COLUMNS,
        };
        first..(first + Self::per_page(cabinet)).min(self.len())
    }

    /// The card next to the cursor in a grid with this many `columns`, and
    /// whether the step to it wraps around an end.
    pub(super) fn neighbour(
        &self,
        direction: Direction,
        columns: usize,
    ) -> (usize, bool) {
        let (cursor, last) = (self.cursor, self.len() - 1);
        let (column, last_row) = (cursor % columns, last - last % columns);
        match direction {
            Direction::Left if cursor == 0 => (last, true),
            Direction::Left => (cursor - 1, false),
            Direction::Right if cursor == last => (0, true),
            Direction::Right => (cursor + 1, false),
            Direction::Up if cursor < columns => {
                ((last_row + column).min(last), true)
            }
            Direction::Up => (cursor - columns, false),
            Direction::Down if cursor >= last_row => (column, true),
            Direction::Down => ((cursor + columns).min(last), false),
        }
    }

    /// The day whose maze has a card, if one has.
    pub(super) fn day(&self) -> Option<Day> {
        self.all.first()?.day()
    }

    /// The card with this `index`.
    pub(super) fn get(&self, index: usize) -> Option<&Card> {
        self.all.get(index)
    }

    /// The card under the cursor.
    pub(super) fn selected(&self) -> &Card {
        &self.all[self.cursor]
    }

    /// The index of the selected card.
    pub(super) const fn cursor(&self) -> usize {
        self.cursor
    }

    /// The first row of the grid that is in view.
    pub(super) const fn top_row(&self) -> usize {
        self.top_row
    }

    /// How many cards there are.
    pub(super) const fn len(&self) -> usize {
        self.all.len()
    }

    /// How many rows the grid has.
    pub(super) const fn row_count(&self) -> usize {
        self.len().div_ceil(COLUMNS)
    }

    /// Whether the cards have just changed, or some in view are still unread.
    pub(super) const fn is_changing(&self) -> bool {
        self.is_changing
    }

    /// Where the cursor goes, now that these cards have replaced the `old`.
    fn cursor_after(&self, old: &[Card]) -> usize {
        let old_ids: Vec<_> = old.iter().map(Card::file_id).collect();
        let ids: Vec<_> = self.all.iter().map(Card::file_id).collect();
        let selected = &old_ids[self.cursor];
        let added = ids.iter().position(|id| !old_ids.contains(id));
        let same = ids.iter().position(|id| id.is_some() && id == selected);
        added.or(same).unwrap_or(self.cursor).min(self.len() - 1)
    }
}
