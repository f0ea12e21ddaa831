//! Agents that meet in a battle.

use laberinto_agents::protocol::Outcome::{self, Draw, Lost, Won};
use laberinto_agents::results::Results;
use laberinto_agents::tournament::Entrant;
use laberinto_learn::scenario::{LevelSpec, Scenario, ScenarioSpec};

use crate::scripts::{Folder, each_turn, entrant, games_of};
use crate::support::{plan, play};

/// An arena in which no blast reaches another of the four bombers.
const ARENA: &str = "time = 30\n\n\
    ###########\n#P       P#\n# ####### #\n# ####### #\n\
    # ####### #\n# ####### #\n#P       P#\n###########";

/// Plays one seed of a battle in [`ARENA`], with a seat for each of `entrants`.
fn fight(entrants: &[Entrant], teams: Option<&str>) -> Results {
    let spec = ScenarioSpec {
        game: "bomberman".into(),
        mode: Some("battle".into()),
        level: LevelSpec::Text(ARENA.to_owned()),
        players: Some(entrants.len()),
        options: teams.iter().map(|&it| ("teams".into(), it.into())).collect(),
        ..ScenarioSpec::default()
    };
    let mut plan = plan(entrants.to_vec(), 1);
    plan.limits.max_steps = 40;
    play(Scenario::new(&spec).unwrap(), plan)
}

/// An agent that lays a bomb in this `turn`, and stays on it.
fn bombing_in(turn: u32) -> Entrant {
    entrant(&each_turn(&format!("[ $n = {turn} ] && say bomb || say wait")))
}

/// The outcome and the place of an entrant, if all its games agree on them.
fn finish(results: &Results, index: usize) -> (Outcome, usize) {
    let games = games_of(results, index);
    let mut finishes = games.iter().map(|it| (it.outcome, it.place.unwrap()));
    let first = finishes.next().unwrap();
    assert!(finishes.all(|other| other == first), "{games:?}");
    first
}

#[test]
fn places_follow_the_order_of_the_deaths_and_the_dead_have_no_turns() {
    let results = fight(&[1, 3, 0].map(bombing_in), None);
    let finishes = [0, 1, 2].map(|index| finish(&results, index));
    assert_eq!(finishes, [(Lost, 3), (Lost, 2), (Won, 1)]);
    assert!(games_of(&results, 0)[0].turns < games_of(&results, 1)[0].turns);
    let order = results.standings().iter().map(|standing| standing.entrant);
    assert_eq!(Vec::from_iter(order), [2, 1, 0]);
}

#[test]
fn the_last_two_draw_if_they_die_together() {
    let results = fight(&[1, 3, 3].map(bombing_in), None);
    let finishes = [0, 1, 2].map(|index| finish(&results, index));
    assert_eq!(finishes, [(Lost, 3), (Draw, 1), (Draw, 1)]);
}

#[test]
fn an_agent_that_fails_comes_last_although_its_bomber_survives() {
    let results = fight(&[entrant(&each_turn("exit")), bombing_in(1)], None);
    assert_eq!([0, 1].map(|it| finish(&results, it)), [(Lost, 2), (Won, 1)]);
}

#[test]
fn a_team_wins_together_except_for_a_member_that_fails() {
    let crashing = entrant(&each_turn("exit"));
    let entrants = [crashing, bombing_in(1), bombing_in(1), bombing_in(1)];
    // Only the bomber of the agent that crashes stays alive.
    let results = fight(&entrants, Some("1,2,1,2"));
    for record in results.records() {
        let seats = &record.seats;
        let crashed =
            seats.iter().position(|it| it.entrant == Some(0)).unwrap();
        let outcomes = [0, 1, 2, 3].map(|it| seats[(crashed + it) % 4].outcome);
        assert_eq!(outcomes, [Lost, Lost, Won, Lost]);
        assert_eq!([0, 1, 2, 3].map(|seat| seats[seat].side), [0, 1, 0, 1]);
    }
}

#[test]
fn agents_that_are_asked_together_think_at_the_same_time() {
    // Each answers its first turn only when the other has been asked too.
    let folder = Folder::new();
    let entrants = [("a", "b"), ("b", "a")].map(|(own, other)| {
        folder.entrant(&each_turn(&format!(
            "if [ $n = 1 ]; then touch {own}; \
             until [ -e {other} ]; do sleep 0.01; done; fi; say bomb"
        )))
    });
    for standing in fight(&entrants, None).standings() {
        assert_eq!((standing.late, standing.failures), (0, 0));
    }
}

#[test]
fn a_seat_is_asked_only_when_its_own_move_has_ended() {
    let folder = Folder::new();
    let waiting =
        folder.entrant(&format!("LOG=log; {}", each_turn("say wait")));
    // Once the third has died, a move of his ends out of step with the others.
    let results = fight(&[waiting, bombing_in(5), bombing_in(1)], None);
    let turns = games_of(&results, 0)[0].turns as usize;
    let ticks =
        Vec::from_iter(folder.lines("log")[1..=turns].iter().map(|it| {
            let turn: serde_json::Value = serde_json::from_str(it).unwrap();
            turn["sight"]["tick"].as_u64().unwrap()
        }));
    assert!(ticks[1] > 1);
    assert!(ticks.windows(2).all(|pair| pair[1] - pair[0] == ticks[1]));
}
