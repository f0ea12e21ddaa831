//! Turns rustdoc's types, bounds and generics back into Rust source.
//!
//! Syntax that is not supported is an error, so nothing is left out silently.

use anyhow::{Context, Result, bail};
use rustdoc_types::{
    self as json, AssocItemConstraintKind, GenericArg, GenericArgs,
    GenericBound, GenericParamDef, GenericParamDefKind, Id, Item, Path,
    PreciseCapturingArg, Term, TraitBoundModifier, Type, WherePredicate,
};

use super::checks::{Generics, angled};
use super::imports::Imports;
use super::library::{Export, Library};

/// Writes the source of what one public item mentions.
pub(super) struct Syntax<'a> {
    /// Gives the public paths.
    library: &'a Library,
    /// The item that is being listed.
    pub(super) export: &'a Export<'a>,
    /// The imports of the module that the source goes into.
    pub(super) imports: &'a mut Imports,
    /// What to write in place of `Self`.
    pub(super) self_type: String,
    /// What to write in place of an elided lifetime, if anything.
    pub(super) elided: Option<String>,
}

impl<'a> Syntax<'a> {
    /// Prepares to list `export`.
    pub(super) fn new(
        library: &'a Library,
        export: &'a Export<'a>,
        imports: &'a mut Imports,
    ) -> Self {
        let self_type = export.name.clone();
        Self { library, export, imports, self_type, elided: None }
    }

