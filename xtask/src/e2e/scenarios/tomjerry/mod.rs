//! Tom & Jerry's scenarios.

mod restart;

use super::Scenario;

/// This game's scenarios, with their names.
pub(super) const SCENARIOS: &[Scenario] = &[("tomjerry-restart", restart::run)];
