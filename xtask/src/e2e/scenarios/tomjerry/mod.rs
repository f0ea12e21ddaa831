//! Tom & Jerry's scenarios.

mod restart;

use super::Scenario;

/// All of them.
pub(super) const SCENARIOS: &[Scenario] = &[("tomjerry-restart", restart::run)];
