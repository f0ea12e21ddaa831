//! The screen that gives a level's link, its QR code and its code.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::keys::Command;
use laberinto_views::paint::{Group, Hint, Painter, Pen};

use super::ask_for_site;
use super::picture::{LevelPicture, draw_names};
use crate::cabinet::{Cabinet, Request};
use crate::catalogue::Choice;
use crate::input::Press;
use crate::screens::widgets::{List, QrCode, Row};
use crate::screens::{Flow, Screen};

/// The whole panel.
const PANEL: Rect = Rect::new(8, 6, 624, 328);
/// The square for the QR code. At three pixels a module, it holds 89 modules.
const QR_AREA: Rect = Rect::new(18, 36, 288, 288);
/// The column beside it.
const COLUMN: Rect = Rect::new(318, 36, 304, 288);
/// The level's picture, in that column.
const PICTURE: Rect = Rect::new(390, 74, 160, 90);
/// The level's picture, in place of a QR code.
const LARGE_PICTURE: Rect = Rect::new(22, 66, 280, 180);
/// How far down the column begins when it has no picture.
const PLAIN_COLUMN_TOP: i32 = 50;
/// The fewest pixels a module at which a phone still reads a QR code.
const MIN_MODULE_SIDE: i32 = 3;
/// Some chats do not take a message with more characters than this.
const MAX_CHAT_CHARS: usize = 2000;
/// How many characters of a level's name go into the name of a file.
const MAX_FILE_NAME_CHARS: usize = 40;

/// A row of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// Opens the system's list of apps to send the link with.
    Send,
    /// Puts the link on the clipboard.
    CopyLink,
    /// Puts the code on the clipboard.
    CopyCode,
    /// Saves the link, or else the code, as a text file.
    Save,
    /// Asks for the site that links lead to.
    Site,
    /// Closes the screen.
    Back,
}

/// Shares the level of `choice`. A game's own board needs no sharing, and a
/// notice says so.
pub(crate) fn open(choice: &Choice, cabinet: &mut Cabinet) -> Flow {
    let Some(code) = choice.level_code(&cabinet.texts) else {
        cabinet.notices.post(cabinet.texts.get("sharing.built-in"));
        return Flow::Stay;
    };
    cabinet.play_menu_sound("page");
    cabinet.refresh_site();
    Flow::open(SharePage::new(choice.clone(), code, cabinet))
}

/// The ways to pass a level on.
struct SharePage {
    /// The game, the mode and the level.
    choice: Choice,
    picture: LevelPicture,
    code: String,
    /// The link, if there is a site for it to lead to.
    link: Option<String>,
    /// The link's QR code, if a phone could read it.
    qr_code: Option<QrCode>,
    list: List<Item>,
}

impl SharePage {
    /// The screen for the level of `choice`, which has this `code`.
    fn new(choice: Choice, code: String, cabinet: &Cabinet) -> Self {
        let link = cabinet.site().map(|site| site.link(&code));
        let is_readable =
            |code: &QrCode| code.module_side(QR_AREA) >= MIN_MODULE_SIDE;
        let qr_code = link.as_deref().and_then(QrCode::new).filter(is_readable);
        let rows = [
            (Item::Send, link.is_some() && cabinet.sharing.has_share_sheet),
            (Item::CopyLink, link.is_some()),
            (Item::CopyCode, true),
            (Item::Save, true),
            (Item::Site, cabinet.can_set_site()),
        ];
        let rows = rows.iter().filter(|row| row.1).map(|row| row.0);
        let area = if qr_code.is_some() { PICTURE } else { LARGE_PICTURE };
        Self {
            picture: LevelPicture::new(&choice, area, cabinet),
            list: List::new(rows.collect()).with_strip(&[Item::Back]),
            choice,
            code,
            link,
            qr_code,
        }
    }

    /// The link, or else the code.
    fn text(&self) -> &str {
        self.link.as_ref().unwrap_or(&self.code)
    }

    /// Draws the QR code, or else says why there is none.
    fn draw_qr_code(&self, painter: &mut Painter) {
        if let Some(code) = &self.qr_code {
            return code.draw(painter, QR_AREA, "sharing.qr-code");
        }
        let name = if self.link.is_some() { "too-long" } else { "no-site" };
        let name = format!("no-qr-code.{name}");
        let words = Rect { y: LARGE_PICTURE.bottom() + 14, ..QR_AREA.inset(8) };
        let text = painter.texts().get(&name);
        painter.paragraph(Pen::SMALL.centred(), &text, words);
    }

