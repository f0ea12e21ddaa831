//! The checks of structs, enums and type aliases.

use anyhow::{Context, Result, bail};
use rustdoc_types::{
    self as json, Attribute, Enum, Id, Item, ItemEnum, Struct, StructKind,
    Type, TypeAlias, VariantKind,
};

use super::checks::{Checks, Generics, angled};
use super::syntax::Syntax;
use super::traits;

/// How a struct or a variant is written.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// With no fields, as in `Name`.
    Unit,
    /// With numbered fields, as in `Name(u8)`.
    Tuple,
    /// With named fields, as in `Name { x: u8 }`.
    Named,
}

/// A struct or a variant, as an outside program sees it.
struct Shape {
    /// How it is written.
    form: Form,
    /// The name or number of each public field, and its type.
    fields: Vec<(String, String)>,
    /// Whether those are all its fields for ever, so that anyone can build it.
    is_complete: bool,
}

impl Shape {
    /// The shape of `item`, which is a struct or a variant.
    fn of(syntax: &mut Syntax, item: &Item) -> Result<Self> {
        let tuple = |fields: &[Option<Id>]| {
            let public = fields.iter().flatten().copied().collect();
            (Form::Tuple, public, fields.contains(&None))
        };
        let (form, ids, has_private) = match &item.inner {
            ItemEnum::Struct(item) => match &item.kind {
                StructKind::Unit => (Form::Unit, Vec::new(), false),
                StructKind::Tuple(fields) => tuple(fields),
                StructKind::Plain { fields, has_stripped_fields } => {
                    (Form::Named, fields.clone(), *has_stripped_fields)
                }
            },
            ItemEnum::Variant(item) => match &item.kind {
                VariantKind::Plain => (Form::Unit, Vec::new(), false),
                VariantKind::Tuple(fields) => tuple(fields),
                VariantKind::Struct { fields, has_stripped_fields } => {
                    (Form::Named, fields.clone(), *has_stripped_fields)
                }
            },
            other => bail!("a {:?} has no fields", other.item_kind()),
        };
        let mut fields = Vec::new();
        for id in &ids {
            let field = syntax.item(id)?;
            let ItemEnum::StructField(type_) = &field.inner else {
                bail!("{:?} is not a field", field.name);
            };
            fields.push((name_of(field)?.into(), syntax.type_(type_)?));
        }
        let is_complete = !has_private && is_exhaustive(item);
        Ok(Self { form, fields, is_complete })
    }

    /// A statement that builds the type `owner` with the constructor `path`.
    fn construction(&self, path: &str, owner: &str) -> String {
        let list = |write: fn(&(String, String)) -> String| {
            Vec::from_iter(self.fields.iter().map(write)).join(", ")
        };
        match self.form {
            Form::Unit => format!("let _: {owner} = {path};"),
            Form::Tuple => {
                let types = list(|(_, type_)| type_.clone());
                format!("let _: fn({types}) -> {owner} = {path};")
            }
            Form::Named => {
                let names = list(|(name, _)| name.clone());
                let typed = list(|(name, type_)| format!("{name}: {type_}"));
                format!("let _ = |{typed}| {path} {{ {names} }};")
            }
        }
    }
}

/// Checks a struct's fields, its literal if it has one, and its `impl` blocks.
pub(super) fn check_struct(
    syntax: &mut Syntax,
    checks: &mut Checks,
    item: &Struct,
) -> Result<()> {
    let generics = declare(syntax, &item.generics)?;
    let shape = Shape::of(syntax, syntax.export.item)?;
    let owner = syntax.self_type.clone();
    if shape.is_complete {
        let statement = shape.construction(&syntax.export.name, &owner);
        checks.statement(&generics, statement);
    }
    for (name, type_) in &shape.fields {
        let any = syntax.imports.shorten("crate::any");
        let statement = format!("let _: {type_} = {any}::<{owner}>().{name};");
        checks.statement(&generics, statement);
    }
    traits::check_impls(syntax, checks, &generics, &item.impls)
}

