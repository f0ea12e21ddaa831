//! Means, shares and ratings, with their intervals.

use laberinto_agents::protocol::Outcome;
use laberinto_agents::results::{Estimate, Results};
use laberinto_agents::tournament::{Record, Tournament};
use laberinto_rules::Random;

use crate::support::{battle, bots, corridor, invent, plan};

/// The results of entrants who have these `scores`. A score of 100 is a win.
fn scoring(scores: &[&[u32]]) -> Results {
    let plan = plan(bots(&vec!["bot"; scores.len()]), scores[0].len() as u64);
    let tournament = Tournament::new(corridor(), plan).unwrap();
    let records = invent(&tournament, |record| {
        let seat = &mut record.seats[0];
        seat.score = scores[seat.entrant.unwrap()][record.seed as usize];
        if seat.score == 100 {
            seat.outcome = Outcome::Won;
        }
    });
    Results::new(&tournament, records).unwrap()
}

/// A tournament of battles for `seats`, between this many `entrants`.
fn battles(entrants: usize, seats: usize, seeds: u64) -> Tournament {
    let plan = plan(bots(&vec!["bot"; entrants]), seeds);
    Tournament::new(battle(seats, None), plan).unwrap()
}

/// Places the seats of `record` by how well each has `played`, best first.
fn place(record: &mut Record, played: &[f64]) {
    for (seat, own) in record.seats.iter_mut().zip(played) {
        seat.place = Some(1 + played.iter().filter(|&it| it > own).count());
    }
}

/// The ratings from `records`, in the order of the plan.
fn ratings(tournament: &Tournament, records: Vec<Record>) -> Vec<Estimate> {
    let results = Results::new(tournament, records).unwrap();
    let mut standings = results.standings().to_vec();
    standings.sort_by_key(|standing| standing.entrant);
    standings.iter().map(|standing| standing.rating.unwrap()).collect()
}

/// An estimate and its interval, to three decimal places.
fn rounded(estimate: Estimate) -> [f64; 3] {
    [estimate.value, estimate.low.unwrap(), estimate.high.unwrap()]
        .map(|value| (value * 1000.0).round() / 1000.0)
}

#[test]
fn a_mean_has_the_interval_of_student() {
    let score = |scores: &[u32]| scoring(&[scores]).standings()[0].score;
    assert_eq!(rounded(score(&[40, 50, 60])), [50.0, 25.159, 74.841]);
    let ten = Vec::from_iter(1..=10);
    assert_eq!(rounded(score(&ten)), [5.5, 3.334, 7.666]);
    assert_eq!(score(&[0, 10]).low, Some(0.0));
    assert_eq!(score(&[7]), Estimate { value: 7.0, low: None, high: None });
}

#[test]
fn a_share_of_wins_has_the_interval_of_wilson() {
    let share = |wins: usize| {
        let scores = [vec![100; wins], vec![0; 10 - wins]].concat();
        rounded(scoring(&[&scores]).standings()[0].win_rate)
    };
    assert_eq!(share(0), [0.0, 0.0, 0.278]);
    assert_eq!(share(8), [0.8, 0.49, 0.943]);
    assert_eq!(share(10), [1.0, 0.722, 1.0]);
}

#[test]
fn the_mean_ranks_and_wins_break_a_tie_and_equals_share_a_rank() {
    let results =
        scoring(&[&[1, 1], &[50, 50], &[0, 100], &[60, 40], &[90, 90]]);
    let ranks = results.standings().iter().map(|it| (it.rank, it.entrant));
    assert_eq!(Vec::from_iter(ranks), [(1, 4), (2, 2), (3, 1), (3, 3), (5, 0)]);
}

#[test]
fn odds_of_three_to_one_are_about_190_points_in_any_order() {
    let tournament = battles(2, 2, 200);
    let mut records = invent(&tournament, |record| {
        let winner = Some(usize::from(record.seed % 4 == 0));
        let is_first = record.seats[0].entrant == winner;
        place(record, &[f64::from(is_first), 0.5]);
    });
    let rated = ratings(&tournament, records.clone());
    assert_eq!([rated[0].value, rated[1].value], [1595.3, 1404.7]);
    records.reverse();
    assert_eq!(ratings(&tournament, records), rated);
}

#[test]
fn an_entrant_is_rated_against_the_bots_that_fill_the_seats() {
    let tournament = battles(1, 4, 10);
    let rating = |own: f64| {
        let records = invent(&tournament, |record| {
            let seats = record.seats.iter();
            let played = seats.map(|seat| seat.entrant.map_or(0.0, |_| own));
            let played = Vec::from_iter(played);
            place(record, &played);
        });
        ratings(&tournament, records)[0]
    };
    assert_eq!(rating(0.0).value, 1500.0);
    let unbeaten = rating(1.0);
    assert!(unbeaten.low.unwrap() > 1800.0 && unbeaten.high.unwrap() < 3000.0);
}

#[test]
fn the_member_that_makes_its_teams_win_is_rated_above_the_others() {
    let tournament = battles(6, 4, 10);
    let records = invent(&tournament, |record| {
        let star = record.seats.iter().position(|it| it.entrant == Some(3));
        for (index, seat) in record.seats.iter_mut().enumerate() {
            seat.side = index % 2;
            let has_lost = star.is_some_and(|star| star % 2 != seat.side);
            seat.place = Some(1 + usize::from(has_lost));
        }
    });
    let mut rated = ratings(&tournament, records);
    let star = rated.remove(3);
    assert!(rated.iter().all(|other| other.high < star.low), "{rated:?}");
}

#[test]
fn about_95_in_100_intervals_hold_the_true_rating() {
    let mut random = Random::new(1);
    let truth = |entrant: usize| 1500.0 + 20.0 * (entrant as f64 - 9.5);
    for seats in [2, 8] {
        let (tournament, mut hits) = (battles(20, seats, 8), 0);
        for _ in 0..10 {
            let records = invent(&tournament, |record| {
                // With Gumbel's noise, each duel follows the model exactly.
                let played = Vec::from_iter(record.seats.iter().map(|seat| {
                    let chance = f64::from(random.below(9999) + 1) / 10_000.0;
                    truth(seat.entrant.unwrap())
                        - 400.0 * (-chance.ln()).log10()
                }));
                place(record, &played);
            });
            for (entrant, it) in
                ratings(&tournament, records).iter().enumerate()
            {
                let interval = it.low.unwrap()..it.high.unwrap();
                hits += usize::from(interval.contains(&truth(entrant)));
            }
        }
        assert!((182..=197).contains(&hits), "{hits} of 200, {seats} seats");
    }
}

#[test]
fn a_repeated_or_foreign_record_is_refused() {
    let tournament = battles(2, 2, 1);
    let changes: [fn(&mut Vec<Record>); 3] = [
        |records| records.push(records[0].clone()),
        |records| records[0].number = 0,
        |records| records[0].seats[0].entrant = Some(9),
    ];
    for change in changes {
        let mut records = invent(&tournament, |_| {});
        change(&mut records);
        assert!(Results::new(&tournament, records).is_err());
    }
}
