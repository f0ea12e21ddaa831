//! Works out every string that an expression can be.
//!
//! Every branch counts as possible, and a list or an `Option` stands for any of
//! its elements. An expression of a sort that is not handled here is an error.

use std::collections::BTreeSet;

use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Block, Expr, Lit, Member, Stmt, Token};

use crate::index::{Code, Index, Origin, Place};
use crate::syntax::{arguments, name_of, returns_early, text_of};

/// The possible strings, or a message about code that is not understood.
pub(crate) type Strings = Result<BTreeSet<String>, String>;

/// An expression without its white space, and the strings that it stands for.
pub(crate) type Row = (&'static str, BTreeSet<String>);

/// The methods whose result holds the same strings as their receiver.
const TRANSPARENT: [&str; 10] = [
    "as_str",
    "clone",
    "copied",
    "filter",
    "find",
    "get",
    "into_iter",
    "iter",
    "to_owned",
    "to_string",
];
/// A search that goes deeper than this is going round in a circle.
const MAX_DEPTH: u32 = 60;

/// One step of the search for an expression's strings.
#[derive(Clone)]
pub(crate) struct Search<'a> {
    index: &'a Index,
    table: &'a [Row],
    place: &'a Place,
    /// Which part of a tuple is wanted, and which part of that: outermost last.
    positions: Vec<usize>,
    /// The calls that the search has entered, each with its function's number.
    calls: Vec<(usize, &'a Expr, &'a Place)>,
    depth: u32,
}

impl<'a> Search<'a> {
    /// Begins a search in the code at `place`.
    pub(crate) fn new(
        index: &'a Index,
        table: &'a [Row],
        place: &'a Place,
    ) -> Self {
        Self { index, table, place, positions: vec![], calls: vec![], depth: 0 }
    }

    /// Every string that `expr` can be.
    pub(crate) fn strings(&self, expr: &'a Expr) -> Strings {
        let text = text_of(expr);
        if let Some(row) = self.table.iter().find(|row| row.0 == text) {
            return Ok(row.1.clone());
        }
        match expr {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => {
                Ok([text.value()].into())
            }
            Expr::Reference(inner) => self.strings(&inner.expr),
            Expr::Paren(inner) => self.strings(&inner.expr),
            Expr::Index(list) if !matches!(*list.index, Expr::Range(_)) => {
                self.strings(&list.expr)
            }
            Expr::Array(list) => self.any_of(&list.elems),
            Expr::Tuple(tuple) => {
                self.element(expr, Vec::from_iter(&tuple.elems))
            }
            Expr::Block(inner) => self.block(expr, &inner.block),
            Expr::If(choice) => union([
                self.block(expr, &choice.then_branch),
                self.any_of(choice.else_branch.iter().map(|other| &*other.1)),
            ]),
            Expr::Match(choice) => {
                self.any_of(choice.arms.iter().map(|arm| &*arm.body))
            }
            Expr::Continue(_) | Expr::Return(_) => Ok(BTreeSet::new()),
            Expr::Field(field) => self.field(expr, field),
            Expr::Macro(call) if call.mac.path.is_ident("format") => {
                self.format(expr, &call.mac)
            }
            // An `Art` is spelt as its list: `"pacman": "logo" "poster"`.
            Expr::Macro(call) if call.mac.path.is_ident("art") => {
                Ok([call.mac.tokens.to_string()].into())
            }
            Expr::Path(path) if path.path.get_ident().is_some() => {
                self.name(&text, expr)
            }
            Expr::Path(_) | Expr::Call(_) | Expr::MethodCall(_) => {
                self.call(expr)
            }
            _ => self.unknown(expr),
        }
    }

    /// The error for an expression that is not understood.
    fn unknown(&self, expr: &Expr) -> Strings {
        let line = expr.span().start().line;
        Err(format!("`{}` at {}:{line}", text_of(expr), self.place.file))
    }

    /// The strings of all these expressions together.
    fn any_of(&self, all: impl IntoIterator<Item = &'a Expr>) -> Strings {
        union(all.into_iter().map(|expr| self.strings(expr)))
    }

    /// Goes on to an expression in another place.
    fn follow(&self, expr: &'a Expr, place: &'a Place) -> Strings {
        let next = Self { place, depth: self.depth + 1, ..self.clone() };
        if next.depth > MAX_DEPTH {
            next.unknown(expr)
        } else {
            next.strings(expr)
        }
    }

    /// The strings of the wanted one among the `parts` of a tuple.
    fn element(&self, expr: &Expr, parts: Vec<&'a Expr>) -> Strings {
        let mut next = self.clone();
        match next.positions.pop().and_then(|position| parts.get(position)) {
            Some(part) => next.strings(part),
            None => self.unknown(expr),
        }
    }

    /// The strings of the expression that `block` ends with.
    fn block(&self, expr: &Expr, block: &'a Block) -> Strings {
        match block.stmts.last() {
            Some(Stmt::Expr(last, _)) => self.strings(last),
            _ => self.unknown(expr),
        }
    }

