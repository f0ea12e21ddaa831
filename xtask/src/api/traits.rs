//! The checks of traits and of `impl` blocks.
//!
//! A trait is checked from both sides: as a program that uses it sees it, and,
//! unless it is sealed, as a program that implements it does.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use rustdoc_types::{GenericBound, Id, Impl, Item, ItemEnum, Trait, Type};

use super::checks::{Checks, Generics, angled};
use super::data::name_of;
use super::functions;
use super::library::Export;
use super::syntax::Syntax;

/// Traits that rustdoc reports, but that stable Rust cannot name.
const UNSTABLE: &[&str] = &["Freeze", "StructuralPartialEq", "UnsafeUnpin"];
/// The traits that the listings' own trait `AutoTraits` stands for.
const AUTO: &[&str] = &["RefUnwindSafe", "Send", "Sync", "Unpin", "UnwindSafe"];
/// The type parameter that stands for any type that implements a trait.
const THIS: &str = "This";

/// Checks the methods, constants and traits that the blocks `ids` give to a
/// type whose own generics are `declared`.
pub(super) fn check_impls(
    syntax: &mut Syntax,
    checks: &mut Checks,
    declared: &Generics,
    ids: &[Id],
) -> Result<()> {
    let mut blocks = Vec::new();
    for id in ids {
        if let ItemEnum::Impl(block) = &syntax.item(id)?.inner
            && is_listed(syntax, block)
        {
            blocks.push(block);
        }
    }
    if *declared == Generics::default() {
        let is_auto = |block: &&Impl| AUTO.contains(&trait_name(block));
        let found = blocks.iter().copied().filter(is_auto).map(trait_name);
        if BTreeSet::from_iter(found).len() == AUTO.len() {
            blocks.retain(|block| !is_auto(block));
            let all = syntax.imports.shorten("crate::AutoTraits");
            checks.bound(declared, &syntax.export.name, all);
        }
    }
    for block in blocks {
        let mut generics = syntax.generics(&block.generics)?;
        if block.is_synthetic {
            // Rustdoc leaves out the bounds that the type itself declares.
            generics.parameters.clone_from(&declared.parameters);
            generics.predicates.extend_from_slice(&declared.predicates);
        }
        check_impl(syntax, checks, &generics, block)?;
    }
    Ok(())
}

/// Checks a trait's supertraits and items, and that it can still be used as
/// `dyn` and be implemented, if it could.
pub(super) fn check_trait(
    syntax: &mut Syntax,
    checks: &mut Checks,
    item: &Trait,
) -> Result<()> {
    let name = &syntax.export.name;
    ensure!(item.generics.params.is_empty(), "cannot list the generic {name}");
    syntax.self_type = THIS.into();
    let this = |bounds: &str| Generics {
        parameters: vec![format!("{THIS}: {bounds}")],
        predicates: Vec::new(),
    };
    let sized = this(name);
    let generics = match item.is_dyn_compatible {
        true => this(&format!("{name} + ?Sized")),
        false => sized.clone(),
    };

    let mut is_sealed = false;
    for bound in &item.bounds {
        match bound {
            GenericBound::TraitBound { trait_, .. }
                if !syntax.is_public(trait_) =>
            {
                is_sealed = true;
            }
            _ => checks.bound(&sized, THIS, syntax.bound(bound)?),
        }
    }
    let mut constraints = Vec::new();
    for id in &item.items {
        let member = syntax.item(id)?;
        let member_name = name_of(member)?;
        let path = format!("<{THIS} as {name}>::{member_name}");
        if let ItemEnum::AssocType { bounds, .. } = &member.inner {
            checks.bound(&sized, &path, "Sized".into());
            for bound in bounds {
                checks.bound(&sized, &path, syntax.bound(bound)?);
            }
            constraints.push(format!("{member_name} = {path}"));
        } else {
            functions::check(syntax, checks, &generics, &path, member)?;
        }
    }
    if item.is_dyn_compatible {
        let object = format!("dyn {name}{}", angled(&constraints));
        checks.statement(&generics, format!("let _: &{object};"));
    }
    if !is_sealed {
        let members = item.items.iter().map(|id| syntax.item(id));
        let mut members = members.collect::<Result<Vec<_>>>()?;
        implement(syntax, checks, item, &members)?;
        // A program may also rely on the default methods.
        if members.iter().any(|member| has_default(member)) {
            members.retain(|member| !has_default(member));
            implement(syntax, checks, item, &members)?;
        }
    }
    check_foreign_impls(syntax, checks, item)
}

/// Checks the trait's implementations for types that have no listing of their
/// own, such as `Box<T>`.
fn check_foreign_impls(
    syntax: &mut Syntax,
    checks: &mut Checks,
    item: &Trait,
) -> Result<()> {
    for id in &item.implementations {
        let ItemEnum::Impl(block) = &syntax.item(id)?.inner else { continue };
        if is_listed(syntax, block) {
            let generics = syntax.generics(&block.generics)?;
            check_impl(syntax, checks, &generics, block)?;
        }
    }
    Ok(())
}

