//! Small questions about one piece of syntax.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Pat};

/// The arguments of a call, counting the receiver. Anything else has none.
pub(crate) fn arguments(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Call(call) => call.args.iter().collect(),
        Expr::MethodCall(call) => {
            [&*call.receiver].into_iter().chain(&call.args).collect()
        }
        _ => Vec::new(),
    }
}

/// The last name in a path, or the name of what is called.
pub(crate) fn name_of(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Path(path) => Some(last_name(&path.path)),
        Expr::Call(call) => name_of(&call.func),
        Expr::MethodCall(call) => Some(call.method.to_string()),
        _ => None,
    }
}

/// The source text of some syntax, without its white space.
pub(crate) fn text_of(syntax: &impl Spanned) -> String {
    let text = syntax.span().source_text().unwrap_or_default();
    text.split_whitespace().collect()
}

/// The name that `path` ends with.
pub(crate) fn last_name(path: &syn::Path) -> String {
    path.segments.last().unwrap().ident.to_string()
}

/// The variables that `pattern` declares, each with the positions in nested
/// tuples that lead to it, the outermost last. The positions are `None` if the
/// variable is mutable, or is inside anything but tuples and `Some`.
pub(crate) fn variables(pattern: &Pat) -> Vec<(String, Option<Vec<usize>>)> {
    match pattern {
        Pat::Ident(name)
            if name.mutability.is_none() && name.subpat.is_none() =>
        {
            vec![(name.ident.to_string(), Some(Vec::new()))]
        }
        Pat::Reference(syn::PatReference { pat, .. })
        | Pat::Type(syn::PatType { pat, .. }) => variables(pat),
        Pat::TupleStruct(some) if some.path.is_ident("Some") => {
            variables(&some.elems[0])
        }
        Pat::Tuple(tuple)
            if !tuple.elems.iter().any(|part| matches!(part, Pat::Rest(_))) =>
        {
            let mut all = Vec::new();
            for (position, part) in tuple.elems.iter().enumerate() {
                for (name, inner) in variables(part) {
                    let outer = |inner| [inner, vec![position]].concat();
                    all.push((name, inner.map(outer)));
                }
            }
            all
        }
        _ => {
            let mut names = Names(Vec::new());
            names.visit_pat(pattern);
            names.0.into_iter().map(|name| (name, None)).collect()
        }
    }
}

/// Collects the name of every variable in a pattern.
struct Names(Vec<String>);

impl Visit<'_> for Names {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.0.push(pattern.ident.to_string());
        visit::visit_pat_ident(self, pattern);
    }
}

/// Whether the word `return` is anywhere in `body`, outside its comments.
pub(crate) fn returns_early(body: &Expr) -> bool {
    let text = body.span().source_text().unwrap_or_default();
    let code = text.lines().filter_map(|line| line.split("//").next());
    code.flat_map(str::split_whitespace).any(|word| word == "return")
}
