//! How each boss is hurt, and how its health goes. The tests inside the crate
//! check that every attack is announced and can be dodged.

use laberinto_rules::bomberman::adventure::{BossAction, Difficulty, Event};
use laberinto_rules::{Game, Setup};

use super::{Trip, at};

/// The kit of a bomber whom nothing kills, so that a test can ignore attacks.
const SHIELDED: &str = "shield = 99\ntime = 900\nrange = 2\nbombs = 2";

/// Starts against boss number `boss`, on `board`.
fn against(boss: u32, board: &str) -> Trip {
    let board = crate::support::unindent(board);
    Trip::on(&format!("boss = {boss}\n{SHIELDED}\n{board}"))
}

impl Trip {
    fn hits(&self) -> u32 {
        self.boss().full_health - self.boss().health
    }

    fn wait_for_action(&mut self, action: BossAction) {
        self.wait_for(Event::BossBegan(action));
    }
}

#[test]
fn a_plain_bomb_at_its_feet_hurts_no_boss() {
    for boss in 1..=5 {
        let mut trip = against(
            boss,
            "
            ###############
            #   #G@#@:[>{ #
            # Z P##########
            #   ###########
            ###############",
        );
        trip.keys("space wait:150");
        let is_blocked = |it: &Event| matches!(it, Event::BossBlocked(_));
        let is_noticed = trip.history.iter().any(is_blocked)
            || trip.boss().action == BossAction::Dazed
            || trip.boss().action == BossAction::Burrowing;
        assert_eq!((trip.hits(), is_noticed), (0, true), "boss {boss}");
    }
}

const BOAR: &str = "
    ###########
    #         #
    # Z    GP #
    #         #
    ###########";

#[test]
fn the_boar_charges_into_a_hedge_and_a_blast_then_hurts_it() {
    let mut trip = against(1, BOAR);
    trip.wait_for_action(BossAction::Dazed);
    assert_eq!(trip.boss().body.cell, at(5, 2));
    assert!(!trip.field().is_hedge(at(7, 2)) && !trip.boss().is_deadly());
    trip.keys("space wait:160");
    assert_eq!((trip.hits(), trip.score()), (1, 500));
}

#[test]
fn a_dazed_boss_leaps_away_before_it_kills_again() {
    let mut trip = against(1, BOAR);
    trip.wait_for_action(BossAction::Dazed);
    trip.wait_until(|trip| trip.boss().action != BossAction::Dazed);
    assert_eq!(trip.boss().action, BossAction::Leaping);
    assert_eq!(trip.round().marks().len(), 9);
}

#[test]
fn touching_a_boss_kills() {
    let mut trip = Trip::on(&BOAR.replace("  GP", "P G "));
    trip.keys("left:20");
    assert_eq!(trip.lives(), 5);
    trip.keys("left:5");
    assert_eq!(trip.lives(), 4);
}

#[test]
fn a_blast_on_its_tail_hurts_the_worm_and_sends_it_underground() {
    let mut trip = against(
        2,
        "
        #############
        #           #
        # Z  @ P @  #
        #           #
        #############",
    );
    trip.wait_until(|trip| {
        trip.boss().tail.is_some() && trip.boss().is_deadly()
    });
    let (head, tail) = (trip.boss().body.cell, trip.boss().tail.unwrap());
    assert_eq!(head.x + tail.x, 14);
    trip.keys("space wait:120");
    assert_eq!(trip.count(Event::BossHurt(tail)), 1);
    assert_eq!(trip.boss().action, BossAction::Burrowing);
}

const WALRUS: &str = "
    ##########
    #        #
    #P::: Z  #
    #        #
    ##########";
/// Lays a bomb on the ice, steps back, and walks into it.
const KICK: &str = "right:15 space left:15 right:2";

#[test]
fn a_bomb_that_slides_into_the_walrus_hurts_it() {
    let mut trip = against(3, WALRUS);
    trip.keys(&format!("{KICK} wait:30"));
    assert_eq!(trip.count(Event::BossHurt(at(5, 2))), 1);
    assert!(trip.field().bombs().is_empty());
}

