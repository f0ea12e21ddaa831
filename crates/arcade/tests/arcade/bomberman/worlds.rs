//! Which world a board is set in, and how clear each world is.

use std::collections::BTreeSet;

use laberinto_arcade::{Language, SCREEN};
use laberinto_media::picture::Canvas;
use laberinto_rules::Setup;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Story, Terrain, Wall};

use super::{QUIET, choice, play, playing, starting};
use crate::studio::Studio;
use crate::support::Visit;

/// The least difference in mean grey, out of 255, between two kinds of cell.
const MIN_GREY_GAP: u32 = 20;

/// The pixels of one row of the screen, across the board.
fn row(visit: &mut Visit, y: usize) -> Vec<u32> {
    visit.pixels()[y * SCREEN.width as usize..][..500].to_vec()
}

#[test]
fn the_world_key_picks_the_card() {
    let mut visit = starting(choice("world=3", QUIET), Language::English);
    visit.wait(30);
    assert!(visit.shows("The glacier"));
}

#[test]
fn each_world_has_its_own_ground_and_music() {
    let (mut grounds, mut tunes) = (BTreeSet::new(), BTreeSet::new());
    for world in 1..=5 {
        let mut visit = playing(&format!("world={world}"), QUIET);
        let samples = play(&mut visit, "wait:30").into_iter();
        tunes.insert(samples.map(f32::to_bits).collect::<Vec<_>>());
        grounds.insert(row(&mut visit, 204));
    }
    assert_eq!((grounds.len(), tunes.len()), (5, 5));
}

/// The mean grey of every pixel of these `cells` of a full-sized board. It
/// counts their outlines, their shadows and anybody who stands on them.
fn mean_grey(frame: &Canvas, cells: impl Iterator<Item = Cell>) -> u32 {
    let greys: Vec<u32> = cells
        .flat_map(|cell| (0..24 * 24).map(move |at| (cell, at % 24, at / 24)))
        .map(|(cell, x, y)| frame.pixel(cell.x * 24 + x, 48 + cell.y * 24 + y))
        .map(|pixel| pixel.unwrap().grey().channels()[0].into())
        .collect();
    greys.iter().sum::<u32>() / greys.len() as u32
}

#[test]
fn in_every_world_floor_soft_steel_and_hard_differ_in_grey() {
    let [soft, steel, hard] =
        [Wall::Soft, Wall::Steel(0), Wall::Hard].map(Terrain::Wall);
    let mut faults = Vec::new();
    for stage in [7, 14, 25, 36, 47] {
        let setup = Setup::default().at_stage(stage);
        let mut studio = Studio::new("bomberman standard", &setup);
        let frame = studio.frame(false);
        let story: &Story = studio.session.game().downcast_ref().unwrap();
        let terrain = story.round().field().terrain();
        let mut greys = [Terrain::Floor, soft, steel, hard].map(|kind| {
            // The border is left out, because scenery covers it.
            let inside = (terrain.cells_where(move |&it| it == kind))
                .filter(|&cell| terrain.size().edges(cell).next().is_none());
            (mean_grey(&frame, inside), kind)
        });
        greys.sort_by_key(|grey| grey.0);
        println!("stage {stage}: {greys:?}");
        if greys.windows(2).any(|pair| pair[1].0 - pair[0].0 < MIN_GREY_GAP) {
            faults.push(stage);
        }
    }
    assert!(faults.is_empty(), "Two kinds look alike in stages {faults:?}.");
}
