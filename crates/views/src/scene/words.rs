//! Draws the signs, cards and hints of a game, so that each also goes to its
//! own region of a document.

use crate::keys::{Command, Prompt, Tap};
use crate::paint::{Group, Hint, Painter, Pen, Region};

/// The key that skips a card.
pub(crate) const SKIP: Hint = Hint(Prompt::CONFIRM, "hint-continue");

/// Calls `draw` for a sign over the board. A host that shows a document may
/// crop the board, so it gets the sign only as text.
pub(crate) fn draw_news(
    painter: &mut Painter,
    draw: impl FnOnce(&mut Painter),
) {
    painter.document_or_canvas(|painter| {
        painter
            .region(Region::News, |painter| painter.group(Group::Stack, draw))
    });
}

/// Calls `draw` for a card that fills the screen, with `hints` under it. If
/// they include [`SKIP`], the document gets a button for it.
pub(crate) fn draw_card(
    painter: &mut Painter,
    hints: &[Hint],
    draw: impl FnOnce(&mut Painter),
) {
    draw_card_without_bar(painter, hints, draw);
    if !hints.is_empty() {
        painter.hint_bar(hints);
    }
}

/// Like [`draw_card`], for a card that draws its `hints` by itself.
pub(crate) fn draw_card_without_bar(
    painter: &mut Painter,
    hints: &[Hint],
    draw: impl FnOnce(&mut Painter),
) {
    painter.region(Region::Card, |painter| {
        draw(painter);
        if painter.usable(hints).iter().any(|hint| hint.0 == SKIP.0) {
            let tap = Tap::Command(Command::Confirm);
            painter
                .group(tap, |painter| painter.record_text(Pen::LARGE, SKIP.1));
        }
    });
}

/// Draws a panel's `hints` in a row from (`x`, `y`).
pub(crate) fn draw_hints(
    painter: &mut Painter,
    hints: &[Hint],
    x: i32,
    y: i32,
) {
    painter.group(Group::Hints, |painter| painter.hints(hints, x, y));
}
