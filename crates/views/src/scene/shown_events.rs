//! Shows each event of an online game once.
//!
//! A client sees most ticks twice: first as a prediction, and later as the
//! server confirms them. A player's own bomb must be heard at once, so an event
//! is shown as soon as it is predicted. It then waits in a list, and its
//! confirmation only takes it off. An event that nobody predicted is shown when
//! it is confirmed.

use laberinto_rules::{Certainty, Game};

use super::Show;

/// A predicted event is forgotten when the confirmed game is this many ticks
/// past it. Until then, a rollback may have only delayed it.
const MAX_DELAY: u32 = 30;

/// How much an event resembles one that has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Similarity {
    /// It is another event.
    Different,
    /// It may confirm the other. If it is predicted, it is probably a new one,
    /// such as the next bomb of a row.
    Similar,
    /// It is the same event, though a detail may have changed.
    Same,
}

/// The events that have been shown, but not confirmed yet.
pub(crate) struct ShownEvents<E> {
    /// Each event with its tick, oldest first.
    waiting: Vec<(u32, E)>,
    compare: fn(E, E) -> Similarity,
}

impl<E: Copy> ShownEvents<E> {
    /// An empty list, which matches events by `compare`.
    pub(crate) const fn new(compare: fn(E, E) -> Similarity) -> Self {
        Self { waiting: Vec::new(), compare }
    }

    /// Forgets every prediction.
    pub(crate) fn clear(&mut self) {
        self.waiting.clear();
    }

    /// Calls `react` with `show` for each event of the last step of `game` that
    /// has not been shown.
    pub(crate) fn show_new(
        &mut self,
        game: &impl Game<Event = E>,
        certainty: Certainty,
        show: &mut Show,
        react: impl Fn(E, &mut Show),
    ) {
        let (old, new) =
            self.split(game.status().tick, game.events(), certainty);
        if !new.is_empty() {
            let mut early = Show::default();
            old.into_iter().for_each(|event| react(event, &mut early));
            show.show_rest(early, |show| {
                new.into_iter().for_each(|event| react(event, show))
            });
        }
    }

    /// Splits the `events` of `tick` into those that have been shown and those
    /// that have not, and updates the list.
    fn split(
        &mut self,
        tick: u32,
        events: &[E],
        certainty: Certainty,
    ) -> (Vec<E>, Vec<E>) {
        let (mut old, mut new) = (Vec::new(), events.to_vec());
        let mut unmatched = self.waiting.clone();
        let mut pair_off = |similarity| {
            old.extend(new.extract_if(.., |&mut event| {
                let index = unmatched.iter().position(|&(_, shown)| {
                    (self.compare)(event, shown) == similarity
                });
                index.map(|index| unmatched.remove(index)).is_some()
            }))
        };
        pair_off(Similarity::Same);
        if certainty.is_confirmed() {
            pair_off(Similarity::Similar);
            unmatched.retain(|shown| tick.saturating_sub(shown.0) < MAX_DELAY);
            self.waiting = unmatched;
        } else {
            self.waiting.extend(new.iter().map(|&event| (tick, event)));
        }
        (old, new)
    }
}

#[cfg(test)]
mod tests {
    use super::Certainty::{Confirmed, ConfirmedLate, Predicted};
    use super::*;

    /// The events that are shown at each of `steps`. An event is a letter, and
    /// is similar to its capital.
    fn shown<const N: usize>(
        steps: [(u32, &str, Certainty); N],
    ) -> [String; N] {
        let mut shown = ShownEvents::new(|one: char, other| match one {
            _ if one == other => Similarity::Same,
            _ if one.eq_ignore_ascii_case(&other) => Similarity::Similar,
            _ => Similarity::Different,
        });
        steps.map(|(tick, events, certainty)| {
            let events: Vec<char> = events.chars().collect();
            shown.split(tick, &events, certainty).1.into_iter().collect()
        })
    }

    #[test]
    fn a_confirmation_shows_only_what_was_not_predicted_one_to_one() {
        let steps = [(1, "aab", Predicted), (1, "aaac", ConfirmedLate)];
        assert_eq!(shown(steps), ["aab", "ac"]);
    }

    #[test]
    fn an_event_that_a_rollback_delays_is_not_shown_again() {
        let steps = [
            (1, "a", Predicted),
            (1, "", ConfirmedLate),
            (5, "a", Predicted),
            (5, "a", ConfirmedLate),
            (6, "a", Predicted),
        ];
        assert_eq!(shown(steps), ["a", "", "", "", "a"]);
    }

    #[test]
    fn a_wrong_prediction_is_forgotten() {
        let steps =
            [(1, "a", Predicted), (31, "", Confirmed), (32, "a", Confirmed)];
        assert_eq!(shown(steps), ["a", "", "a"]);
    }

    #[test]
    fn a_similar_event_confirms_a_prediction_but_delays_no_new_one() {
        let steps = [
            (1, "ab", Predicted),
            (2, "A", Predicted),
            (1, "Bb", ConfirmedLate),
            (2, "aa", ConfirmedLate),
        ];
        assert_eq!(shown(steps), ["ab", "A", "B", ""]);
    }
}