    /// Writes the start of the link or the code in a box at `y`, and a line of
    /// advice under it.
    fn draw_text(&self, painter: &mut Painter, y: i32) {
        let field = Rect { y, height: 18, ..COLUMN };
        painter.canvas.fill_rounded(field, 4, palette::DUSK);
        painter.canvas.fill_rounded(field.inset(1), 3, palette::INK);
        let pen = Pen::SMALL.coloured(palette::WHITE);
        // A document shows all of a short one, so that it can be selected.
        let shown = match self.text().split_at_checked(MAX_CHAT_CHARS) {
            Some((_, "")) | None => self.text().to_owned(),
            Some(_) => pen.fit(self.text(), field.width),
        };
        painter.write_fitted(
            pen,
            &shown,
            (field.x + 6, y + 2),
            field.width - 12,
        );
        let (advice, colour) = match &self.link {
            _ if self.text().len() > MAX_CHAT_CHARS => {
                ("sharing.long", palette::GOLD)
            }
            Some(_) => ("sharing.about-link", palette::STEEL),
            None => ("sharing.about-code", palette::STEEL),
        };
        let pen = Pen::SMALL.centred().coloured(colour);
        painter.say(pen, advice, field.centre().0, field.bottom() + 3);
    }
}

impl Screen for SharePage {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        if press.command == Some(Command::Back) {
            return Flow::back(cabinet);
        }
        let Some(item) = self.list.press(press, cabinet) else {
            return Flow::Stay;
        };
        let text = self.text().to_owned();
        cabinet.requests.push(match item {
            Item::Send => Request::Send(text),
            Item::CopyLink => Request::Copy(text),
            Item::CopyCode => Request::Copy(self.code.clone()),
            Item::Save => {
                let name = self.choice.level_name(&cabinet.texts);
                let name = file_name(&name.unwrap_or_default(), &self.code);
                Request::SaveFile { name, text: text + "\n" }
            }
            Item::Site => return ask_for_site(cabinet),
            Item::Back => return Flow::Close,
        });
        Flow::Stay
    }

    fn come_back(&mut self, cabinet: &mut Cabinet) {
        *self = Self::new(self.choice.clone(), self.code.clone(), cabinet);
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let row = |item| {
            Row::new(cabinet.texts.get(match item {
                Item::Send => "sharing.send",
                Item::CopyLink => "sharing.copy-link",
                Item::CopyCode => "sharing.copy-code",
                Item::Save => "sharing.save",
                Item::Site if self.link.is_some() => "site.change",
                Item::Site => "site.choose",
                Item::Back => "hint-back",
            }))
        };
        painter.dim();
        painter.panel(PANEL, palette::LILAC);
        painter.say(Pen::HEADING, "sharing", PANEL.centre().0, PANEL.y + 6);
        let below = if self.qr_code.is_some() {
            draw_names(painter, &self.choice, COLUMN);
            PICTURE.bottom()
        } else {
            draw_names(painter, &self.choice, COLUMN.moved(0, PLAIN_COLUMN_TOP))
        };
        painter.canvas_only(|painter| self.picture.draw(painter));
        let rows = Rect { y: below + 50, ..COLUMN };
        self.list.draw(painter, rows, row);
        painter.group(Group::Aside, |painter| self.draw_qr_code(painter));
        self.draw_text(painter, below + 10);
        let back = Rect { y: QR_AREA.bottom() - 16, height: 16, ..COLUMN };
        self.list.draw_strip_in(painter, back, row);
        painter.hint_bar(&[Hint::CHOOSE, Hint::ACCEPT, Hint::BACK]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("sharing")
    }
}

/// The name of a text file for the level called `name`. It has only letters,
/// digits and hyphens, so that it is valid on every system. The end of the
/// level's `code` keeps apart two levels of one name.
fn file_name(name: &str, code: &str) -> String {
    let name = String::from_iter(name.chars().take(MAX_FILE_NAME_CHARS));
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let checksum = &code[code.len() - 6..];
    let parts = words.filter(|word| !word.is_empty()).chain([checksum]);
    format!("{}.txt", Vec::from_iter(parts).join("-").to_lowercase())
}
