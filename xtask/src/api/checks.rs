//! Gathers the checks of one item into as few functions as possible.
//!
//! A check is a statement, or a trait that a type must implement. Checks that
//! need the same generic parameters share a function.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

/// Pairs of standard traits in which the first implies the second.
const SUPERTRAITS: &[(&str, &str)] = &[
    ("Copy", "Clone"),
    ("Eq", "PartialEq"),
    ("Error", "Debug"),
    ("Error", "Display"),
    ("Ord", "Eq"),
    ("Ord", "PartialOrd"),
];
/// The longest sum of bounds that fits on a line. Rustfmt does not always break
/// a longer one.
const MAX_SUM_LENGTH: usize = 64;

/// The generic parameters and the `where` predicates that a check needs.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Generics {
    /// Each parameter with its bounds, such as `G: Game`.
    pub(super) parameters: Vec<String>,
    /// The parts of the `where` clause.
    pub(super) predicates: Vec<String>,
}

impl Generics {
    /// These generics together with `more`. Lifetimes come first, as they must.
    pub(super) fn with(&self, more: Self) -> Self {
        let mut all = self.clone();
        all.parameters.extend(more.parameters);
        all.parameters.sort_by_key(|parameter| !parameter.starts_with('\''));
        all.predicates.extend(more.predicates);
        all
    }

    /// Puts the parameters after `start`, and the `where` clause after `rest`.
    pub(super) fn declare(&self, start: &str, rest: &str) -> String {
        let mut text = format!("{start}{}{rest}", angled(&self.parameters));
        if !self.predicates.is_empty() {
            text += &format!(" where {}", self.predicates.join(", "));
        }
        text
    }
}

/// The checks of one public item.
pub(super) struct Checks {
    /// The item's name in snake case, which starts its functions' names.
    prefix: String,
    /// The statements that need each set of generics.
    statements: BTreeMap<Generics, Vec<String>>,
    /// The same, for statements that must compile in a `const fn`.
    const_statements: BTreeMap<Generics, Vec<String>>,
    /// The traits that each type implements, given some generics.
    bounds: BTreeMap<(Generics, String), BTreeSet<String>>,
    /// The finished items.
    source: String,
    /// How many functions have asked for each name.
    name_counts: BTreeMap<String, usize>,
}

impl Checks {
    /// No checks yet for the item called `name`.
    pub(super) fn new(name: &str) -> Self {
        Self {
            prefix: snake_case(name),
            statements: BTreeMap::new(),
            const_statements: BTreeMap::new(),
            bounds: BTreeMap::new(),
            source: String::new(),
            name_counts: BTreeMap::new(),
        }
    }

    /// Adds an `item` that must compile outside any function.
    pub(super) fn item(&mut self, item: &str) {
        self.source += item;
    }

    /// Adds a `statement` that must compile.
    pub(super) fn statement(&mut self, generics: &Generics, statement: String) {
        self.statements.entry(generics.clone()).or_default().push(statement);
    }

    /// Adds a statement that must compile in a `const fn`.
    pub(super) fn const_statement(
        &mut self,
        generics: &Generics,
        text: String,
    ) {
        self.const_statements.entry(generics.clone()).or_default().push(text);
    }

    /// Requires the type `subject` to satisfy `bound`.
    pub(super) fn bound(
        &mut self,
        generics: &Generics,
        subject: &str,
        bound: String,
    ) {
        let key = (generics.clone(), subject.to_owned());
        self.bounds.entry(key).or_default().insert(bound);
    }

    /// Adds a function whose name ends in `suffix`, and a number if needed.
    pub(super) fn function(
        &mut self,
        suffix: &str,
        generics: &Generics,
        signature: &str,
        body: &str,
    ) {
        let mut name = format!("{}_{suffix}", self.prefix);
        let count = self.name_counts.entry(name.clone()).or_default();
        *count += 1;
        if *count > 1 {
            name += &format!("_{count}");
        }
        let head = generics.declare(&format!("fn {name}"), signature);
        self.source += &format!("{head} {{\n{body}\n}}\n");
    }

    /// All the checks as functions, not yet formatted.
    pub(super) fn into_source(mut self) -> String {
        for (generics, statements) in take(&mut self.statements) {
            self.function("api", &generics, "()", &statements.join("\n"));
        }
        for (generics, statements) in take(&mut self.const_statements) {
            self.source += "const ";
            self.function("const", &generics, "()", &statements.join("\n"));
        }
        for ((generics, subject), bounds) in take(&mut self.bounds) {
            for sum in sums(&bounds) {
                let signature = format!("(value: {subject}) -> impl {sum}");
                self.function("traits", &generics, &signature, "value");
            }
        }
        self.source
    }
}

/// Joins `bounds` into sums that each fit on a line, and leaves out any bound
/// that another implies.
fn sums(bounds: &BTreeSet<String>) -> Vec<String> {
    let is_implied = |bound: &str| {
        let mut pairs = SUPERTRAITS.iter();
        pairs.any(|&(by, implied)| implied == bound && bounds.contains(by))
    };
    let mut sums: Vec<String> = Vec::new();
    for bound in bounds.iter().filter(|bound| !is_implied(bound)) {
        let term = format!(" + {bound}");
        match sums.last_mut() {
            Some(sum) if sum.len() + term.len() <= MAX_SUM_LENGTH => {
                *sum += &term;
            }
            _ => sums.push(bound.clone()),
        }
    }
    sums
}

/// `<A, B>` for two `parts`, and nothing at all for none.
pub(super) fn angled(parts: &[String]) -> String {
    match parts {
        [] => String::new(),
        _ => format!("<{}>", parts.join(", ")),
    }
}

/// `SeenGhost` gives `seen_ghost`.
fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    let mut previous = '_';
    for letter in name.chars() {
        if letter.is_uppercase() && previous.is_lowercase() {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
        previous = letter;
    }
    snake
}