#[test]
fn a_boss_that_is_hit_ends_its_rest_and_attacks() {
    let mut trip = against(3, WALRUS);
    trip.keys(&format!("{KICK} wait:15"));
    assert_eq!(trip.hits(), 1);
    let attacks = |trip: &Trip| trip.boss().action != BossAction::Resting;
    assert!(trip.wait_until(attacks) <= 20);
}

#[test]
fn after_a_hit_nothing_hurts_a_boss_for_five_seconds() {
    let board = "mega = 999\n#####\n#   #\n# Z #\n#  {#\n##P##";
    let mut trip = against(5, board);
    let mut ticks_of_hits = Vec::new();
    for tick in 0..1000 {
        trip.keys("space");
        if trip.hits() as usize > ticks_of_hits.len() {
            ticks_of_hits.push(tick);
        }
    }
    assert!(ticks_of_hits.len() > 1);
    assert!(ticks_of_hits.windows(2).all(|pair| pair[1] - pair[0] >= 300));
}

#[test]
fn a_blast_topples_the_crab_and_a_conveyor_drags_it_under_a_press() {
    let mut trip = against(
        4,
        "
        ############
        #          #
        # Z  >>>> [#
        #          #
        #####P######
        ############",
    );
    trip.keys("up:15");
    trip.wait_for_action(BossAction::Leaping);
    trip.keys("down:15 space wait:120");
    assert_eq!((trip.boss().action, trip.hits()), (BossAction::Dazed, 0));
    assert_eq!(trip.boss().body.cell, at(5, 2));
    trip.wait_for(Event::BossHurt(at(10, 2)));
    assert_eq!(trip.boss().body.cell, at(9, 2));
    trip.wait_for_action(BossAction::Leaping);
    assert_eq!(trip.hits(), 1);
}

#[test]
fn only_a_bomb_that_lava_sets_off_hurts_the_skull() {
    let after_waiting = |ticks: u32| {
        let mut trip = against(
            5,
            "
            ########
            #      #
            #P{ Z  #
            #      #
            ########",
        );
        trip.keys(&format!("wait:{ticks} right:15 space wait:130"));
        trip.hits()
    };
    assert_eq!([1, 150].map(after_waiting), [0, 1]);
}

#[test]
fn the_par_time_grows_with_the_hits_that_a_boss_takes_and_never_shrinks() {
    let par = |(players, difficulty): (usize, Difficulty)| {
        let setup = Setup::default().at_stage(10).with_players(players);
        let trip = Trip::start(&setup.with_options(difficulty.options()));
        trip.round().par().left() / 60
    };
    let [easy, normal, hard] = Difficulty::ALL;
    let teams = [(1, easy), (1, normal), (1, hard), (4, normal)];
    assert_eq!(teams.map(par), [80, 80, 106, 160]);
}

#[test]
fn each_player_adds_a_third_to_the_health_and_the_difficulty_scales_it() {
    let health = |players, difficulty: Difficulty| {
        let setup = Setup::default().at_stage(10).with_players(players);
        Trip::start(&setup.with_options(difficulty.options())).boss().health
    };
    assert_eq!(
        [1, 2, 3, 4].map(|it| health(it, Difficulty::Normal)),
        [9, 12, 15, 18]
    );
    assert_eq!(Difficulty::ALL.map(|it| health(1, it)), [7, 9, 12]);
}

#[test]
fn a_boss_attacks_the_players_in_turn() {
    let mut trip = Trip::start(&Setup::default().at_stage(25).with_players(2));
    trip.wait_for_action(BossAction::Casting);
    let column = |trip: &Trip, number| {
        let x = trip.bomber(number).body.cell.x;
        trip.round().marks().iter().filter(|it| it.cell.x == x).count()
    };
    assert!(column(&trip, 0) > 5 && column(&trip, 1) == 1);
    assert_eq!(trip.players(), 2);
}

#[test]
fn a_boss_begins_no_attack_that_a_cornered_player_could_not_dodge() {
    let mut trip = Trip::on(
        "
        #########
        #       #
        # Z    P#
        #       #
        ######G##",
    );
    trip.keys("wait:200");
    assert_eq!(trip.count(Event::BossBegan(BossAction::Aiming)), 0);
    assert!(trip.count(Event::BossBegan(BossAction::Leaping)) > 0);
}
