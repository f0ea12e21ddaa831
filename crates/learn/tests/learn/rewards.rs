//! Rewards, and the events that they weigh.

use std::collections::BTreeMap;

use laberinto_learn::episode::Episode;
use laberinto_learn::reward::{Event, Reward, Tally};
use laberinto_rules::Random;

use crate::script::{begin, follow, play, scenario, without_bots};
use crate::support::{any_legal, every_scenario};

const BATTLE: &str = "bomberman battle";
const ADVENTURE: &str = "bomberman adventure";

/// Plays the `script` of the `actor`, and lists each seat's events, apart from
/// the ticks.
fn events(episode: &mut Episode, actor: usize, script: &str) -> Vec<String> {
    let seats = 0..episode.session().seats().len();
    let mut tallies =
        Vec::from_iter(seats.map(|seat| Tally::new(episode.session(), seat)));
    follow(episode, actor, script, |session| {
        tallies.iter_mut().for_each(|tally| tally.follow(session));
    });
    let list = |tally: &Tally| {
        let events = Event::all_of(episode.game().kind()).iter();
        let counted = events
            .filter(|&&event| event != Event::Tick && tally.count(event) != 0)
            .map(|&event| format!("{} {}", tally.count(event), event.name()));
        Vec::from_iter(counted).join(", ")
    };
    tallies.iter().map(list).collect()
}

fn weights(pairs: &[(&str, f32)]) -> BTreeMap<String, f32> {
    pairs.iter().map(|&(name, weight)| (name.to_owned(), weight)).collect()
}

#[test]
fn by_default_the_rewards_add_up_to_the_score() {
    for scenario in every_scenario().filter(|it| it.players() == 1) {
        let reward = Reward::new(&scenario, None).unwrap();
        let (mut episode, random) =
            (without_bots(&scenario, 1), &mut Random::new(1));
        let (mut tally, mut sum) = (Tally::new(episode.session(), 0), 0.0);
        for _ in 0..200 {
            episode.act(0, any_legal(&episode, random));
            episode.advance(|session| tally.follow(session));
            sum += reward.end_step(&mut tally);
            assert_eq!(sum, episode.session().status().score as f32);
        }
    }
}

#[test]
fn a_reward_is_the_weighted_sum_of_one_steps_events() {
    let scenario = scenario("pacman", "######|#P.o.#|######", &[]);
    let weights = weights(&[
        ("step", -1.0),
        ("tick", 0.5),
        ("dot", 10.0),
        ("big_dot", 100.0),
        ("win", 1000.0),
    ]);
    let reward = Reward::new(&scenario, Some(&weights)).unwrap();
    let mut episode = without_bots(&scenario, 0);
    let mut tally = Tally::new(episode.session(), 0);
    let rewards = ["r", "r", "r"].map(|script| {
        follow(&mut episode, 0, script, |session| tally.follow(session));
        tally.follow(episode.session());
        reward.end_step(&mut tally)
    });
    assert_eq!(rewards, [13.0, 103.0, 1011.5]);
}

#[test]
fn huge_weights_give_a_finite_reward() {
    let scenario = scenario("pacman", "######|#P.o.#|######", &[]);
    let weights = weights(&[("score", f32::MAX)]);
    let mut episode = without_bots(&scenario, 0);
    let mut tally = Tally::new(episode.session(), 0);
    follow(&mut episode, 0, "r", |session| tally.follow(session));
    let reward = Reward::new(&scenario, Some(&weights)).unwrap();
    assert_eq!(reward.end_step(&mut tally), f32::MAX);
}

#[test]
fn a_bad_event_or_weight_is_refused_with_the_modes_events() {
    let scenario = scenario("tomjerry", "", &[]);
    let refusal = |name, weight| {
        let weights = weights(&[(name, weight)]);
        Reward::new(&scenario, Some(&weights)).unwrap_err().to_string()
    };
    let known = "score, step, tick, death, win, loss, stage, cheese";
    assert_eq!(
        refusal("dot", 1.0),
        format!("this mode has no event \"dot\": its events are {known}")
    );
    for weight in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let message = refusal("win", weight);
        assert!(message.contains(&format!("\"win\" is {weight}")));
        assert!(message.ends_with(known));
    }
}

#[test]
fn pacman_counts_what_he_eats_and_how_he_ends() {
    let maze = "#########|#.Po   1#|#########";
    assert_eq!(
        events(&mut begin("pacman", maze, &[]), 0, "rrrrrllllll"),
        ["160 score, 1 win, 1 dot, 1 big_dot, 1 ghost"]
    );
    assert_eq!(
        events(&mut begin("pacman arcade", maze, &[]), 0, "rrrrrllllll"),
        ["260 score, 1 stage, 1 dot, 1 big_dot, 1 ghost"]
    );
    let mut episode = begin("pacman", "#######|#.P  1#|#######", &[]);
    assert_eq!(events(&mut episode, 0, "rrr"), ["1 death, 1 loss"]);
}

#[test]
fn fruit_is_counted() {
    let (wall, dots) = ("#".repeat(73), ".".repeat(70));
    let maze = format!("{wall}|P{dots}__|#.{}|{wall}", &wall[2..]);
    assert_eq!(
        events(&mut begin("pacman arcade", &maze, &[]), 0, &"r".repeat(73)),
        ["800 score, 70 dot, 1 fruit"]
    );
}

