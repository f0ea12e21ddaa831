//! The checks of functions and constants, whether free or associated.
//!
//! A function is assigned to a function pointer, which needs its exact
//! signature. A pointer's type cannot hold an `impl Trait`, so a function that
//! has one is called from a wrapper with the same signature.

use anyhow::{Result, bail, ensure};
use rustdoc_types::{Function, GenericParamDefKind, Item, ItemEnum, Type};

use super::checks::{Checks, Generics, angled};
use super::syntax::{Syntax, is_impl_trait};

/// The name given to the lifetime of `&self`. Outside an `impl` block, the
/// rules of elision do not tie the result to it.
const SELF_LIFETIME: &str = "'this";

/// A function's types, written so that they are valid outside its `impl` block.
struct Signature {
    /// The type of each parameter, including `self`.
    inputs: Vec<String>,
    /// The arrow and the result's type, if there is a result.
    output: String,
    /// Whether these types use [`SELF_LIFETIME`].
    names_lifetime: bool,
}

impl Signature {
    /// The signature of `function`.
    fn of(syntax: &mut Syntax, function: &Function) -> Result<Self> {
        let (parameters, output) = (&function.sig.inputs, &function.sig.output);
        let types = parameters.iter().map(|(_, type_)| type_);
        let inputs = syntax.each(types, Syntax::type_)?;
        let mut signature = Self {
            inputs,
            output: syntax.output(output.as_ref())?,
            names_lifetime: false,
        };
        if let [(name, receiver), _, ..] = &parameters[..]
            && name == "self"
            && let Type::BorrowedRef { lifetime, .. } = receiver
        {
            let lifetime = lifetime.as_deref().unwrap_or(SELF_LIFETIME);
            syntax.elided = Some(lifetime.into());
            signature.output = syntax.output(output.as_ref())?;
            if signature.output.contains(SELF_LIFETIME) {
                signature.inputs[0] = syntax.type_(receiver)?;
                signature.names_lifetime = true;
            }
            syntax.elided = None;
        }
        Ok(signature)
    }
}

/// Checks the function or constant `item`, which the expression `path` names.
/// `outer` holds the generics of its `impl` block or trait.
pub(super) fn check(
    syntax: &mut Syntax,
    checks: &mut Checks,
    outer: &Generics,
    path: &str,
    item: &Item,
) -> Result<()> {
    match &item.inner {
        ItemEnum::Constant { type_, .. } => {
            let type_ = syntax.type_(type_)?;
            checks.item(&format!("const _: {type_} = {path};\n"));
            Ok(())
        }
        ItemEnum::AssocConst { type_, .. } => {
            let type_ = syntax.type_(type_)?;
            checks.statement(outer, format!("let _: {type_} = {path};"));
            Ok(())
        }
        ItemEnum::Function(function) => {
            check_function(syntax, checks, outer, path, function)
        }
        other => bail!("cannot list the {:?} {path}", other.item_kind()),
    }
}

/// The first line of `function`, as an implementation of its trait writes it.
pub(super) fn declaration(
    syntax: &mut Syntax,
    name: &str,
    function: &Function,
) -> Result<String> {
    let inputs =
        syntax.each(&function.sig.inputs, |syntax, (name, type_)| {
            let name = if name == "self" { "self" } else { "_" };
            Ok(format!("{name}: {}", syntax.type_(type_)?))
        })?;
    let output = syntax.output(function.sig.output.as_ref())?;
    let rest = format!("({}){output}", inputs.join(", "));
    let generics = syntax.generics(&function.generics)?;
    Ok(generics.declare(&format!("fn {name}"), &rest))
}

/// Checks the signature of `function`, and that it is `const` if it was.
fn check_function(
    syntax: &mut Syntax,
    checks: &mut Checks,
    outer: &Generics,
    path: &str,
    function: &Function,
) -> Result<()> {
    let header = &function.header;
    ensure!(!header.is_async && !header.is_unsafe, "cannot list {path}");
    let generics = outer.with(syntax.generics(&function.generics)?);
    let signature = Signature::of(syntax, function)?;
    let Signature { inputs, output, names_lifetime } = &signature;
    let callee = format!("{path}{}", turbofish(function));

    if inputs.iter().chain([output]).any(|type_| type_.contains("impl ")) {
        let name = path.rsplit("::").next().unwrap_or(path);
        wrap(checks, &generics, name, &callee, &signature);
    } else {
        let binder = match names_lifetime {
            true => format!("for<{SELF_LIFETIME}> "),
            false => String::new(),
        };
        let pointer = format!("{binder}fn({}){output}", inputs.join(", "));
        checks.statement(&generics, format!("let _: {pointer} = {callee};"));
    }
    if header.is_const {
        let any = syntax.imports.shorten("crate::any");
        // A `const fn` cannot drop a result that has a destructor.
        let forget = syntax.imports.shorten("std::mem::forget");
        let arguments = vec![format!("{any}()"); inputs.len()].join(", ");
        let call = format!("{forget}({callee}({arguments}));");
        checks.const_statement(&generics, call);
    }
    Ok(())
}

/// Adds a function with this `signature` that only calls `callee`.
fn wrap(
    checks: &mut Checks,
    generics: &Generics,
    name: &str,
    callee: &str,
    signature: &Signature,
) {
    let mut lifetime = Generics::default();
    if signature.names_lifetime {
        lifetime.parameters.push(SELF_LIFETIME.into());
    }
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    for (letter, type_) in ('a'..='z').zip(&signature.inputs) {
        parameters.push(format!("{letter}: {type_}"));
        arguments.push(letter.to_string());
    }
    let head = format!("({}){}", parameters.join(", "), signature.output);
    let body = format!("{callee}({})", arguments.join(", "));
    checks.function(name, &generics.with(lifetime), &head, &body);
}

/// The `::<A, B>` that passes on the type parameters of `function`, so that
/// their number and order are checked too.
fn turbofish(function: &Function) -> String {
    let mut names = Vec::new();
    for parameter in &function.generics.params {
        let is_type =
            matches!(parameter.kind, GenericParamDefKind::Type { .. });
        if is_type && !is_impl_trait(parameter) {
            names.push(parameter.name.clone());
        }
    }
    match names[..] {
        [] => String::new(),
        _ => format!("::{}", angled(&names)),
    }
}
