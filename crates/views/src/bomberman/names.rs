//! The names of the people in an online game, cut to fit wherever they go.

use laberinto_media::picture::{Colour, Rect, palette};
use laberinto_rules::bomberman::Bomber;

use super::bombers::{character, is_local, local_seats};
use crate::Texts;
use crate::paint::{Painter, Pen};
use crate::scene::{BoardCanvas, Player, Show};

/// The widest that a name may be on a tag, in pixels.
const MAX_TAG_WIDTH: i32 = 84;
/// How far above a bomber's middle his tag is, in points.
const TAG_RISE: i32 = 27;
/// The height of a tag, which has room for accents.
const TAG_HEIGHT: i32 = 13;
/// The pixels round a bomber's middle that no tag may hide.
const BODY: Rect = Rect::new(-8, -14, 16, 22);
/// How far below its usual place a tag may go, in order of preference. The
/// later places are for a tag that would cover another.
const TAG_SHIFTS: [i32; 7] = [0, 46, -15, 61, -30, 76, 91];

/// The name of the person in `seat`, or else of the character of its `bomber`.
pub(super) fn of(
    show: &Show,
    (seat, bomber): (usize, &Bomber),
    texts: &Texts,
) -> String {
    let own = show.name(seat).map(str::to_owned);
    own.unwrap_or_else(|| texts.get(character(bomber).name))
}

/// Whether a bot plays for the person in `seat`, who has dropped out.
pub(super) fn has_dropped(show: &Show, seat: usize) -> bool {
    show.name(seat).is_some()
        && matches!(show.players.get(seat), Some(Player::Bot(_)))
}

/// Whether `seat` is that of the only person at this screen.
pub(super) fn is_lone_local(show: &Show, seat: usize) -> bool {
    local_seats(&show.players).eq([seat])
}

/// Writes the name for the bomber in a seat, in at most `width` pixels. A
/// person's name is cut short in the document too, which has no more room.
pub(super) fn write(
    painter: &mut Painter,
    pen: Pen,
    (show, seat, bomber): (&Show, usize, &Bomber),
    corner: (i32, i32),
    width: i32,
) -> Rect {
    let name = match show.name(seat) {
        Some(name) => Pen::SMALL.fit(name, width),
        None => painter.texts().get(character(bomber).name),
    };
    painter.write_within(pen, &name, corner, width)
}

/// Tells the document if a bot plays for the person in `seat`.
pub(super) fn record_stand_in(painter: &mut Painter, show: &Show, seat: usize) {
    if has_dropped(show, seat) {
        painter.record_text(Pen::SMALL, "journey.bot");
    }
}

/// Writes a tag over each of the `bombers` whose seat has a name. No tag covers
/// another, one of them, or an area that is already `taken`. Those of the
/// people at this screen are placed first.
pub(super) fn draw_tags<'a>(
    board: &mut BoardCanvas,
    bombers: impl Iterator<Item = (usize, &'a Bomber)>,
    mut taken: Vec<Rect>,
    show: &Show,
    texts: &Texts,
) {
    let mut bombers: Vec<_> = bombers.collect();
    bombers.sort_by_key(|&(seat, _)| !is_local(&show.players, seat));
    let window = board.camera.window();
    taken.extend(bombers.iter().map(|(_, bomber)| {
        let (x, y) = board.camera.pixel(board.point(&bomber.body));
        BODY.moved(x, y)
    }));
    for (seat, bomber) in bombers {
        let Some(text) = tag(show, seat, texts) else { continue };
        let (x, y) = board.point(&bomber.body);
        let middle = board.camera.pixel((x, y));
        let (x, y) = board.camera.pixel((x, y - TAG_RISE));
        let mut plate = plate(&text, (x, y.max(window.y + 8)), TAG_HEIGHT);
        plate.x =
            plate.x.min(window.right() - plate.width - 2).max(window.x + 2);
        let is_free = |place: &Rect| {
            window.contains(x, place.y)
                && window.contains(x, place.bottom())
                && taken.iter().all(|other| {
                    other.inset(-1).intersection(*place).is_empty()
                })
        };
        let places = TAG_SHIFTS.map(|down| plate.moved(0, down));
        if window.contains(middle.0, middle.1)
            && let Some(place) = places.into_iter().find(is_free)
        {
            let is_own = is_local(&show.players, seat);
            let colour =
                if is_own { palette::WHITE } else { character(bomber).colour };
            let tip =
                if place.y > middle.1 { place.y - 2 } else { place.bottom() };
            draw_plate(board, &text, place, (x, tip), colour);
            taken.push(place);
        }
    }
}

/// The text of the tag for `seat`, if it has a name.
fn tag(show: &Show, seat: usize, texts: &Texts) -> Option<String> {
    let name = Pen::SMALL.fit(show.name(seat)?, MAX_TAG_WIDTH);
    Some(if is_lone_local(show, seat) {
        texts.get("battle.you")
    } else if has_dropped(show, seat) {
        format!("{name} ({})", texts.get("journey.bot"))
    } else {
        name
    })
}

/// The area of a tag with this `text` and `height`, centred on a pixel.
pub(super) fn plate(text: &str, (x, y): (i32, i32), height: i32) -> Rect {
    Rect::new(x, y, 0, 0).centred(Pen::SMALL.font().width(text) + 4, height)
}

/// Writes `text` on a `plate` of this `colour`. The top of its tip is at the
/// pixel (`x`, `y`).
pub(super) fn draw_plate(
    board: &mut BoardCanvas,
    text: &str,
    plate: Rect,
    (x, y): (i32, i32),
    colour: Colour,
) {
    let tip = Rect::new(x - 1, y, 2, 2);
    for (margin, colour) in [(-1, palette::INK), (0, colour)] {
        board.canvas.fill_rounded(plate.inset(margin), 2, colour);
        board.canvas.fill(tip.inset(margin), colour);
    }
    let pen = Pen::SMALL.coloured(palette::INK);
    pen.write(board.canvas, text, plate.x + 2, plate.centre().1 - 6);
}