/// Checks one `impl` block: its trait if it has one, or else its items.
fn check_impl(
    syntax: &mut Syntax,
    checks: &mut Checks,
    generics: &Generics,
    block: &Impl,
) -> Result<()> {
    let subject = syntax.type_(&block.for_)?;
    syntax.self_type.clone_from(&subject);
    // An `impl` block assumes that its type is valid for its lifetimes.
    let mut inside = generics.clone();
    for parameter in &block.generics.params {
        if parameter.name.starts_with('\'') {
            inside.predicates.push(format!("{subject}: {}", parameter.name));
        }
    }
    let mut constraints = Vec::new();
    for id in &block.items {
        let member = syntax.item(id)?;
        let name = name_of(member)?;
        if let ItemEnum::AssocType { type_: Some(type_), .. } = &member.inner {
            constraints.push(format!("{name} = {}", syntax.type_(type_)?));
        } else if block.trait_.is_none() {
            let path = format!("{}::{name}", subject.replacen('<', "::<", 1));
            functions::check(syntax, checks, &inside, &path, member)?;
        }
    }
    if let Some(path) = &block.trait_ {
        checks.bound(generics, &subject, syntax.path(path, &constraints)?);
    }
    Ok(())
}

/// Implements the trait `item` with only these `members`.
///
/// The implementing type holds a type parameter with no bounds, and each
/// associated type is a parameter too. So a new supertrait or bound is an
/// error, even if it is `Send` or `'static`.
fn implement(
    syntax: &mut Syntax,
    checks: &mut Checks,
    item: &Trait,
    members: &[&Item],
) -> Result<()> {
    syntax.self_type = "Self".into();
    let any = syntax.imports.shorten("crate::any");
    let mut generics =
        Generics { parameters: vec!["Data".into()], predicates: Vec::new() };
    let mut body = String::new();
    if !item.bounds.is_empty() {
        let supertraits = syntax.bounds(&item.bounds)?;
        generics.predicates.push(format!("Self: {supertraits}"));
    }
    for member in members {
        let name = name_of(member)?;
        body += &match &member.inner {
            ItemEnum::AssocType { bounds, .. } => {
                let bounds = syntax.bounds(bounds)?;
                generics.parameters.push(format!("Any{name}"));
                generics.predicates.push(format!("Any{name}: {bounds}"));
                format!("type {name} = Any{name};")
            }
            ItemEnum::AssocConst { type_, .. } => {
                format!("const {name}: {} = {any}();", syntax.type_(type_)?)
            }
            ItemEnum::Function(function) => {
                let head = functions::declaration(syntax, name, function)?;
                format!("{head} {{ {any}() }}")
            }
            other => bail!("cannot implement the {:?}", other.item_kind()),
        };
    }
    let (name, types) = (&syntax.export.name, generics.parameters.join(", "));
    let outside = format!("Outside{}", angled(&generics.parameters));
    let head = generics.declare("impl", &format!(" {name} for {outside}"));
    let source = format!("struct {outside}({types});\n{head} {{ {body} }}");
    checks.function("implemented", &Generics::default(), "()", &source);
    Ok(())
}

/// Whether a trait's `member` is one that an implementation may leave out.
fn has_default(member: &Item) -> bool {
    match &member.inner {
        ItemEnum::Function(function) => function.has_body,
        ItemEnum::AssocConst { value, .. } => value.is_some(),
        _ => false,
    }
}

/// Whether `block` belongs with the listed item. A blanket implementation does
/// not, because it follows from the type's other traits. A block for another
/// type of the same crate is listed with that type.
fn is_listed(syntax: &Syntax, block: &Impl) -> bool {
    let is_for_other_type = matches!(&block.for_, Type::ResolvedPath(path)
        if path.id != syntax.export.item.id && syntax.item(&path.id).is_ok());
    !is_for_other_type
        && !block.is_negative
        && block.blanket_impl.is_none()
        && !UNSTABLE.contains(&trait_name(block))
        && !reads_a_state(syntax, block)
        && block.trait_.as_ref().is_none_or(|path| syntax.is_public(path))
}

/// Whether `block` implements `Deserialize` for a type of the rules. That only
/// carries a game's state to another process, and is not promised.
fn reads_a_state(syntax: &Syntax, block: &Impl) -> bool {
    let Export { home, item, .. } = syntax.export;
    let crate_name = home.paths.get(&item.id).and_then(|it| it.path.first());
    trait_name(block) == "Deserialize"
        && crate_name.is_some_and(|name| name == "laberinto_rules")
}

/// The name of the trait that `block` implements, or an empty string.
fn trait_name(block: &Impl) -> &str {
    block.trait_.as_ref().map_or("", |path| &path.path)
}
