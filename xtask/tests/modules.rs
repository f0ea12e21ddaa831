//! The top-level modules of each crate import each other in one direction.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// For each top-level module, the others that it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn tokens(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

/// The names that `token` stands for: itself, or the first of each path in a
/// pair of braces.
fn names_in(token: &TokenTree) -> Vec<String> {
    let TokenTree::Group(group) = token else { return vec![token.to_string()] };
    let inside = tokens(group.stream());
    let paths = inside.split(|token| token.to_string() == ",");
    paths.filter_map(<[_]>::first).map(TokenTree::to_string).collect()
}

/// The names that `code` takes from the root of its crate. The code is in a
/// module that lies `depth` levels under the root.
fn root_names(code: &[TokenTree], depth: usize) -> Vec<String> {
    let words: Vec<String> = code
        .iter()
        .map(|token| match token {
            TokenTree::Group(_) => String::new(),
            _ => token.to_string(),
        })
        .collect();
    let mut names = Vec::new();
    for (index, token) in code.iter().enumerate() {
        let (before, after) = words.split_at(index);
        let path_to_root = ["super", ":", ":"].repeat(depth);
        for prefix in [&["crate", ":", ":"][..], &path_to_root] {
            if after.len() > prefix.len() && after[..prefix.len()] == *prefix {
                names.extend(names_in(&code[index + prefix.len()]));
            }
        }
        if let TokenTree::Group(group) = token {
            let is_module = matches!(before, [.., word, _] if word == "mod");
            let depth = depth + usize::from(is_module);
            names.extend(root_names(&tokens(group.stream()), depth));
        }
    }
    names
}

/// The imports of the crate whose `files` have these paths under `src`.
fn imports(files: &[(PathBuf, String)]) -> Imports {
    let parse = |text: &str| tokens(text.parse().unwrap());
    let is_root = |path: &Path| {
        path == Path::new("lib.rs") || path == Path::new("main.rs")
    };
    // Each name that the root takes from a module, with that module.
    let mut homes = BTreeMap::new();
    for (_, text) in files.iter().filter(|file| is_root(&file.0)) {
        for item in parse(text).split(|token| token.to_string() == ";") {
            let mut path = item.iter().skip_while(|at| at.to_string() != "use");
            if let (Some(module), Some(last)) = (path.nth(1), item.last()) {
                for name in names_in(last) {
                    homes.insert(name, module.to_string());
                }
            }
        }
    }
    let mut imports = Imports::new();
    for (path, text) in files.iter().filter(|file| !is_root(&file.0)) {
        let stem = path.with_extension("");
        let mut parts: Vec<_> =
            stem.iter().map(|part| part.display()).collect();
        parts.pop_if(|last| last.to_string() == "mod");
        let module = parts[0].to_string();
        let used = root_names(&parse(text), parts.len()).into_iter();
        let used = used.map(|name| homes.get(&name).cloned().unwrap_or(name));
        let others: Vec<_> = used.filter(|other| *other != module).collect();
        imports.entry(module).or_default().extend(others);
    }
    imports
}

/// The modules that are on a cycle, or that use one which is.
fn cyclic(mut imports: Imports) -> Vec<String> {
    loop {
        let left: Vec<String> = imports.keys().cloned().collect();
        imports.retain(|_, used| used.iter().any(|name| left.contains(name)));
        if imports.len() == left.len() {
            return left;
        }
    }
}

#[test]
fn no_crate_has_an_import_cycle_between_its_top_level_modules() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    for entry in fs::read_dir(crates).unwrap() {
        let folder = entry.unwrap().path().join("src");
        let read = |path: PathBuf| {
            let text = fs::read_to_string(&path).unwrap();
            (path.strip_prefix(&folder).unwrap().to_owned(), text)
        };
        let sources = WalkDir::new(&folder)
            .into_iter()
            .map(|entry| entry.unwrap().into_path())
            .filter(|path| path.extension().is_some_and(|end| end == "rs"));
        let imports = imports(&Vec::from_iter(sources.map(read)));
        // This checks the search itself. A crate of one file has no imports.
        let has_imports = imports.values().any(|used| !used.is_empty());
        assert!(has_imports || imports.len() < 2, "{folder:?}");
        let cyclic = cyclic(imports.clone());
        assert!(cyclic.is_empty(), "{cyclic:?} in {folder:?}: {imports:?}");
    }
}

#[test]
fn a_cycle_is_found_however_its_imports_are_written() {
    for (code, is_cyclic) in [
        ("use crate::one::One;", true),
        ("use crate::{Other, One};", true),
        ("fn f() { super::super::one::g() }", true),
        ("mod tests { use super::super::super::One; }", true),
        ("mod tests { use super::super::One; }", false),
        ("/// See [`crate::One`].\nuse super::One;", false),
    ] {
        let files = [
            ("lib.rs", "mod one; mod two; pub use one::{One, Uno};"),
            ("one.rs", "use crate::two::Two;"),
            ("two/inner.rs", code),
        ];
        let files = files.map(|(path, text)| (path.into(), text.to_owned()));
        assert_eq!(!cyclic(imports(&files)).is_empty(), is_cyclic, "{code}");
    }
}