    /// A field, variant, method or `impl` block in the listed item's crate.
    pub(super) fn item(&self, id: &Id) -> Result<&'a Item> {
        self.export.home.index.get(id).context("an id has no item")
    }

    /// Whether an outside program can name `path`.
    pub(super) fn is_public(&self, path: &Path) -> bool {
        self.library.public_path(self.export.home, path.id).is_some()
    }

    /// The shortest name of `path`, without its generic arguments.
    pub(super) fn name(&mut self, path: &Path) -> Result<String> {
        let Export { name, home, item } = self.export;
        if path.id == item.id {
            return Ok(name.clone());
        }
        let Some(public) = self.library.public_path(home, path.id) else {
            bail!("{name} mentions {}, which is not public", path.path);
        };
        Ok(self.imports.shorten(&public))
    }

    /// The source of `path`, with the arguments `more` after its own.
    pub(super) fn path(
        &mut self,
        path: &Path,
        more: &[String],
    ) -> Result<String> {
        let name = self.name(path)?;
        let mut parts = Vec::new();
        match path.args.as_deref() {
            None => {}
            Some(GenericArgs::AngleBracketed { args, constraints }) => {
                parts = self.each(args, Self::argument)?;
                parts.extend(self.each(constraints, Self::constraint)?);
            }
            Some(GenericArgs::Parenthesized { inputs, output }) => {
                return Ok(name + &self.call(inputs, output.as_ref())?);
            }
            Some(other) => bail!("cannot write {other:?}"),
        }
        parts.extend_from_slice(more);
        Ok(name + &angled(&parts))
    }

    /// The source of a type.
    pub(super) fn type_(&mut self, type_: &Type) -> Result<String> {
        Ok(match type_ {
            Type::Generic(name) if name == "Self" => self.self_type.clone(),
            Type::Generic(name) | Type::Primitive(name) => name.clone(),
            Type::ResolvedPath(path) => self.path(path, &[])?,
            Type::Tuple(types) => match &self.each(types, Self::type_)?[..] {
                [only] => format!("({only},)"),
                types => format!("({})", types.join(", ")),
            },
            Type::Slice(element) => format!("[{}]", self.type_(element)?),
            Type::Array { type_, len } => {
                format!("[{}; {len}]", self.type_(type_)?)
            }
            Type::BorrowedRef { lifetime, is_mutable, type_ } => {
                let lifetime = self.lifetime(lifetime.as_deref().unwrap_or(""));
                let mutable = if *is_mutable { "mut" } else { "" };
                // Rustfmt keeps parentheses, so only a sum of bounds gets them.
                match self.type_(type_)? {
                    sum if sum.contains('+') => {
                        format!("&{lifetime} {mutable} ({sum})")
                    }
                    target => format!("&{lifetime} {mutable} {target}"),
                }
            }
            Type::ImplTrait(bounds) => format!("impl {}", self.bounds(bounds)?),
            Type::DynTrait(object) => {
                let mut parts = self.each(&object.traits, |syntax, part| {
                    let binder = syntax.binder(&part.generic_params)?;
                    Ok(binder + &syntax.path(&part.trait_, &[])?)
                })?;
                parts.extend(object.lifetime.iter().map(|a| self.lifetime(a)));
                format!("dyn {}", parts.join(" + "))
            }
            Type::FunctionPointer(pointer) if !pointer.header.is_unsafe => {
                let binder = self.binder(&pointer.generic_params)?;
                let inputs = pointer.sig.inputs.iter().map(|(_, input)| input);
                let output = pointer.sig.output.as_ref();
                format!("{binder}fn{}", self.call(inputs, output)?)
            }
            Type::QualifiedPath {
                name,
                args: None,
                self_type,
                trait_: Some(path),
            } => {
                let owner = self.type_(self_type)?;
                format!("<{owner} as {}>::{name}", self.path(path, &[])?)
            }
            other => bail!("cannot write {other:?}"),
        })
    }

    /// ` -> T` for a function that returns a `T`, and otherwise nothing.
    pub(super) fn output(&mut self, output: Option<&Type>) -> Result<String> {
        let Some(output) = output else { return Ok(String::new()) };
        Ok(format!(" -> {}", self.type_(output)?))
    }

    /// The source of one bound.
    pub(super) fn bound(&mut self, bound: &GenericBound) -> Result<String> {
        Ok(match bound {
            GenericBound::TraitBound { trait_, generic_params, modifier } => {
                let mut text = self.binder(generic_params)?;
                if *modifier == TraitBoundModifier::Maybe {
                    text.push('?');
                }
                text + &self.path(trait_, &[])?
            }
            GenericBound::Outlives(lifetime) => self.lifetime(lifetime),
            GenericBound::Use(captures) => {
                let names = captures.iter().map(|capture| match capture {
                    PreciseCapturingArg::Lifetime(name) => self.lifetime(name),
                    PreciseCapturingArg::Param(name) => name.clone(),
                });
                format!("use<{}>", Vec::from_iter(names).join(", "))
            }
        })
    }

    /// The source of a sum of bounds.
    pub(super) fn bounds(&mut self, bounds: &[GenericBound]) -> Result<String> {
        Ok(self.each(bounds, Self::bound)?.join(" + "))
    }

    /// The source of `generics`, without those that `impl Trait` stands for.
    pub(super) fn generics(
        &mut self,
        generics: &json::Generics,
    ) -> Result<Generics> {
        let named = generics.params.iter().filter(|p| !is_impl_trait(p));
        Ok(Generics {
            parameters: self.each(named, Self::parameter)?,
            predicates: self
                .each(&generics.where_predicates, Self::predicate)?,
        })
    }

    /// Calls `write` on each of `items`, and stops at the first error.
    pub(super) fn each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> Result<String>,
    ) -> Result<Vec<String>> {
        items.into_iter().map(|item| write(self, item)).collect()
    }

    /// The lifetime `name`, or its replacement if it is elided.
    fn lifetime(&self, name: &str) -> String {
        match (name, &self.elided) {
            ("" | "'_", Some(replacement)) => replacement.clone(),
            _ => name.into(),
        }
    }

    /// The `(A, B) -> C` of a closure or a function pointer.
    fn call<'t>(
        &mut self,
        inputs: impl IntoIterator<Item = &'t Type>,
        output: Option<&Type>,
    ) -> Result<String> {
        // The lifetimes that are elided here belong to this call alone.
        let outer = self.elided.take();
        let inputs = self.each(inputs, Self::type_)?.join(", ");
        let output = self.output(output)?;
        self.elided = outer;
        Ok(format!("({inputs}){output}"))
    }

    /// The `for<'a>` of a higher-ranked bound, if it has one.
    fn binder(&mut self, parameters: &[GenericParamDef]) -> Result<String> {
        Ok(match &self.each(parameters, Self::parameter)?[..] {
            [] => String::new(),
            lifetimes => format!("for{} ", angled(lifetimes)),
        })
    }

    /// The source of a generic argument.
    fn argument(&mut self, argument: &GenericArg) -> Result<String> {
        match argument {
            GenericArg::Lifetime(name) => Ok(self.lifetime(name)),
            GenericArg::Type(type_) => self.type_(type_),
            other => bail!("cannot write {other:?}"),
        }
    }

    /// The source of a constraint such as `Item = Cell`.
    fn constraint(&mut self, on: &json::AssocItemConstraint) -> Result<String> {
        match &on.binding {
            AssocItemConstraintKind::Equality(Term::Type(type_)) => {
                Ok(format!("{} = {}", on.name, self.type_(type_)?))
            }
            other => bail!("cannot write {other:?}"),
        }
    }

    /// The source of a generic parameter with its bounds.
    fn parameter(&mut self, parameter: &GenericParamDef) -> Result<String> {
        let bounds = match &parameter.kind {
            GenericParamDefKind::Lifetime { outlives } => outlives.join(" + "),
            GenericParamDefKind::Type { bounds, default: None, .. } => {
                self.bounds(bounds)?
            }
            other => bail!("cannot write {other:?}"),
        };
        let colon = if bounds.is_empty() { "" } else { ": " };
        Ok(format!("{}{colon}{bounds}", parameter.name))
    }

    /// The source of one part of a `where` clause.
    fn predicate(&mut self, predicate: &WherePredicate) -> Result<String> {
        let WherePredicate::BoundPredicate { type_, bounds, generic_params } =
            predicate
        else {
            bail!("cannot write {predicate:?}");
        };
        let subject = self.binder(generic_params)? + &self.type_(type_)?;
        Ok(format!("{subject}: {}", self.bounds(bounds)?))
    }
}

/// Whether the compiler made `parameter` for an argument of type `impl Trait`.
pub(super) fn is_impl_trait(parameter: &GenericParamDef) -> bool {
    matches!(
        parameter.kind,
        GenericParamDefKind::Type { is_synthetic: true, .. }
    )
}
