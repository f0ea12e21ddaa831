//! Small agents that are shell scripts.

use std::fs;

use laberinto_agents::process::Program;
use laberinto_agents::results::Results;
use laberinto_agents::tournament::{Entrant, SeatRecord};
use tempfile::TempDir;

/// The functions that a script may use. `greet` writes the first line. `serve`
/// calls `turn` for each turn, with `$line` and its number `$n`, and `end` for
/// each end of a game. `say` answers with a name. `stall` never returns.
const FUNCTIONS: &str = r#"
greet() { echo '{"protocol": 1}'; }
say() { echo "{\"turn\": $n, \"action\": \"$1\"}"; }
stall() { sleep 300; }
turn() { say right; }
end() { :; }
serve() {
    while read -r line; do
        printf '%s\n' "$line" >> "${LOG:-/dev/null}"
        case $line in
        '{"type":"turn"'*) n=${line#*'"turn":'}; n=${n%%,*}; turn ;;
        '{"type":"end"'*) end ;;
        esac
    done
}
"#;

/// A folder that scripts run in, and may leave notes in.
pub(crate) struct Folder(pub(crate) TempDir);

impl Folder {
    /// A new, empty folder.
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The program that runs `script` here.
    pub(crate) fn program(&self, script: &str) -> Program {
        Program { folder: Some(self.0.path().to_owned()), ..program(script) }
    }

    /// An entrant that runs `script` here.
    pub(crate) fn entrant(&self, script: &str) -> Entrant {
        Entrant::program("script", self.program(script))
    }

    /// The lines of the file called `name`. There are none if it is missing.
    pub(crate) fn lines(&self, name: &str) -> Vec<String> {
        let text = fs::read_to_string(self.0.path().join(name));
        text.unwrap_or_default().lines().map(str::to_owned).collect()
    }

    /// Creates an empty file called `name`.
    pub(crate) fn touch(&self, name: &str) {
        fs::write(self.0.path().join(name), "").unwrap();
    }
}

/// The program that runs `script`.
pub(crate) fn program(script: &str) -> Program {
    Program::new(["sh", "-c", &format!("{FUNCTIONS}{script}")])
}

/// An entrant that runs `script`.
pub(crate) fn entrant(script: &str) -> Entrant {
    Entrant::program("script", program(script))
}

/// The script of an agent that runs `body` in each turn.
pub(crate) fn each_turn(body: &str) -> String {
    format!("turn() {{ {body}; }}; greet; serve")
}

/// How each game went for the entrant with this `index`.
pub(crate) fn games_of(results: &Results, index: usize) -> Vec<&SeatRecord> {
    let seats = results.records().iter().flat_map(|record| &record.seats);
    seats.filter(|seat| seat.entrant == Some(index)).collect()
}
