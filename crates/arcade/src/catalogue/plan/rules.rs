//! Reads and changes the options of a plan, and finds the preset that they
//! amount to. `defaults` are the values of the options that are not given.

use laberinto_rules::Options;

use super::{Plan, Teams};
use crate::catalogue::{Defaults, Rule};

impl Plan {
    /// The value that `rule` has in a match.
    pub(crate) fn value<'a>(
        &'a self,
        rule: &Rule,
        defaults: &'a Defaults,
    ) -> &'a str {
        value_in(&self.options, rule, defaults)
    }

    /// The values that `rule` steps through. A link or a level may give it one
    /// that it does not list, which is then offered too.
    pub(crate) fn values(
        &self,
        rule: &Rule,
        defaults: &Defaults,
    ) -> Vec<String> {
        let mut values = rule.values.to_vec();
        let default = defaults.get(rule.key).map(String::as_str);
        for extra in default.into_iter().chain(self.options.get(rule.key)) {
            if !values.contains(&extra) {
                values.push(extra);
            }
        }
        values.sort_by_key(|value| value.parse::<u32>().ok());
        values.into_iter().map(str::to_owned).collect()
    }

    /// Gives `rule` this `value`. If that makes the rules those of a preset,
    /// the options become exactly the preset's.
    pub(crate) fn set_value(
        &mut self,
        rule: &Rule,
        value: &str,
        defaults: &Defaults,
    ) {
        self.options.remove(rule.key);
        if defaults.get(rule.key).is_none_or(|default| default != value) {
            self.party.set(&mut self.options, rule.key, value);
        }
        if let Some(preset) = self.preset(defaults) {
            self.set_preset(preset);
        }
    }

    /// The index of the preset whose rules these are, unless they are custom.
    pub(crate) fn preset(&self, defaults: &Defaults) -> Option<usize> {
        self.party.presets.iter().position(|preset| {
            let options = (preset.options)();
            let agrees = |rule| {
                self.value(rule, defaults) == value_in(&options, rule, defaults)
            };
            self.teams == Teams::None && self.party.rules.iter().all(agrees)
        })
    }

    /// Replaces the options with those of the preset at `index`.
    pub(crate) fn set_preset(&mut self, index: usize) {
        self.options = (self.party.presets[index].options)();
        self.teams = Teams::None;
    }
}

/// The value of `rule` in `options`, or else its default.
fn value_in<'a>(
    options: &'a Options,
    rule: &Rule,
    defaults: &'a Defaults,
) -> &'a str {
    let default = defaults.get(rule.key).map(String::as_str);
    options.get(rule.key).or(default).unwrap_or_default()
}
