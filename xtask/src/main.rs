//! Development tasks, run as `cargo xtask TASK`.

mod api;
mod command;
#[cfg(target_os = "linux")]
mod compare;
#[cfg(target_os = "linux")]
mod e2e;
mod files;
mod icon;
#[cfg(target_os = "linux")]
mod link_order;
mod packaging;
mod report;
mod sheets;
mod sounds;
mod web;

use std::path::PathBuf;

use clap::Parser;

/// Development tasks for Laberinto.
#[derive(Parser)]
enum Task {
    /// List this release's public API, into crates/arcade/tests/api.
    Api,
    /// Measure the program beside Granatier and an earlier release.
    #[cfg(target_os = "linux")]
    Compare(compare::Options),
    /// Build the Debian package, with the site, into target/deb.
    #[cfg(target_os = "linux")]
    Deb(packaging::deb::Options),
    /// Draw the design report's diagrams with Graphviz, into docs/pictures.
    Diagrams,
    /// Play the real program in a private window, with pictures in target/e2e.
    #[cfg(target_os = "linux")]
    E2e(e2e::Options),
    /// Print the licences of all that the programs and the site include.
    Licences,
    /// List the functions that a game runs, for the linker. Needs valgrind.
    #[cfg(target_os = "linux")]
    LinkOrder(link_order::Options),
    /// Export the design report, into target/report or target/report-es.
    Report(report::Options),
    /// Render sprites and fonts at 1x, at 6x and in grey, into target/sheets.
    Sheets {
        /// `.sprites` and `.font` files, or folders of them [default: all].
        paths: Vec<PathBuf>,
    },
    /// Render tunes as WAV files and plots, into target/sounds.
    Sounds {
        /// `.tunes` files, or folders of them [default: all].
        paths: Vec<PathBuf>,
    },
    /// Build the arcade as a static site, into target/web.
    Web(web::Options),
}

/// Runs the task that the command line names.
fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Api => api::write_listing(),
        #[cfg(target_os = "linux")]
        Task::Compare(options) => compare::run(&options),
        #[cfg(target_os = "linux")]
        Task::Deb(options) => packaging::deb::run(&options),
        Task::Diagrams => report::draw_diagrams(),
        #[cfg(target_os = "linux")]
        Task::E2e(options) => e2e::run(&options),
        Task::Licences => packaging::licences::print(),
        #[cfg(target_os = "linux")]
        Task::LinkOrder(options) => link_order::write(&options),
        Task::Report(options) => report::export(&options),
        Task::Sheets { paths } => sheets::render(&paths),
        Task::Sounds { paths } => sounds::render(&paths),
        Task::Web(options) => web::run(&options),
    }
}
