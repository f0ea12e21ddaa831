//! The list of levels: the default one, the extra ones and the player's, with a
//! picture of the one under the cursor.

use laberinto_media::picture::{Canvas, Rect, palette};
use laberinto_views::keys::{Command, Tap};
use laberinto_views::paint::{Group, Hint, Painter, Pen, SCREEN};

use super::{Entrance, Flow, Screen};
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Source};
use crate::input::Press;
use crate::screens::widgets::{List, Row};

/// The whole panel.
const PANEL: Rect = Rect::new(8, 6, 624, 328);
/// The area of the list, inside the panel.
const ROWS: Rect = Rect::new(18, 40, 270, 247);
/// The picture, which is half the size of the screen.
const PICTURE: Rect = Rect::new(300, 42, SCREEN.width / 2, SCREEN.height / 2);

/// Opens the levels of the game and mode of `choice`.
pub(super) fn open(choice: &Choice, cabinet: &Cabinet) -> Flow {
    cabinet.play_menu_sound("page");
    let extras = choice
        .mode
        .extras
        .iter()
        .map(|&(name, text)| Source::Extra(name, text));
    let files = cabinet
        .storage()
        .levels(choice.title.name())
        .into_iter()
        .map(Source::File);
    let sources: Vec<Source> =
        [Source::Setup].into_iter().chain(extras).chain(files).collect();
    let preview = Preview::of(choice, Source::Setup, cabinet);
    Flow::open(LevelList {
        choice: choice.clone(),
        list: List::new((0..sources.len()).collect()),
        sources,
        preview,
    })
}

/// The preview of one level.
struct Preview {
    /// Its first frame or its arena, unless it cannot be played.
    picture: Option<Canvas>,
    /// Its facts, or what is wrong with it.
    words: String,
}

impl Preview {
    /// Previews the level from `source`, in the game and mode of `choice`.
    fn of(choice: &Choice, source: Source, cabinet: &Cabinet) -> Self {
        let (name, texts) = (source.name(&cabinet.texts), &cabinet.texts);
        let mut choice = match choice.suited_to(&source).load(source) {
            Ok((choice, _)) => choice,
            Err(error) => {
                return Self {
                    picture: None,
                    words: error.describe(&name, texts),
                };
            }
        };

        let facts = choice.setup.level.as_ref().map(|level| {
            choice.title.list_facts(choice.mode, level, |name, count| {
                texts.counted(name, count)
            })
        });
        if let Some(party) = choice.mode.party {
            // The lobby decides who plays, so this shows every start.
            choice.setup.players = Some(party.room(&choice.setup));
            let board = cabinet.board_picture(&choice, PICTURE);
            return Self {
                picture: board.map(|(picture, _)| picture),
                words: facts.unwrap_or_else(|| texts.get("lobby.about")),
            };
        }
        let words = match facts {
            Some(facts) if choice.mode.journey.is_some() => {
                let notes = ["journey.level", "levels.unranked"];
                facts + "\n" + &notes.map(|note| texts.get(note)).join("\n")
            }
            Some(facts) => facts + "\n" + &texts.get("levels.unranked"),
            None if choice.mode.journey.is_some() => texts.get("journey.about"),
            None => texts.get(&choice.title.part("blurb")),
        };
        Self { picture: Some(cabinet.thumbnail(&choice, 2)), words }
    }

    /// Draws the picture with the words under it, or else the words in its
    /// place.
    fn draw(&self, painter: &mut Painter) {
        painter.canvas.fill(PICTURE.inset(-2), palette::SLATE);
        painter.canvas.fill(PICTURE.inset(-1), palette::INK);
        let area = match &self.picture {
            Some(picture) => {
                let size = picture.bounds();
                let area = PICTURE.centred(size.width, size.height);
                painter.canvas.paste(picture, area.x, area.y, 1);
                painter.snapshot(PICTURE, "levels.picture");
                PICTURE.moved(0, PICTURE.height + 8)
            }
            None => PICTURE.inset(12),
        };
        let pen = Pen::SMALL.coloured(palette::WHITE);
        let lines = pen.wrap(&self.words, area.width, 8);
        painter.write_lines(pen, &self.words, &lines, area);
    }
}

/// The list of levels.
struct LevelList {
    /// The game and mode.
    choice: Choice,
    sources: Vec<Source>,
    /// Indices into `sources`, with a cursor.
    list: List<usize>,
    /// The preview of the level under the cursor.
    preview: Preview,
}

impl Screen for LevelList {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        if press.command == Some(Command::Back) {
            return Flow::back(cabinet);
        }
        let before = self.list.current();
        let taken = self.list.press(press, cabinet);
        let source = self.sources[self.list.current()].clone();
        if taken.is_some() {
            let choice = self.choice.suited_to(&source);
            let loaded = cabinet.load_level(&choice, source);
            return loaded.map_or(Flow::Stay, |choice| {
                Flow::Switch(Box::new(choice), Entrance::Lobby)
            });
        }
        if self.list.current() != before {
            self.preview = Preview::of(&self.choice, source, cabinet);
        }
        Flow::Stay
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let texts = painter.texts();
        painter.dim();
        painter.panel(PANEL, palette::LILAC);
        painter.say(Pen::HEADING, "levels", PANEL.centre().0, PANEL.y + 9);
        painter.group(Group::Aside, |painter| self.preview.draw(painter));
        let row = |index: usize| {
            Row::new(self.sources[index].name(texts)).left_aligned()
        };
        self.list.draw_scrolling(painter, ROWS, row);
        let quiet = Pen::SMALL.coloured(palette::STEEL);
        let (advice, location) = match cabinet.storage().levels_folder() {
            Some(folder) if cabinet.can_drop_files => ("levels.advice", folder),
            Some(folder) => ("levels.advice-no-drop", folder),
            None => ("web.levels", texts.get("web.levels-kept")),
        };
        painter.say(quiet, advice, ROWS.x, PANEL.bottom() - 34);
        let corner = (ROWS.x, PANEL.bottom() - 21);
        painter.write_fitted(Pen::SMALL, &location, corner, PANEL.width - 20);
        painter.bar_button(Tap::Command(Command::Confirm), "levels.open");
        painter.hint_bar(&[Hint::CHOOSE, Hint::ACCEPT, Hint::BACK]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("levels")
    }
}