#[test]
fn a_death_costs_jerry_the_cheese_of_that_life() {
    let mut episode = begin("tomjerry", "########|#.P.. G#|########", &[]);
    assert_eq!(events(&mut episode, 0, "rr"), ["2 score, 2 cheese"]);
    let deaths = (0..50).map(|_| events(&mut episode, 0, ".").concat());
    let first = { deaths }.find(|events| !events.is_empty());
    assert_eq!(first.unwrap(), "-2 score, 1 death");
}

#[test]
fn the_story_counts_what_a_bomb_does() {
    let board = "range = 2||#######|#S P X#|### ###|###  ##|#######";
    let mut episode = begin("bomberman", board, &[]);
    assert_eq!(
        events(&mut episode, 0, "bddr.......luullrrrr"),
        ["1 win, 1 stage, 1 bomb, 2 wall, 1 tile, 1 door"]
    );
    let mut episode = begin("bomberman", board, &[]);
    play(&mut episode, "bddr.......luu");
    assert_eq!(
        events(&mut episode, 0, "b........"),
        ["1 death, 1 bomb, 1 tile_burnt, 1 own_goal, 1 door_burnt"]
    );
}

#[test]
fn a_death_by_an_enemy_is_no_own_goal() {
    for mode in ["bomberman", ADVENTURE] {
        let mut episode = begin(mode, "######|#X#P4#|######", &[]);
        assert_eq!(events(&mut episode, 0, "r"), ["1 death"]);
    }
}

#[test]
fn time_is_up_when_the_clock_of_a_stage_runs_out() {
    for mode in ["bomberman", ADVENTURE] {
        let board = "time = 1||###########|#P       X#|###########";
        let counted = events(&mut begin(mode, board, &[]), 0, "....");
        assert_eq!(counted, ["1 time_up"]);
    }
}

#[test]
fn in_the_adventure_a_kill_is_one_bombers_and_the_score_is_the_teams() {
    let board = "########|#1P   P#|##*#####|########";
    let board = format!("shield = 1||{board}");
    let mut episode = begin(ADVENTURE, &board, &["players=2"]);
    let counted = events(&mut episode, 0, "b........");
    let team = counted[1].strip_suffix(", 1 goal").unwrap();
    assert!(team.ends_with("score, 1 win, 1 stage"), "{team}");
    assert_eq!(counted[0], format!("{team}, 1 bomb, 1 wall, 1 kill, 1 goal"));
}

#[test]
fn a_fall_is_a_death_and_freeing_a_friend_is_a_rescue() {
    let board = "########|#X P  P#|########";
    let mut episode = begin(ADVENTURE, board, &["players=2"]);
    assert_eq!(
        events(&mut episode, 1, "b.........."),
        ["", "1 death, 1 bomb, 1 own_goal"]
    );
    assert_eq!(events(&mut episode, 0, "rrr"), ["1 rescue", ""]);
}

#[test]
fn a_chick_counts_when_it_is_saved() {
    let mut episode = begin(ADVENTURE, "#######|#PE  X#|#######", &[]);
    let counted = events(&mut episode, 0, "rrrr....").concat();
    assert!(counted.ends_with("1 goal, 1 chick"), "{counted}");
}

#[test]
fn a_battle_scores_one_for_a_win_and_minus_one_for_a_loss_in_any_seat() {
    let mut episode = begin(BATTLE, "#######|#PP   #|##*####|#######", &[]);
    assert_eq!(
        events(&mut episode, 1, "brr......"),
        ["-1 score, 1 death, 1 loss", "1 score, 1 win, 1 bomb, 1 wall, 1 kill"]
    );
}

#[test]
fn a_draw_is_a_loss_for_all() {
    let mut episode = begin(BATTLE, "####|#PP#|####", &[]);
    assert_eq!(
        events(&mut episode, 0, "b........"),
        [
            "-1 score, 1 death, 1 loss, 1 bomb, 1 kill, 1 own_goal, 1 draw",
            "-1 score, 1 death, 1 loss, 1 draw"
        ]
    );
}

#[test]
fn a_loss_comes_once_as_soon_as_a_side_is_out() {
    let board = "#########|#P  P  P#|#########";
    let mut episode = begin(BATTLE, board, &["players=3"]);
    assert_eq!(
        events(&mut episode, 0, "b........")[0],
        "-1 score, 1 death, 1 loss, 1 bomb, 1 own_goal"
    );
    assert_eq!(events(&mut episode, 1, "b........")[0], "");
}

#[test]
fn a_dead_bomber_wins_with_his_team() {
    let board = "#########|#PP    P#|#########";
    let mut episode = begin(BATTLE, board, &["players=3", "teams=1,1,2"]);
    assert_eq!(
        events(&mut episode, 1, "brr......"),
        ["1 death", "1 bomb, 1 team_kill", ""]
    );
    assert_eq!(events(&mut episode, 2, "b........")[0], "1 score, 1 win");
}

#[test]
fn a_skull_is_a_curse_and_not_a_tile() {
    let mut episode =
        begin(BATTLE, "#######|#CPB#P#|## ####|##  ###|#######", &[]);
    play(&mut episode, "bdd.......uu");
    assert_eq!(events(&mut episode, 0, "rll"), ["1 tile, 1 curse", ""]);
}

#[test]
fn a_rider_who_kills_a_rival_takes_revenge() {
    let board = "#######|#P    #|#     #|#P   P#|#######";
    let mut episode = begin(BATTLE, board, &["players=3", "revenge=on"]);
    play(&mut episode, "b.............r");
    assert_eq!(
        events(&mut episode, 0, "b..........")[0],
        "1 bomb, 1 kill, 1 revenge"
    );
}
