//! The kinds of room, such as a kitchen, and what each is decorated with.

use std::sync::LazyLock;

use super::plan;

/// Every kind of room. The first is that of the passages.
pub(super) static KINDS: LazyLock<Vec<RoomKind>> = LazyLock::new(|| {
    let mut kinds = Vec::new();
    for line in plan::lines(include_str!("../../assets/tomjerry/rooms.plan")) {
        let words: Vec<&str> = line.split_whitespace().collect();
        if let ["room", name] = words[..] {
            kinds.push(RoomKind { name, ..RoomKind::default() });
        } else {
            let read = kinds.last_mut().and_then(|kind| kind.add(&words));
            debug_assert!(read.is_some(), "a bad line about a room: {line}");
        }
    }
    kinds
});

/// One kind of room. Its sprites' names are without their prefixes.
#[derive(Debug, Default)]
pub(super) struct RoomKind {
    pub(super) name: &'static str,
    pub(super) floor: &'static str,
    pub(super) paper: &'static str,
    pub(super) rug: Option<&'static str>,
    /// What may hang anywhere on its back wall.
    pub(super) trims: Vec<&'static str>,
    /// Pairs of a piece and the trim that hangs over it.
    pub(super) trims_over: Vec<(&'static str, &'static str)>,
    /// Its furniture.
    pub(super) stock: Vec<Piece>,
}

/// A piece of furniture that a kind of room may have.
#[derive(Debug)]
pub(super) struct Piece {
    pub(super) name: &'static str,
    /// Its width, in cells.
    pub(super) width: i32,
    /// Its height, in cells.
    pub(super) height: i32,
    /// Whether it must stand at the back wall, or must not, if that matters.
    pub(super) is_at_back: Option<bool>,
    /// How strongly a block of its size suggests this kind of room.
    pub(super) points: u32,
}

impl RoomKind {
    /// The kind of the corridors and the mazes.
    pub(super) fn passage() -> &'static Self {
        &KINDS[0]
    }

    /// Adds what the `words` of a line say. Returns `None` for a bad line.
    fn add(&mut self, words: &[&'static str]) -> Option<()> {
        match *words {
            ["floor", name] => self.floor = name,
            ["paper", name] => self.paper = name,
            ["rug", name] => self.rug = Some(name),
            ["trim", name] => self.trims.push(name),
            ["over", piece, trim] => self.trims_over.push((piece, trim)),
            ["stock", width, height, place, points, name] => {
                self.stock.push(Piece {
                    name,
                    width: width.parse().ok()?,
                    height: height.parse().ok()?,
                    is_at_back: match place {
                        "back" => Some(true),
                        "free" => Some(false),
                        "any" => None,
                        _ => return None,
                    },
                    points: points.parse().ok()?,
                })
            }
            _ => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tomjerry::ART;

    #[test]
    fn every_piece_of_every_room_is_the_size_of_its_cells() {
        for piece in KINDS.iter().flat_map(|kind| &kind.stock) {
            let sprite = ART.still(&format!("piece.{}", piece.name));
            assert_eq!(sprite.width(), piece.width * 16, "{piece:?}");
            let rise = sprite.height() - piece.height * 16;
            assert!((0..=4).contains(&rise), "{piece:?}");
        }
    }
}
