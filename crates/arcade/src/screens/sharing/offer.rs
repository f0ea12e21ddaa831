//! Keeps a level that came in a link, and shows it before it is played.
//!
//! A link may arrive at any moment, as when a phone loads its page again. So
//! nothing is closed or replaced until the player asks to play.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::keys::Command;
use laberinto_views::paint::{Group, Hint, Painter, Pen};

use super::picture::{LevelPicture, draw_names};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::Press;
use crate::saved::SavedGame;
use crate::screens::switch_game::enter_level;
use crate::screens::widgets::{List, Row};
use crate::screens::{Entrance, Flow, Screen, saved_game};

/// The name of the screen's caption.
pub(crate) const OFFER_CAPTION: &str = "offer";
/// The whole panel.
const PANEL: Rect = Rect::new(20, 58, 600, 236);
/// The level's picture.
const PICTURE: Rect = Rect::new(34, 98, 320, 180);
/// The column beside it.
const COLUMN: Rect = Rect::new(368, 98, 240, 180);

/// Shows the level of `choice`. An arena opens in its lobby, unless the player
/// `is_busy` with something that this would close.
pub(crate) fn show(
    choice: Choice,
    is_busy: bool,
    cabinet: &mut Cabinet,
) -> Flow {
    if choice.mode.party.is_some() && !is_busy {
        return enter_level(&choice, Entrance::Lobby, cabinet);
    }
    cabinet.play_menu_sound("page");
    let saved = saved_game_on(&choice, cabinet).filter(|_| !is_busy);
    let mut rows = Vec::from_iter(saved.map(|_| Item::Continue));
    rows.extend([Item::Play, Item::Share, Item::Later]);
    Flow::open(Offer {
        picture: LevelPicture::new(&choice, PICTURE, cabinet),
        list: List::new(rows),
        choice,
        is_busy,
    })
}

/// The saved game that was played on a level with the name of that of `choice`.
fn saved_game_on(choice: &Choice, cabinet: &mut Cabinet) -> Option<SavedGame> {
    cabinet.refresh_games();
    let name = choice.level_name(&cabinet.texts);
    cabinet.games_of(choice).find(|game| game.level == name).cloned()
}

/// A row of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// Continues the saved game on the level.
    Continue,
    /// Starts a game on the level, or opens the lobby on an arena.
    Play,
    /// Passes the level on to somebody else.
    Share,
    /// Closes the screen.
    Later,
}

/// A level that has just arrived, and the choice of whether to play it now.
struct Offer {
    /// The game, the mode and the level.
    choice: Choice,
    picture: LevelPicture,
    list: List<Item>,
    /// Whether it has interrupted something, such as a game.
    is_busy: bool,
}

impl Screen for Offer {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        // Repeated presses of the bomb key must not end a game.
        if press.command == Some(Command::Back)
            || self.is_busy && press.resumes()
        {
            return Flow::back(cabinet);
        }
        let choice = &self.choice;
        match self.list.press(press, cabinet) {
            Some(Item::Continue) => {
                let resume = saved_game_on(choice, cabinet)
                    .map_or(Flow::Stay, |game| {
                        saved_game::open(game, None, cabinet)
                    });
                let page =
                    Flow::Switch(Box::new(choice.clone()), Entrance::StartPage);
                Flow::CloseAndLeave(Box::new(Flow::Both(Box::new([
                    page, resume,
                ]))))
            }
            Some(Item::Play) => {
                let start = enter_level(choice, Entrance::Playing, cabinet);
                Flow::CloseAndLeave(Box::new(start))
            }
            Some(Item::Share) => super::open(choice, cabinet),
            Some(Item::Later) => Flow::Close,
            None => Flow::Stay,
        }
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        let (texts, Choice { title, mode, setup, .. }) =
            (painter.texts(), &self.choice);
        painter.dim();
        painter.panel(PANEL, palette::LILAC);
        painter.say(
            Pen::HEADING,
            OFFER_CAPTION,
            PANEL.centre().0,
            PANEL.y + 10,
        );
        painter.group(Group::Aside, |painter| self.picture.draw(painter));
        let below = draw_names(painter, &self.choice, COLUMN);
        if let Some(level) = &setup.level {
            let count = |name: &str, count| texts.counted(name, count);
            let facts = title.list_facts(mode, level, count);
            let pen = Pen::SMALL.centred().coloured(palette::STEEL);
            // With two facts on each line, a number stays beside its noun.
            let facts = Vec::from_iter(facts.split(", "));
            for (y, pair) in (below + 8..).step_by(13).zip(facts.chunks(2)) {
                painter.write(pen, &pair.join(" · "), COLUMN.centre().0, y);
            }
        }
        let rows = Rect { y: COLUMN.bottom() - self.list.height(), ..COLUMN };
        self.list.draw(painter, rows, |item| {
            Row::new(texts.get(match item {
                Item::Continue => "offer.continue",
                Item::Play => "offer.play",
                Item::Share => "offer.share",
                Item::Later => "offer.later",
            }))
        });
        painter.hint_bar(&[Hint::CHOOSE, Hint::ACCEPT, Hint::BACK]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some(OFFER_CAPTION)
    }
}
