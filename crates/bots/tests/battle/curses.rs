//! Skulls, cursed bombers, and playing under each curse.

use laberinto_bots::Strength::{self, Strong};
use laberinto_rules::bomberman::{CurseKind, Event};

use crate::duel::Duel;

#[test]
fn it_goes_round_a_skull_to_get_to_a_tile() {
    let rows =
        ["#########", "#PCR   ##", "# # ###P#", "#   #####", "#########"];
    // The second bomb is laid from below, so that it spares the skull.
    let dig = "space wait:160 down:30 right:30 up:15 space wait:160";
    let back = "down:15 left:30 up:30";
    let duel = Duel::new("shield=1", &rows).script(&[&format!("{dig} {back}")]);
    for &strength in Strength::ALL {
        let duel = duel.bot(strength, "wait:600");
        assert!(!duel.saw(|event| matches!(event, Event::Cursed(..))));
        assert!(duel.saw(|event| matches!(event, Event::TileTaken(..))));
    }
}

/// The duel on `rows` in which `scripts` give bomber `number` that curse.
fn cursed(kind: CurseKind, number: usize, rows: &[&str]) -> Duel {
    let mut scripts = ["", ""];
    scripts[number] = "space wait:600 right:9";
    let duel = |seed| Duel::seeded(seed, "shield=1 bombs=3", rows);
    let mut duels = (0..99).map(|seed| duel(seed).script(&scripts));
    duels.find(|duel| duel.bomber(number).has_curse(kind)).unwrap()
}

#[test]
fn it_backs_away_from_a_cursed_rival() {
    let rows = ["############", "#     P  PC#", "############"];
    let duel = cursed(CurseKind::NoBombs, 1, &rows);
    let chase = "left:80";
    assert!(duel.clone().script(&["", chase]).bomber(0).curse.is_some());
    assert_eq!(duel.bot(Strong, chase).bomber(0).curse, None);
}

#[test]
fn under_each_curse_it_crosses_the_board_to_a_rival_and_survives() {
    let rows = [
        "###########",
        "#PC       #",
        "# # # # # #",
        "#         #",
        "# ### ### #",
        "# #    P  #",
        "###########",
    ];
    for &kind in CurseKind::ALL {
        let duel = cursed(kind, 0, &rows);
        let after = |ticks| duel.bot(Strong, &format!("wait:{ticks}"));
        let has_arrived = |duel: Duel| {
            let [bot, rival] = [0, 1].map(|own| duel.bomber(own).body.cell);
            duel.has_died(1) || bot.distance(rival) <= 2
        };
        let mut moments = (10..=590).step_by(10).map(after);
        assert!(moments.any(has_arrived), "{kind:?}");
        assert!(!after(590).has_died(0), "{kind:?}");
    }
}
