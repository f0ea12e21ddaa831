//! Makes pads vibrate. gilrs cannot do that on macOS.

use std::collections::HashMap;
use std::time::Duration;

use gilrs::Gilrs;
use gilrs::ff::{
    BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks,
};

/// How strongly a pad vibrates, out of 65,535.
const STRENGTH: u16 = 45_000;

/// The latest effect of each pad. gilrs stops an effect when it is dropped.
pub(super) struct Rumbles<E = Effect>(HashMap<usize, E>);

impl<E> Rumbles<E> {
    /// Starts with no pad vibrating.
    pub(super) fn new() -> Self {
        Self(HashMap::new())
    }

    /// Keeps `effect` going, in place of the last one on the same `pad`.
    pub(super) fn keep(&mut self, pad: usize, effect: E) {
        self.0.insert(pad, effect);
    }
}

/// Starts a vibration on the pad numbered `pad`, if it has a motor.
pub(super) fn start(
    gilrs: &mut Gilrs,
    pad: usize,
    time: Duration,
) -> Option<Effect> {
    let (id, _) = gilrs.gamepads().find(|(id, found)| {
        usize::from(*id) == pad && found.is_ff_supported()
    })?;
    let ticks = Ticks::from_ms(time.as_millis() as u32);
    let shake = BaseEffect {
        kind: BaseEffectType::Strong { magnitude: STRENGTH },
        scheduling: Replay { play_for: ticks, ..Replay::default() },
        ..BaseEffect::default()
    };
    let effect = EffectBuilder::new()
        .add_effect(shake)
        .repeat(Repeat::For(ticks))
        .gamepads(&[id])
        .finish(gilrs)
        .ok()?;
    effect.play().ok()?;
    Some(effect)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn a_rumble_stops_the_last_one_of_its_own_pad_and_no_other() {
        let mut rumbles = Rumbles::new();
        let effects = [0, 1, 0].map(|pad| {
            let effect = Rc::new(());
            rumbles.keep(pad, effect.clone());
            Rc::downgrade(&effect)
        });
        let is_playing = effects.map(|effect| effect.upgrade().is_some());
        assert_eq!(is_playing, [false, true, true]);
    }
}
