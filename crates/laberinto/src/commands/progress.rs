//! The progress bar of the commands that may take long.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A progress bar for this number of `steps`. It shows only on a terminal, and
/// is cleared when it is dropped.
pub(super) fn progress_bar(steps: u32) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta:>4}");
    ProgressBar::new(steps.into())
        .with_style(style.unwrap_or(ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear)
}