/// Checks an enum's variants and its `impl` blocks. Unless the enum is
/// `non_exhaustive`, it must also gain no variant and keep its discriminants.
pub(super) fn check_enum(
    syntax: &mut Syntax,
    checks: &mut Checks,
    item: &Enum,
) -> Result<()> {
    let generics = declare(syntax, &item.generics)?;
    let owner = syntax.self_type.clone();
    let any = syntax.imports.shorten("crate::any");
    let mut add = |statement| checks.statement(&generics, statement);
    let (mut paths, mut is_fieldless) = (Vec::new(), true);
    for id in &item.variants {
        let variant = syntax.item(id)?;
        let path = format!("{}::{}", syntax.export.name, name_of(variant)?);
        let shape = Shape::of(syntax, variant)?;
        if paths.is_empty() {
            // A type alias cannot replace an enum, because this fails on one.
            add(format!("use {path} as _;"));
        }
        if shape.is_complete {
            add(shape.construction(&path, &owner));
        } else {
            add(format!("let {path} {{ .. }} = {any}() else {{ return }};"));
            for (name, type_) in &shape.fields {
                add(format!(
                    "if let {path} {{ {name}: field, .. }} = {any}() \
                     {{ let _: {type_} = field; }}"
                ));
            }
        }
        is_fieldless &= shape.is_complete && shape.form == Form::Unit;
        paths.push(path);
    }
    if is_exhaustive(syntax.export.item) && !item.has_stripped_variants {
        let rest = if is_fieldless { "" } else { " { .. }" };
        let arms = paths.iter().map(|path| format!("{path}{rest} => {{}}"));
        add(format!(
            "match {any}::<{owner}>() {{ {} }}",
            String::from_iter(arms)
        ));
        if is_fieldless {
            for (path, value) in paths.iter().zip(discriminants(syntax, item)?)
            {
                add(format!(
                    "const _: () = assert!({path} as i64 == {value});"
                ));
            }
        }
    }
    traits::check_impls(syntax, checks, &generics, &item.impls)
}

/// Checks that an alias still stands for the same type.
pub(super) fn check_alias(
    syntax: &mut Syntax,
    checks: &mut Checks,
    item: &TypeAlias,
) -> Result<()> {
    let mut generics = declare(syntax, &item.generics)?;
    // An alias does not declare the bounds that `<B as Bot>::Game` needs.
    let mut inner = &item.type_;
    while let Type::QualifiedPath { self_type, trait_: Some(path), .. } = inner
    {
        if let Type::Generic(name) = &**self_type {
            let bound = syntax.path(path, &[])?;
            generics.predicates.push(format!("{name}: {bound}"));
        }
        inner = self_type;
    }
    let (target, alias) = (syntax.type_(&item.type_)?, &syntax.self_type);
    let signature = format!("(value: *mut {alias}) -> *mut {target}");
    checks.function("alias", &generics, &signature, "value");
    Ok(())
}

/// Makes `Self` stand for the listed type, and returns that type's generics.
fn declare(syntax: &mut Syntax, generics: &json::Generics) -> Result<Generics> {
    let names = generics.params.iter().map(|parameter| parameter.name.clone());
    let arguments = angled(&Vec::from_iter(names));
    syntax.self_type = format!("{}{arguments}", syntax.export.name);
    syntax.generics(generics)
}

/// The number that `as` gives for each variant of an enum with no fields.
fn discriminants(syntax: &Syntax, item: &Enum) -> Result<Vec<i64>> {
    let mut values = Vec::new();
    for id in &item.variants {
        let mut value = values.last().map_or(0, |previous| previous + 1);
        if let ItemEnum::Variant(variant) = &syntax.item(id)?.inner
            && let Some(explicit) = &variant.discriminant
        {
            value = explicit.value.parse()?;
        }
        values.push(value);
    }
    Ok(values)
}

/// Whether `item` lacks the attribute `non_exhaustive`.
fn is_exhaustive(item: &Item) -> bool {
    !item.attrs.contains(&Attribute::NonExhaustive)
}

/// The name of a field, a variant or an associated item.
pub(super) fn name_of(item: &Item) -> Result<&str> {
    item.name.as_deref().context("an item has no name")
}
