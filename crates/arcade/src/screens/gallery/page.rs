//! Records the cards as a document has them: a list, a page at a time.

use laberinto_media::picture::{Canvas, palette};
use laberinto_views::keys::{Command, Tap};
use laberinto_views::paint::{Content, Group, Node, Painter, Pen};

use super::card::Card;
use super::cards::Cards;
use super::{FIRST_CARD, Gallery, NEXT_PAGE, PREVIOUS_PAGE, grid};
use crate::cabinet::Cabinet;
use crate::catalogue::Medal;
use crate::screens::widgets::badges;

impl Gallery {
    /// Records the page that the cursor is on.
    pub(super) fn record_page(&self, painter: &mut Painter, cabinet: &Cabinet) {
        let (cursor, per_page) =
            (self.cards.cursor(), Cards::per_page(cabinet));
        let pages = self.cards.len().div_ceil(per_page);
        if pages > 1 {
            let place = format!("{} / {pages}", cursor / per_page + 1);
            let taps =
                [PREVIOUS_PAGE, NEXT_PAGE].map(|own| Tap::Choice(own, None));
            painter.record_stepper(Pen::LARGE, &place, taps);
        }
        painter.group(Group::List, |painter| {
            for index in self.cards.in_view(cabinet) {
                let Some(card) = self.cards.get(index) else { continue };
                let tap =
                    Tap::Choice(FIRST_CARD + index, Some(Command::Confirm));
                let button = Node::from(tap).chosen(index == cursor);
                painter.group(button, |painter| {
                    let medal = card.best(&self.choice, cabinet).medal;
                    painter.record(|| picture_of(card, medal));
                    painter.group(Group::Stack, |painter| {
                        self.record_words(painter, card, cabinet);
                    });
                });
            }
        });
    }

    /// Records the name of `card`, and the results on its level.
    fn record_words(
        &self,
        painter: &mut Painter,
        card: &Card,
        cabinet: &Cabinet,
    ) {
        let (texts, best) = (painter.texts(), card.best(&self.choice, cabinet));
        painter.record(|| Pen::LARGE.node(&card.name(texts)));
        if card.is_broken() {
            let pen = Pen::SMALL.coloured(palette::PINK);
            painter.record_text(pen, "gallery.unplayable");
        }
        if let Some(medal) = best.medal {
            let pen = Pen::SMALL.coloured(badges::colour(medal));
            painter.record_text(pen, &format!("medal.{}", medal.name()));
        }
        if let Some(line) = badges::describe_best(best, texts) {
            painter.record(|| Pen::SMALL.coloured(palette::YELLOW).node(&line));
        }
        if let Some(streak) = card.streak(&self.choice, cabinet) {
            let (_, pen) = badges::flame(best.medal.is_some());
            let words = texts.counted("daily.streak", streak.current);
            painter.record(|| pen.node(&words));
        }
    }
}

/// The node with the picture of `card`, and its `medal` on that.
fn picture_of(card: &Card, medal: Option<Medal>) -> Node {
    let mut canvas = Canvas::new(grid::PICTURE.width, grid::PICTURE.height);
    let area = canvas.bounds();
    card.draw_picture(&mut canvas, area);
    if let Some(medal) = medal {
        canvas.draw(badges::large_medal(medal, 0), area.right() - 26, 0);
    }
    Node::new(Content::Picture(canvas))
}
