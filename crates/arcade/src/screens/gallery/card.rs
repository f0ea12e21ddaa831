//! One card of the gallery.

use laberinto_media::picture::{Canvas, Rect, Style, palette};
use laberinto_views::Texts;
use laberinto_views::assets::ART;

use super::summary::Summary;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Day, Source};
use crate::saved::{Best, LevelKey, SavedGame, Streak};

/// What a card stands for.
pub(super) enum Kind {
    /// A level, or the usual game.
    Level(Source),
    /// The way to the editor, for a new level.
    New,
    /// The way to paste a level's code.
    Paste,
}

/// One card of the gallery.
pub(super) struct Card {
    pub(super) kind: Kind,
    /// What its level is like, once that has been read.
    pub(super) summary: Option<Summary>,
}

impl Card {
    /// Where its level comes from, if it is a level's.
    pub(super) const fn source(&self) -> Option<&Source> {
        match &self.kind {
            Kind::Level(source) => Some(source),
            Kind::New | Kind::Paste => None,
        }
    }

    /// The day whose maze it is, if it is the maze of the day.
    pub(super) fn day(&self) -> Option<Day> {
        self.source()?.day()
    }

    /// Its name. A file's own name stands in until the file has been read.
    pub(super) fn name(&self, texts: &Texts) -> String {
        match (&self.kind, &self.summary) {
            (Kind::Level(_), Some(summary)) => summary.name.clone(),
            (Kind::Level(source), None) => source.name(texts),
            (Kind::New, _) => texts.get("gallery-new"),
            (Kind::Paste, _) => texts.get("gallery-paste"),
        }
    }

    /// What tells its file from the others, if it has one.
    pub(super) fn file_id(&self) -> Option<String> {
        let Some(Source::File(file)) = self.source() else { return None };
        Some(file.location().unwrap_or_else(|| file.name()))
    }

    /// Whether its level has been read, and cannot be played.
    pub(super) fn is_broken(&self) -> bool {
        self.summary.as_ref().is_some_and(|own| !own.is_playable)
    }

    /// The best result on its level in the mode of `choice`. That of the usual
    /// game is the first of its Top 10.
    pub(super) fn best(&self, choice: &Choice, cabinet: &Cabinet) -> Best {
        let table = choice.table_name();
        match (self.source(), self.key()) {
            (Some(Source::Setup), _) => {
                Best { score: cabinet.scores().best(&table), ..Best::default() }
            }
            (_, Some(key)) => cabinet.results().best(&table, key, self.day()),
            _ => Best::default(),
        }
    }

    /// The streak, if it is the maze of the day.
    pub(super) fn streak(
        &self,
        choice: &Choice,
        cabinet: &Cabinet,
    ) -> Option<Streak> {
        Some(cabinet.results().streak(&choice.table_name(), self.day()?))
    }

    /// The saved game on its level in the mode of `choice`, if there is one.
    pub(super) fn saved_game(
        &self,
        choice: &Choice,
        cabinet: &Cabinet,
    ) -> Option<SavedGame> {
        let (key, date) = (self.key()?, self.day());
        let is_on_it = |game: &&SavedGame| {
            let mut attempt = game.attempt.iter();
            attempt.any(|own| own.level == *key && own.date == date)
        };
        cabinet.games_of(choice).find(is_on_it).cloned()
    }

    /// Fills `area` with its picture of that size, or with the sign that stands
    /// for it. A level that cannot be played is dark, under a warning.
    pub(super) fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        let pictures = self.summary.iter().flat_map(|own| &own.pictures);
        let mut sizes = pictures.flat_map(|own| &own.sizes);
        match sizes.find(|picture| picture.bounds().width == area.width) {
            Some(picture) => canvas.paste(picture, area.x, area.y, 1),
            None => canvas.fill(area, palette::DUSK),
        }
        let sign = match self.kind {
            Kind::New => "gallery.new",
            Kind::Paste => "gallery.paste",
            Kind::Level(_) => "warning",
        };
        if self.is_broken() {
            canvas.shade(area, palette::INK, 140);
        }
        if self.is_broken() || self.source().is_none() {
            let style = Style::PLAIN.scaled(area.height / 32);
            canvas.draw_centred(ART.still(sign), area.centre(), style);
        }
    }

    /// Its picture for a document, if it has a level that can be played.
    pub(super) fn large_picture(&self) -> Option<&Canvas> {
        let summary = self.summary.as_ref().filter(|own| own.is_playable)?;
        Some(summary.pictures.as_ref()?.large())
    }

    /// The key of its level's results, if it has any.
    fn key(&self) -> Option<&LevelKey> {
        self.summary.as_ref()?.key.as_ref()
    }
}
