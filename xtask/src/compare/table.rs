//! Figures, and their ratios to a peer's, as a table in Markdown.

/// A column's heading, and how many decimals its figures have.
pub(super) type Column = (&'static str, usize);
/// A program's name, and its figure for each column.
pub(super) type Row<const N: usize> = (&'static str, [f64; N]);

/// The `peer`'s row if there is one, and then `ours`, each figure with its
/// ratio to the peer's.
pub(super) fn render<const N: usize>(
    columns: [Column; N],
    peer: Option<Row<N>>,
    ours: &[Row<N>],
) -> String {
    let headings = columns.map(|column| column.0).join(" | ");
    let mut table = format!("| | {headings} |\n|---|{}\n", "--:|".repeat(N));
    let rows = ours.iter().map(|&row| (row, peer));
    for ((name, figures), peer) in
        peer.map(|row| (row, None)).into_iter().chain(rows)
    {
        table += &format!("| {name} |");
        for (place, (_, decimals)) in columns.into_iter().enumerate() {
            let figure = figures[place];
            let beside = peer.map(|peer| ratio(figure / peer.1[place]));
            table += &format!(
                " {figure:.decimals$}{} |",
                beside.unwrap_or_default()
            );
        }
        table.push('\n');
    }
    table
}

/// What follows a figure that is so many `times` the peer's.
fn ratio(times: f64) -> String {
    match times {
        ..10.0 => format!(" ({times:.2}×)"),
        _ if times.is_finite() => format!(" ({times:.0}×)"),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COLUMNS: [Column; 3] = [("A", 0), ("B", 1), ("C", 0)];
    const OURS: [Row<3>; 1] = [("We", [50.0, 300.04, 1.0])];

    #[test]
    fn each_figure_has_its_ratio_unless_the_peers_is_nothing() {
        let table = render(COLUMNS, Some(("They", [200.0, 2.0, 0.0])), &OURS);
        let rows: Vec<&str> = table.lines().skip(2).collect();
        assert_eq!(
            rows,
            [
                "| They | 200 | 2.0 | 0 |",
                "| We | 50 (0.25×) | 300.0 (150×) | 1 |"
            ]
        );
    }

    #[test]
    fn with_no_peer_the_figures_stand_alone() {
        assert_eq!(
            render(COLUMNS, None, &OURS),
            "| | A | B | C |\n|---|--:|--:|--:|\n| We | 50 | 300.0 | 1 |\n"
        );
    }
}
