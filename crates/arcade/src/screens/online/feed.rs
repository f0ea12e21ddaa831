//! Short lines about the other people: their emotes, and who comes and goes.

use std::collections::VecDeque;

use laberinto_media::picture::{Colour, Rect, Sprite, palette};
use laberinto_net::protocol::{Emote, MemberId};
use laberinto_rules::Timer;
use laberinto_views::assets::ART;
use laberinto_views::keys::Key;
use laberinto_views::paint::{Group, Painter, Pen, Region, SCREEN};

use crate::input::Control;

/// The most lines on the screen. A new one pushes the oldest out.
const MAX_LINES: usize = 2;
/// How long a line stays.
const LINE_TIME: Timer = Timer::seconds(3);
/// How long a line stays if it explains the screen.
const LONG_LINE_TIME: Timer = Timer::seconds(10);
/// The plate of a line, before it is sized and placed.
const PLATE: Rect = Rect::new(0, 0, 0, 20);

/// The name of the sprite of `emote`, which is also that of its text.
pub(super) const fn emote_name(emote: Emote) -> &'static str {
    match emote {
        Emote::Hello => "emote.hello",
        Emote::Good => "emote.good",
        Emote::Laugh => "emote.laugh",
        Emote::Oops => "emote.oops",
        Emote::Angry => "emote.angry",
        Emote::Again => "emote.again",
    }
}

/// The emote whose shortcut is `control`. The shortcuts are the first digits.
pub(super) fn emote_of(control: Control) -> Option<Emote> {
    let Control::Key(Key::Character(digit)) = control else { return None };
    let index = digit.to_digit(10)?.checked_sub(1)?;
    Emote::ALL.get(index as usize).copied()
}

/// One line of the feed.
struct Line {
    icon: &'static Sprite,
    text: String,
    /// The member who has said it, if it is an emote.
    speaker: Option<MemberId>,
    /// The time left until it goes.
    time: Timer,
}

/// The lines that are on the screen, the oldest first.
#[derive(Default)]
pub(super) struct Feed(VecDeque<Line>);

impl Feed {
    /// Adds a line with this `icon` and `text`. An emote replaces the last one
    /// of its `speaker`.
    pub(super) fn post(
        &mut self,
        icon: &'static Sprite,
        text: String,
        speaker: Option<MemberId>,
    ) {
        self.0.retain(|line| speaker.is_none() || line.speaker != speaker);
        if self.0.len() == MAX_LINES {
            self.0.pop_front();
        }
        self.0.push_back(Line { icon, text, speaker, time: LINE_TIME });
    }

    /// Adds a line that stays for longer, because it explains the screen.
    pub(super) fn post_for_long(
        &mut self,
        icon: &'static Sprite,
        text: String,
    ) {
        self.post(icon, text, None);
        if let Some(line) = self.0.back_mut() {
            line.time = LONG_LINE_TIME;
        }
    }

    /// Advances by one tick. Returns whether a line has gone.
    pub(super) fn tick(&mut self) -> bool {
        let before = self.0.len();
        self.0.retain_mut(|line| !line.time.count_down());
        self.0.len() != before
    }

    /// The picture of the emote that `member` is showing, if any.
    pub(super) fn emote_of(&self, member: MemberId) -> Option<&'static Sprite> {
        let line = self.0.iter().find(|line| line.speaker == Some(member))?;
        Some(line.icon)
    }

    /// The icon of the newest line, and its text.
    pub(super) fn newest(&self) -> Option<(&'static Sprite, &str)> {
        self.0.back().map(|line| (line.icon, line.text.as_str()))
    }

    /// Draws the lines upwards from the row `bottom`. The newest is lowest,
    /// except for a `warning` about the connection.
    pub(super) fn draw(
        &self,
        painter: &mut Painter,
        bottom: i32,
        warning: Option<&str>,
    ) {
        let warning = warning.map(|name| painter.texts().get(name));
        let warning = warning
            .iter()
            .map(|text| (ART.still("online.away"), text, palette::ORANGE));
        let lines = self.0.iter().map(|it| (it.icon, &it.text, palette::TEAL));
        let all: Vec<_> = lines.chain(warning).collect();
        let top = bottom - (PLATE.height + 1) * all.len() as i32;
        painter.region(Region::Feed, |painter| {
            painter.document_or_canvas(|painter| {
                painter.group(Group::Stack, |painter| {
                    for (y, line) in (top..).step_by(21).zip(all) {
                        draw_line(painter, y, line);
                    }
                })
            })
        });
    }
}

/// Draws an `icon` and a `text` on a plate with a `rim`, from the row `y`.
fn draw_line(
    painter: &mut Painter,
    y: i32,
    (icon, text, rim): (&Sprite, &String, Colour),
) {
    let pen = Pen::SMALL.coloured(palette::WHITE);
    let width = icon.width() + pen.font().width(text) + 16;
    let plate = Rect { x: (SCREEN.width - width) / 2, y, width, ..PLATE };
    painter.canvas.fill_rounded(plate, 6, rim);
    painter.canvas.fill_rounded(plate.inset(1), 5, palette::INK);
    painter.group(Group::Line, |painter| {
        painter.sprite(icon, plate.x + 5, plate.centre().1 - icon.height() / 2);
        painter.write(pen, text, plate.x + icon.width() + 10, y + 3);
    });
}
