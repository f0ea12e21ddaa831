//! The texts keep to the wording that `docs/texts.md` describes.
#![cfg(test)]

use std::fs;
use std::path::Path;

use laberinto_views::{Language, Texts};

/// Regional words, and second names for things that already have one. A `*`
/// stands for any ending.
const FORBIDDEN: &str = "puls*, coge*, coja*, añad*, mando, mandos, intro, \
    fichero*, ordenador*, computador*, recreativa*, temblor*, cesta*, \
    puntuaci*, almacén, almacenes, blando*, pared*, \
    portada*, mejor marca, a distancia, la máquina, has, he, \
    hemos, se ha, se han";

/// The name and the contents of each Fluent file of a language.
fn files(language: Language) -> Vec<(String, String)> {
    let texts = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/texts");
    let folder = fs::read_dir(texts.join(language.code())).unwrap();
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().unwrap();
        (name, fs::read_to_string(entry.path()).unwrap())
    };
    folder.map(|entry| read(entry.unwrap())).collect()
}

/// What a player reads of each line of a Fluent file.
fn spoken_lines(file: &str) -> impl Iterator<Item = &str> {
    let messages = file.lines().filter(|line| !line.starts_with('#'));
    messages.map(|line| line.split_once(" =").map_or(line, |parts| parts.1))
}

/// The first entry of [`FORBIDDEN`] that `line` uses.
fn forbidden_word(line: &str) -> Option<&'static str> {
    let words =
        line.to_lowercase().replace(|sign: char| !sign.is_alphabetic(), " ");
    let words = format!(" {words} ");
    FORBIDDEN.split(", ").find(|entry| match entry.strip_suffix('*') {
        Some(stem) => words.contains(&format!(" {stem}")),
        None => words.contains(&format!(" {entry} ")),
    })
}

#[test]
fn the_spanish_texts_use_only_shared_words_and_one_name_for_each_thing() {
    for (name, file) in files(Language::Spanish) {
        for line in spoken_lines(&file) {
            assert_eq!(forbidden_word(line), None, "{name}:{line}");
        }
    }
}

#[test]
fn a_forbidden_word_is_found_in_any_form_but_not_inside_another_word() {
    assert_eq!(forbidden_word("¡Pulsa una tecla!"), Some("puls*"));
    assert_eq!(forbidden_word("Conecta un mando."), Some("mando"));
    assert_eq!(forbidden_word("Un comando, hasta que salga"), None);
}

#[test]
fn a_number_inside_a_text_is_grouped_as_a_score_is() {
    let is_digit = |sign: char| sign.is_ascii_digit();
    for &language in Language::ALL {
        let texts = Texts::new(language);
        for (name, file) in files(language) {
            // The examples of `--keys`, `teams` and an address are typed, and
            // are not numbers.
            let examples = ["wait:", "1,1,2,2", "192.168.1.20:7420"];
            let is_example =
                |line: &str| examples.iter().any(|it| line.contains(it));
            let lines = spoken_lines(&file).filter(|line| !is_example(line));
            for line in lines {
                let runs = line.split(|sign| {
                    !is_digit(sign) && !", \u{202f}".contains(sign)
                });
                for run in runs.flat_map(|run| run.split(", ")) {
                    let written = run.trim_matches(|sign| !is_digit(sign));
                    let digits = written.replace(|sign| !is_digit(sign), "");
                    if digits.len() > 3 {
                        let grouped = texts.number(digits.parse().unwrap());
                        assert_eq!(written, grouped, "{name}:{line}");
                    }
                }
            }
        }
    }
}

/// The source of each Rust file under `folder`, with its name.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        if path.is_dir() {
            return sources(&path);
        }
        vec![(path.display().to_string(), fs::read_to_string(path).unwrap())]
    };
    fs::read_dir(folder).unwrap().flat_map(read).collect()
}

#[test]
fn the_site_asks_for_no_text_that_only_the_desktop_program_has() {
    let files = files(Language::English);
    let desktop = ["commands.ftl", "serving.ftl"];
    let own = files.iter().filter(|file| desktop.contains(&file.0.as_str()));
    let names = own.flat_map(|file| file.1.lines()).filter_map(|line| {
        let (name, _) = line.split_once(" =")?;
        (!name.starts_with([' ', '#'])).then_some(name)
    });
    let uses = Vec::from_iter(
        names.flat_map(|name| [format!("\"{name}."), format!("(\"{name}\"")]),
    );
    assert!(uses.contains(&"\"help.".to_owned()));
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for folder in ["arcade/src", "views/src", "web/src"] {
        for (path, source) in sources(&crates.join(folder)) {
            // Only the desktop program opens this screen.
            if !path.ends_with("agent_play.rs") {
                let found = uses.iter().find(|&it| source.contains(it));
                assert_eq!(found, None, "{path}");
            }
        }
    }
}
