//! Prints the report as a PDF file, with Chromium.
//!
//! A browser cannot tell on which page a link's target will be printed. So the
//! report is printed twice: poppler's `pdfinfo` reads the pages from the first
//! print, and the second has them in its tables of contents.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::command::{self, tool};

/// Chromium prints with no window and no network, and adds only bookmarks.
const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pdf-header-footer",
    "--generate-pdf-document-outline",
];

/// Prints `html` to `pdf`, beside which its pictures must be.
pub(super) fn print(html: &str, pdf: &Path) -> Result<()> {
    let html = without_links_to_files(html);
    print_once(&html, pdf)?;
    match command::output(tool("pdfinfo").arg("-dests").arg(pdf)) {
        Ok(targets) => print_once(&(html + &page_numbers(&targets)), pdf),
        Err(error) => {
            eprintln!(
                "The contents have no page numbers. For those, install \
                 poppler's pdfinfo ({error:#})."
            );
            Ok(())
        }
    }
}

/// Runs Chromium once.
fn print_once(html: &str, pdf: &Path) -> Result<()> {
    let page = pdf.with_extension("print.html");
    fs::write(&page, html)?;
    let profile = tempfile::tempdir()?;
    let mut chromium = tool("chromium");
    // Chromium does not start as root with its sandbox.
    #[cfg(target_os = "linux")]
    chromium
        .args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let ended = chromium
        .args(FLAGS)
        .arg(format!("--user-data-dir={}", profile.path().display()))
        .arg(format!("--print-to-pdf={}", pdf.display()))
        .arg(&page)
        .output();
    fs::remove_file(&page)?;
    let ended = ended.context(
        "--pdf needs `chromium`, or the path of Chrome or Edge in the variable \
         CHROMIUM; or open index.html in a browser, and print it from there",
    )?;
    ensure!(
        ended.status.success() && pdf.exists(),
        "Chromium could not print the report ({}): {}",
        ended.status,
        String::from_utf8_lossy(&ended.stderr)
    );
    Ok(())
}

/// `html` with only its links to its own parts. In a PDF file, the others would
/// lead to the author's disk.
fn without_links_to_files(html: &str) -> String {
    html.replace("<a href=\"", "<a data-href=\"")
        .replace("<a data-href=\"#", "<a href=\"#")
}

/// A style sheet that gives each link of a table of contents its page. Each
/// line of `targets` is like `3 [ XYZ 56 700 null ] "chapter-1"`.
fn page_numbers(targets: &str) -> String {
    let rule = |line: &str| {
        let page: u32 = line.split_whitespace().next()?.parse().ok()?;
        let id = line.split('"').nth(1)?;
        Some(format!("nav a[href=\"#{id}\"] {{ --page: \"{page}\"; }}\n"))
    };
    let rules: String = targets.lines().filter_map(rule).collect();
    format!("<style>{rules}</style>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_target_that_pdfinfo_lists_gets_its_page() {
        let targets = "Page  Destination                 Name\n  \
                       12 [ XYZ   56  700 null      ] \"section-2.1\"";
        assert_eq!(
            page_numbers(targets),
            "<style>nav a[href=\"#section-2.1\"] { --page: \"12\"; }\n</style>"
        );
    }

    #[test]
    fn only_links_inside_the_report_stay_links() {
        assert_eq!(
            without_links_to_files("<a href=\"bots.html#a\"><a href=\"#b\">"),
            "<a data-href=\"bots.html#a\"><a href=\"#b\">"
        );
    }
}
