//! What the source code defines and uses, and which name refers to what.
//!
//! The index knows no types. Where a name may refer to several things it gives
//! all the nearest, so the test may check names that are never drawn.

use std::ops::Range;
use std::path::Path;

use proc_macro2::LineColumn;
use syn::Expr;
use syn::spanned::Spanned;

/// Where some code is.
#[derive(Clone, Default)]
pub(crate) struct Place {
    /// The path from `crates`, with forward slashes.
    pub(crate) file: String,
    /// The type whose `impl` block it is in. It is empty outside one.
    pub(crate) owner: String,
}

/// An expression and its place.
#[derive(Clone)]
pub(crate) struct Code(pub(crate) Expr, pub(crate) Place);

/// A constant, a static, a function, or a closure that a `let` names.
pub(crate) struct Item {
    pub(crate) name: String,
    /// The type that it belongs to. It is empty if there is none.
    pub(crate) parent: String,
    /// How many parameters it has, counting `self`, if it is a method.
    pub(crate) method_arity: Option<usize>,
    pub(crate) body: Code,
}

/// Where a variable gets its value.
#[derive(Clone)]
pub(crate) enum Origin {
    Value(Box<Code>),
    /// The number of a function among the items, and that of its parameter.
    Parameter(usize, usize),
    Unknown,
}

/// A local variable or a parameter.
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) file: String,
    pub(crate) scope: Range<LineColumn>,
    pub(crate) origin: Origin,
    /// The positions in nested tuples that lead to it, the outermost last.
    pub(crate) positions: Vec<usize>,
}

/// A value that is put in a field, by a struct literal or an assignment.
pub(crate) struct Field {
    pub(crate) name: String,
    /// The struct's name, which an assignment gives only if it is to `self`.
    pub(crate) parent: Option<String>,
    pub(crate) value: Code,
}

impl Field {
    /// Whether it may be a field of the `self` at `place`. An assignment to an
    /// unknown struct is taken to count only within that folder.
    pub(crate) fn may_be_of_self_at(&self, place: &Place) -> bool {
        let folder = Path::new(&place.file).parent().unwrap();
        match &self.parent {
            Some(parent) => *parent == place.owner,
            None => Path::new(&self.value.1.file).starts_with(folder),
        }
    }
}

/// All that was read from some files.
#[derive(Default)]
pub(crate) struct Index {
    pub(crate) items: Vec<Item>,
    pub(crate) variables: Vec<Variable>,
    pub(crate) fields: Vec<Field>,
    /// Each call or other mention of a name.
    pub(crate) mentions: Vec<(String, Code)>,
    /// Each import: the file, the name and the module that it comes from.
    pub(crate) imports: Vec<[String; 3]>,
}

impl Index {
    /// The innermost variable with this `name` that `expr` can see.
    pub(crate) fn variable(
        &self,
        name: &str,
        expr: &Expr,
        place: &Place,
    ) -> Option<&Variable> {
        let start = expr.span().start();
        (self.variables.iter())
            .filter(|found| found.name == name && found.file == place.file)
            .filter(|found| found.scope.contains(&start))
            .max_by_key(|found| found.scope.start)
    }

    /// The numbers of the items that `expr` may mean when it mentions `name`.
    pub(crate) fn targets(
        &self,
        name: &str,
        expr: &Expr,
        place: &Place,
    ) -> Vec<usize> {
        let mut found: Vec<usize> = (0..self.items.len()).collect();
        found.retain(|&number| self.items[number].name == name);
        match expr {
            Expr::Call(call) => return self.targets(name, &call.func, place),
            Expr::MethodCall(call) => found.retain(|&number| {
                self.items[number].method_arity == Some(call.args.len() + 1)
            }),
            Expr::Path(path) => {
                let written = path.path.segments.iter().nth_back(1);
                let prefix = match written {
                    Some(part) if part.ident == "Self" => place.owner.clone(),
                    Some(part) => part.ident.to_string(),
                    None if self.variable(name, expr, place).is_some() => {
                        return Vec::new();
                    }
                    None => self.imported_from(name, place),
                };
                self.keep_nearest(&mut found, &prefix, place);
            }
            _ => {}
        }
        found
    }

    /// Keeps only the items in the crate of `place`, if there are any. This
    /// tells the `part` of a world from the `part` of a title.
    pub(crate) fn prefer_own_crate(
        &self,
        found: &mut Vec<usize>,
        place: &Place,
    ) {
        let own = place.file.split('/').next();
        let is_own = |&number: &usize| {
            self.items[number].body.1.file.split('/').next() == own
        };
        if found.iter().any(is_own) {
            found.retain(is_own);
        }
    }

    /// The module that a file imports `name` from, or an empty string.
    fn imported_from(&self, name: &str, place: &Place) -> String {
        (self.imports.iter())
            .find(|import| import[0] == place.file && import[1] == name)
            .map_or(String::new(), |import| import[2].clone())
    }

    /// Keeps the items of the type or module `prefix` that are nearest to
    /// the place `at` in the tree of files.
    fn keep_nearest(&self, found: &mut Vec<usize>, prefix: &str, at: &Place) {
        let is_type = prefix.starts_with(char::is_uppercase);
        let parent = if is_type { prefix } else { "" };
        found.retain(|&number| self.items[number].parent == parent);
        let nearness = |&number: &usize| {
            let file = &self.items[number].body.1.file;
            let pairs = file.split('/').zip(at.file.split('/'));
            (is_in(file, prefix), pairs.take_while(|(a, b)| a == b).count())
        };
        let best = found.iter().map(nearness).max();
        found.retain(|number| Some(nearness(number)) == best);
    }
}

/// Whether `file` is the module with this name, or is inside it.
pub(crate) fn is_in(file: &str, module: &str) -> bool {
    file.split(['/', '.']).any(|part| part == module)
}