    /// The strings of a tuple's part, or all that are put in a named field.
    fn field(&self, expr: &Expr, field: &'a syn::ExprField) -> Strings {
        let mut next = self.clone();
        if let Member::Unnamed(position) = &field.member {
            next.positions.push(position.index as usize);
            return next.strings(&field.base);
        }
        next.calls.clear();
        let name = text_of(&field.member);
        let is_own = text_of(&field.base) == "self";
        let values: Vec<Strings> = (self.index.fields.iter())
            .filter(|found| found.name == name)
            .filter(|found| !is_own || found.may_be_of_self_at(self.place))
            .map(|found| next.follow(&found.value.0, &found.value.1))
            .collect();
        if values.is_empty() { self.unknown(expr) } else { union(values) }
    }

    /// Fills the template of a `format!` in every possible way.
    fn format(&self, expr: &'a Expr, call: &syn::Macro) -> Strings {
        let parser = Punctuated::<Expr, Token![,]>::parse_terminated;
        let parts = call.parse_body_with(parser).unwrap();
        let mut parts = parts.iter();
        let Some(Expr::Lit(syn::ExprLit { lit: Lit::Str(template), .. })) =
            parts.next()
        else {
            return self.unknown(expr);
        };
        let template = template.value();
        let mut names = BTreeSet::from([String::new()]);
        // Plain text and the insides of braces come in turn.
        for (number, piece) in template.split(['{', '}']).enumerate() {
            let ends = match piece {
                _ if number % 2 == 0 => [piece.to_owned()].into(),
                "" => self.any_of(parts.next())?,
                name => self.name(name, expr)?,
            };
            let extend =
                |name| ends.iter().map(move |end| format!("{name}{end}"));
            names = names.into_iter().flat_map(extend).collect();
        }
        if parts.next().is_some() { self.unknown(expr) } else { Ok(names) }
    }

    /// The strings of the variable or constant that `expr` calls `name`.
    fn name(&self, name: &str, expr: &'a Expr) -> Strings {
        if name == "None" {
            return Ok(BTreeSet::new());
        }
        let Some(variable) = self.index.variable(name, expr, self.place) else {
            return self.item(name, expr);
        };
        let mut next = self.clone();
        next.positions.extend(&variable.positions);
        match variable.origin {
            Origin::Value(ref value) => next.follow(&value.0, &value.1),
            Origin::Parameter(item, position) => next.parameter(item, position),
            Origin::Unknown => self.unknown(expr),
        }
    }

    /// The strings that are passed as one parameter of a function: by the call
    /// that the search came in through, or else by any call.
    fn parameter(mut self, item: usize, position: usize) -> Strings {
        let function = &self.index.items[item].name;
        let calls = match self.calls.pop_if(|call| call.0 == item) {
            Some((_, call, place)) => vec![(call, place)],
            None => (self.index.mentions.iter())
                .filter(|mention| mention.0 == *function)
                .map(|(_, Code(call, place))| (call, place))
                .filter(|(call, place)| {
                    self.index.targets(function, call, place).contains(&item)
                })
                .collect(),
        };
        union(calls.into_iter().map(|(call, place)| {
            match arguments(call).get(position) {
                Some(argument) => self.follow(argument, place),
                None => Self { place, ..self.clone() }.unknown(call),
            }
        }))
    }

    /// The strings that a call returns, or that a path leads to.
    fn call(&self, expr: &'a Expr) -> Strings {
        let name = name_of(expr).unwrap_or_default();
        match (name.as_str(), &arguments(expr)[..]) {
            ("Some", &[value]) | ("then_some", &[_, value]) => {
                self.strings(value)
            }
            ("map_or", &[_, default, Expr::Closure(closure)]) => union([
                self.strings(default),
                self.body(&closure.body, self.place),
            ]),
            ("zip", &[left, right]) => self.element(expr, vec![left, right]),
            (name, &[value, ..]) if TRANSPARENT.contains(&name) => {
                self.strings(value)
            }
            _ => self.item(&name, expr),
        }
    }

    /// The strings of the constant or function that `expr` calls `name`.
    fn item(&self, name: &str, expr: &'a Expr) -> Strings {
        let mut targets = self.index.targets(name, expr, self.place);
        self.index.prefer_own_crate(&mut targets, self.place);
        if targets.is_empty() {
            return self.unknown(expr);
        }
        union(targets.into_iter().map(|number| {
            let Code(body, place) = &self.index.items[number].body;
            let mut next = self.clone();
            next.calls.push((number, expr, self.place));
            next.body(body, place)
        }))
    }

    /// The strings of a function's `body`, which must not return early.
    fn body(&self, body: &'a Expr, place: &'a Place) -> Strings {
        if returns_early(body) {
            return Self { place, ..self.clone() }.unknown(body);
        }
        self.follow(body, place)
    }
}

/// All the strings of several results, or the first error.
pub(crate) fn union(all: impl IntoIterator<Item = Strings>) -> Strings {
    let sets: Result<Vec<_>, _> = all.into_iter().collect();
    Ok(sets?.into_iter().flatten().collect())
}
