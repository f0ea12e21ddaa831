//! Fills an [`Index`] by walking the syntax trees of source files.

use proc_macro2::{Delimiter, Group, LineColumn, TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, Pat, Signature, Type, UseTree};

use crate::index::{Code, Field, Index, Item, Origin, Place, Variable};
use crate::syntax::{last_name, name_of, text_of, variables};

/// Indexes some files, each given with its path, and leaves out their tests.
pub(crate) fn read<'a>(
    files: impl Iterator<Item = &'a (String, syn::File)>,
) -> Index {
    let mut index = Index::default();
    for (file, tree) in files {
        let place = Place { file: file.clone(), owner: String::new() };
        let scope_end = LineColumn { line: usize::MAX, column: 0 };
        Reader { index: &mut index, place, scope_end }.visit_file(tree);
    }
    index
}

/// The state of the walk through one file.
struct Reader<'a> {
    index: &'a mut Index,
    place: Place,
    /// Where a variable that is declared now goes out of scope.
    scope_end: LineColumn,
}

impl Reader<'_> {
    /// A copy of `expr` that remembers where it was found.
    fn code(&self, expr: &Expr) -> Code {
        Code(expr.clone(), self.place.clone())
    }

    /// The origin of a variable that is bound to `expr`.
    fn value(&self, expr: &Expr) -> Origin {
        Origin::Value(Box::new(self.code(expr)))
    }

    /// Does `walk` in a scope that ends where `syntax` does.
    fn within(&mut self, syntax: &impl Spanned, walk: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.scope_end, syntax.span().end());
        walk(self);
        self.scope_end = outer;
    }

    /// Declares the variables of `pattern`, which are in scope from `start`.
    fn bind(&mut self, pattern: &Pat, origin: &Origin, start: LineColumn) {
        for (name, positions) in variables(pattern) {
            self.index.variables.push(Variable {
                name,
                file: self.place.file.clone(),
                scope: start..self.scope_end,
                origin: match positions {
                    Some(_) => origin.clone(),
                    None => Origin::Unknown,
                },
                positions: positions.unwrap_or_default(),
            });
        }
    }

    /// Adds an item that belongs to no type, and returns its number.
    fn define(&mut self, name: &impl ToString, body: &Expr) -> usize {
        self.index.items.push(Item {
            name: name.to_string(),
            parent: String::new(),
            method_arity: None,
            body: self.code(body),
        });
        self.index.items.len() - 1
    }

    /// Adds a function and its parameters, and walks its body.
    fn function(&mut self, signature: &Signature, block: &Block) -> &mut Item {
        let body =
            syn::ExprBlock { attrs: vec![], label: None, block: block.clone() };
        let number = self.define(&signature.ident, &body.into());
        self.within(block, |reader| {
            for (position, input) in signature.inputs.iter().enumerate() {
                if let FnArg::Typed(input) = input {
                    let origin = Origin::Parameter(number, position);
                    reader.bind(&input.pat, &origin, input.span().end());
                }
            }
            reader.visit_block(block);
        });
        &mut self.index.items[number]
    }

    /// Walks a closure. `origin` says where each parameter comes from.
    fn closure(
        &mut self,
        closure: &syn::ExprClosure,
        origin: impl Fn(usize) -> Origin,
    ) {
        self.within(closure, |reader| {
            for (position, input) in closure.inputs.iter().enumerate() {
                reader.bind(input, &origin(position), input.span().end());
            }
            reader.visit_expr(&closure.body);
        });
    }

    /// Notes a value that is put in a field.
    fn fill(&mut self, parent: Option<&str>, field: &syn::Member, with: &Expr) {
        self.index.fields.push(Field {
            name: text_of(field),
            parent: parent.map(|name| name.replace("Self", &self.place.owner)),
            value: self.code(with),
        });
    }

    /// Notes a use of `name` whose arguments cannot be read.
    fn mention(&mut self, name: &syn::Ident) {
        let expr = Expr::Verbatim(TokenTree::from(name.clone()).into());
        self.index.mentions.push((name.to_string(), self.code(&expr)));
    }

    /// Notes what looks like a call in the `tokens` of an unparsable macro.
    fn scan(&mut self, tokens: TokenStream) {
        use TokenTree::{Group, Ident, Punct};
        let tokens = Vec::from_iter(tokens);
        for (position, token) in tokens.iter().enumerate() {
            let Group(group) = token else { continue };
            match &tokens[..position] {
                [.., Ident(prefix), Punct(_), Punct(_), Ident(name)]
                    if prefix.to_string().starts_with(char::is_uppercase) =>
                {
                    self.visit_expr(&syn::parse_quote!(#prefix::#name));
                }
                [.., Ident(name)] => self.mention(name),
                _ => {}
            }
            self.scan(group.stream());
        }
    }

    /// Notes the names that `tree` imports from `module`.
    fn import(&mut self, tree: &UseTree, module: &str) {
        match tree {
            UseTree::Path(path) => {
                self.import(&path.tree, &text_of(&path.ident))
            }
            UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.import(tree, module));
            }
            UseTree::Name(name) => {
                let file = self.place.file.clone();
                self.index.imports.push([file, text_of(name), module.into()]);
            }
            UseTree::Rename(rename) => self.mention(&rename.ident),
            UseTree::Glob(_) => {}
        }
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Mod(module)
                if module
                    .attrs
                    .iter()
                    .any(|a| text_of(a) == "#[cfg(test)]") => {}
            syn::Item::Use(import) => self.import(&import.tree, ""),
            syn::Item::Fn(item) => _ = self.function(&item.sig, &item.block),
            syn::Item::Const(syn::ItemConst { ident, expr, .. })
            | syn::Item::Static(syn::ItemStatic { ident, expr, .. }) => {
                self.define(ident, expr);
                self.visit_expr(expr);
            }
            syn::Item::Impl(block) => {
                if let Type::Path(owner) = &*block.self_ty {
                    self.place.owner = last_name(&owner.path);
                }
                visit::visit_item_impl(self, block);
                self.place.owner.clear();
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        let (owner, signature) = (self.place.owner.clone(), &function.sig);
        let item = self.function(signature, &function.block);
        item.parent = owner;
        item.method_arity =
            signature.receiver().map(|_| signature.inputs.len());
    }

    fn visit_block(&mut self, block: &Block) {
        self.within(block, |reader| visit::visit_block(reader, block));
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let value = local.init.as_ref().map(|init| &*init.expr);
        if let (Pat::Ident(name), Some(Expr::Closure(closure))) =
            (&local.pat, value)
        {
            let number = self.define(&name.ident, &closure.body);
            return self.closure(closure, |at| Origin::Parameter(number, at));
        }
        let origin = value.map_or(Origin::Unknown, |value| self.value(value));
        self.bind(&local.pat, &origin, local.span().end());
        visit::visit_local(self, local);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        // The arguments of most macros parse as the inside of an array.
        let array = Group::new(Delimiter::Bracket, call.tokens.clone());
        match syn::parse2(TokenTree::from(array).into()) {
            Ok(array) => self.visit_expr(&array),
            Err(_) => self.scan(call.tokens.clone()),
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        if let Some(name) = name_of(expr) {
            self.index.mentions.push((name, self.code(expr)));
        }
        match expr {
            Expr::Call(call) if matches!(*call.func, Expr::Path(_)) => {
                return call.args.iter().for_each(|arg| self.visit_expr(arg));
            }
            Expr::MethodCall(call) if call.method == "map_or" => {
                if let Some(Expr::Closure(closure)) = call.args.get(1) {
                    let origin = self.value(&call.receiver);
                    self.visit_expr(&call.receiver);
                    self.visit_expr(&call.args[0]);
                    return self.closure(closure, |_| origin.clone());
                }
            }
            Expr::Closure(closure) => {
                return self.closure(closure, |_| Origin::Unknown);
            }
            Expr::If(choice) => {
                self.within(&choice.then_branch, |r| {
                    r.visit_expr(&choice.cond)
                });
                self.visit_block(&choice.then_branch);
                let otherwise = choice.else_branch.iter();
                return otherwise.for_each(|(_, expr)| self.visit_expr(expr));
            }
            Expr::While(cycle) => {
                return self.within(cycle, |r| visit::visit_expr(r, expr));
            }
            Expr::Match(choice) => {
                self.visit_expr(&choice.expr);
                let origin = self.value(&choice.expr);
                for arm in &choice.arms {
                    self.within(arm, |reader| {
                        reader.bind(&arm.pat, &origin, arm.pat.span().end());
                        reader.visit_arm(arm);
                    });
                }
                return;
            }
            Expr::Let(test) => {
                self.bind(
                    &test.pat,
                    &self.value(&test.expr),
                    test.span().end(),
                );
            }
            Expr::ForLoop(cycle) => self.within(cycle, |reader| {
                let origin = reader.value(&cycle.expr);
                reader.bind(&cycle.pat, &origin, cycle.body.span().start());
            }),
            Expr::Struct(literal) => {
                let parent = last_name(&literal.path);
                for field in &literal.fields {
                    self.fill(Some(&parent), &field.member, &field.expr);
                }
            }
            Expr::Assign(assign) => {
                if let Expr::Field(field) = &*assign.left {
                    let is_own = text_of(&field.base) == "self";
                    let parent = is_own.then_some("Self");
                    self.fill(parent, &field.member, &assign.right);
                }
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }
}
