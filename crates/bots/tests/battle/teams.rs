//! Sparing team-mates, and revenge.

use laberinto_bots::Strength::{self, Strong};
use laberinto_rules::bomberman::{self, battle::Event};

use crate::duel::Duel;

#[test]
fn a_team_mate_is_no_target() {
    let rows = ["##########", "#P   P##P#", "# # # ####", "#     ####"];
    assert!(Duel::new("", &rows).bot(Strong, "wait:600").has_died(1));
    for &strength in Strength::ALL {
        let duel = Duel::new("teams=1,1,2", &rows).bot(strength, "wait:600");
        let is_bomb =
            |event: &_| matches!(event, bomberman::Event::BombLaid(_));
        assert!(!duel.saw(is_bomb), "{strength:?}");
    }
}

#[test]
fn it_does_not_dig_where_its_bomb_would_shut_a_team_mate_in() {
    let rows = ["########", "#  P P##", "# ##*###", "######P#", "########"];
    assert!(Duel::new("", &rows).bot(Strong, "wait:600").has_died(1));
    for &strength in Strength::ALL {
        let duel = Duel::new("teams=1,1,2", &rows).bot(strength, "wait:600");
        assert!(!duel.has_died(1), "{strength:?}");
    }
}

#[test]
fn it_does_not_kick_a_bomb_at_a_rival_who_is_beside_a_team_mate() {
    let rows = ["###########", "# P     PP#", "# #########", "#  ########"];
    let kicks = |teams| {
        let duel = Duel::new(&format!("kick=1 range=2 {teams}"), &rows);
        let duel = duel.script(&["space left:15"]).bot(Strong, "wait:100");
        duel.saw(|event| matches!(event, bomberman::Event::Kicked(_)))
    };
    assert!(kicks(""));
    assert!(!kicks("teams=1,2,1"));
}

/// Bomber 0 has blown himself up. The other two are walled in, side by side or
/// not as `row` draws them.
fn rider(teams: &str, row: &str) -> Duel {
    let walls = "###########";
    let rows = [walls, "#P#########", walls, row, walls, walls, walls];
    Duel::new(&format!("revenge=on {teams}"), &rows).script(&["space wait:125"])
}

#[test]
fn when_dead_it_rides_to_a_rival_throws_and_comes_back() {
    for &strength in Strength::ALL {
        let duel = rider("", "## P####P##").bot(strength, "wait:600");
        let returns =
            duel.count(|event| matches!(event, Event::Returned { bomber: 0 }));
        assert_eq!(returns, 1, "{strength:?}");
    }
}

#[test]
fn it_throws_nothing_that_would_kill_a_team_mate_too() {
    assert!(rider("", "## PP######").bot(Strong, "wait:600").has_died(1));
    let duel = rider("teams=1,1,2", "## PP######").bot(Strong, "wait:600");
    assert!(!duel.has_died(1));
}

#[test]
fn it_does_not_prefer_the_rival_with_the_lower_number() {
    let walls = "###########";
    let rows = [walls, "#####P#####", walls, "##P ### P##", walls, walls];
    let duel = Duel::new("revenge=on", &rows).script(&["space wait:125"]);
    let duel = duel.bot(Strong, "wait:300");
    assert_eq!([1, 2].map(|rival| duel.has_died(rival)), [false, true]);
}
