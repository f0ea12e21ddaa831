//! Figures, and their ratios to other figures, as a table in Markdown.

/// A column's heading, and how many decimals its figures have.
pub(super) type Column = (&'static str, usize);

/// One row of a table. A figure that is NaN leaves its cell empty.
pub(super) struct Row<const N: usize> {
    pub(super) label: &'static str,
    pub(super) figures: [f64; N],
    pub(super) baseline: Baseline<N>,
}

/// What the figures of a row are compared with.
pub(super) enum Baseline<const N: usize> {
    /// With nothing.
    None,
    /// With those of another row, so a cell shows only the ratio.
    Peer([f64; N]),
    /// With those of an earlier release, which a cell shows too.
    Earlier([f64; N]),
}

impl<const N: usize> Row<N> {
    /// The text of the cell in the column at `index`.
    fn cell(&self, index: usize, decimals: usize) -> String {
        let figure = self.figures[index];
        match self.baseline {
            _ if figure.is_nan() => String::new(),
            Baseline::None => format!("{figure:.decimals$}"),
            Baseline::Peer(peer) => {
                let ratio = ratio(figure, peer[index], decimals);
                format!("{figure:.decimals$}{ratio}")
            }
            Baseline::Earlier(earlier) => {
                let earlier = earlier[index];
                let ratio = ratio(figure, earlier, decimals);
                format!("{earlier:.decimals$} → {figure:.decimals$}{ratio}")
            }
        }
    }
}

/// The table of `rows`.
pub(super) fn render<const N: usize>(
    columns: [Column; N],
    rows: impl IntoIterator<Item = Row<N>>,
) -> String {
    let headings = columns.map(|column| column.0).join(" | ");
    let mut table = format!("| | {headings} |\n|---|{}\n", "--:|".repeat(N));
    for row in rows {
        table += &format!("| {} |", row.label);
        for (index, (_, decimals)) in columns.into_iter().enumerate() {
            table += &format!(" {} |", row.cell(index, decimals));
        }
        table.push('\n');
    }
    table
}

/// The median of each column of some `rounds`, if there are any.
pub(super) fn medians<const N: usize>(rounds: &[[f64; N]]) -> Option<[f64; N]> {
    let column = |index| median(rounds.iter().map(|it| it[index]).collect());
    (!rounds.is_empty()).then(|| std::array::from_fn(column))
}

/// The middle one of `figures`, or the mean of the middle two.
pub(super) fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    let count = figures.len();
    f64::midpoint(figures[(count - 1) / 2], figures[count / 2])
}

/// The ratio that follows `figure`. There is none if the `baseline` shows as
/// zero with so many `decimals`.
fn ratio(figure: f64, baseline: f64, decimals: usize) -> String {
    if baseline * 10_f64.powi(decimals as i32) < 0.5 {
        return String::new();
    }
    format!(" ({:.2}×)", figure / baseline)
}

#[cfg(test)]
mod tests {
    use super::*;

    const COLUMNS: [Column; 3] = [("A", 0), ("B", 1), ("C", 0)];

    fn table(figures: [f64; 3], baseline: Baseline<3>) -> String {
        render(COLUMNS, [Row { label: "We", figures, baseline }])
    }

    #[test]
    fn each_figure_has_its_ratio_unless_the_peers_is_nothing() {
        let table = table([50.0, 3.04, 1.0], Baseline::Peer([200.0, 2.0, 0.4]));
        assert!(table.ends_with("| We | 50 (0.25×) | 3.0 (1.52×) | 1 |\n"));
    }

    #[test]
    fn an_earlier_figure_is_shown_and_a_missing_one_is_not() {
        let table = table([5.0, 3.0, f64::NAN], Baseline::Earlier([4.0; 3]));
        assert!(table.ends_with("| 4 → 5 (1.25×) | 4.0 → 3.0 (0.75×) |  |\n"));
    }

    #[test]
    fn with_no_baseline_the_figures_stand_alone() {
        assert_eq!(
            table([50.0, 300.04, 1.0], Baseline::None),
            "| | A | B | C |\n|---|--:|--:|--:|\n| We | 50 | 300.0 | 1 |\n"
        );
    }

    #[test]
    fn each_column_has_its_own_median() {
        let rounds = [[9.0, 1.0], [1.0, 5.0], [2.0, 7.0]];
        assert_eq!(medians(&rounds), Some([2.0, 5.0]));
        assert_eq!(medians(&rounds[1..]), Some([1.5, 6.0]));
        assert_eq!(medians(&rounds[3..]), None);
    }
}
