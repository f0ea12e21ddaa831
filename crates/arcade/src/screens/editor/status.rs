//! The editor's status line, and the hints under it.

use laberinto_media::picture::{Colour, palette};
use laberinto_rules::level::{BoardDiagnostic, Cause, FLOOR};
use laberinto_views::Texts;
use laberinto_views::keys::{Key, PadButton, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen, Region};

use super::command::Command;
use super::controls::key_label;
use super::layout::{BUTTONS, FOOT};
use super::workspace::{Focus, Workspace};

/// The hint for moving the focus.
const FOCUS: Prompt = Prompt::Fixed(&[Key::Tab], &[PadButton::North]);
/// The hints while the board has the focus.
const BOARD_HINTS: &[Hint] = {
    use {Key::Character, PadButton as Pad, Prompt::Fixed};
    &[
        Hint(Fixed(&[Key::Space], &[Pad::South]), "editor-hint.draw"),
        Hint(Fixed(&[Key::Backspace], &[Pad::West]), "editor-hint.erase"),
        Hint(
            Fixed(&[Character('Q'), Character('E')], &[Pad::L1, Pad::R1]),
            "editor-hint.symbol",
        ),
        Hint(FOCUS, "editor-hint.focus"),
        Hint(Fixed(&[Character('Z')], &[Pad::L2]), "editor-command.undo"),
        Hint(Fixed(&[Character('T')], &[Pad::Select]), "editor-hint.test"),
        Hint(Fixed(&[Character('B')], &[]), "editor-hint.bot"),
        Hint::MANUAL,
        Hint(Fixed(&[Key::Escape], &[Pad::Start]), "editor-command.menu"),
    ]
};
/// The hints while the palette or the toolbar has it.
const PANEL_HINTS: &[Hint] = &[
    Hint(Prompt::ARROWS, "hint-choose"),
    Hint::ACCEPT,
    Hint(FOCUS, "editor-hint.next-panel"),
    Hint(Prompt::BACK, "editor-hint.to-board"),
];

/// What the status line says of the last thing that was done.
#[derive(Clone, Debug)]
pub(super) enum Message {
    /// The text with this name.
    Text(&'static str),
    /// The result of a test or of a save.
    Result(String),
    /// This symbol has been selected.
    Symbol(char),
    /// This tool has been selected.
    Command(Command),
    /// How to draw, for somebody who has just begun.
    Advice,
    /// The level's first problem.
    FirstProblem,
}

/// Draws the status line and the hints. A document has only the line.
pub(super) fn draw(workspace: &Workspace, painter: &mut Painter) {
    let texts = painter.texts();
    let (text, colour) = line(workspace, painter);
    painter.document_or_canvas(|painter| {
        painter.canvas.fill(FOOT, palette::NIGHT);
        // A dialogue's own hints would cover half of the line.
        if painter.usable(BOARD_HINTS).is_empty() && !painter.is_described() {
            return;
        }
        let pen = Pen::SMALL.right().coloured(palette::STEEL);
        let place = place(workspace, texts);
        let place = painter.write(pen, &place, FOOT.right() - 4, FOOT.y - 1);
        painter.region(Region::Panel, |painter| {
            let (pen, corner) = (Pen::SMALL.coloured(colour), (4, FOOT.y - 1));
            painter.write_fitted(pen, &text, corner, place.x - 14);
        });
        let hints = match workspace.focus {
            Focus::Board => BOARD_HINTS,
            _ => PANEL_HINTS,
        };
        let x = (FOOT.width - painter.hints_width(hints)) / 2;
        painter.hints(hints, x, FOOT.bottom() - 13);
    });
}

/// The cursor's column and row, counted from 1, or the size of a shape.
fn place(workspace: &Workspace, texts: &Texts) -> String {
    match &workspace.stroke {
        Some(stroke) if stroke.brush.tool.is_shape() => {
            let width = (stroke.to.x - stroke.from.x).abs() + 1;
            let height = (stroke.to.y - stroke.from.y).abs() + 1;
            format!("{width} × {height}")
        }
        _ => {
            let (x, y) = (workspace.cursor.x + 1, workspace.cursor.y + 1);
            texts.with("editor-status.cell", &[("x", &x), ("y", &y)])
        }
    }
}

/// What matters most now, and its colour: what the player points at or has just
/// done, then a problem, and then the level's facts.
fn line(workspace: &Workspace, painter: &Painter) -> (String, Colour) {
    let texts = painter.texts();
    let has_keys = !painter.context.keys.is_touch();
    let command = |command: Command| {
        let key = key_label(command).filter(|_| has_keys);
        let key = key.map(|key| format!(" ({key})")).unwrap_or_default();
        (command.label(texts) + &key, palette::WHITE)
    };
    let symbol = |symbol: char| {
        let name = workspace.choice.mode.palette.name(symbol, texts);
        let written = if symbol == FLOOR { '_' } else { symbol };
        let values = [("name", &name as _), ("symbol", &written as _)];
        (texts.with("editor-status.symbol", &values), palette::WHITE)
    };
    let problems = &workspace.checked().problems;
    let first = || problems.first().map(|it| problem(it, workspace, texts));
    let told = match (workspace.hovered, &workspace.message, workspace.focus) {
        (Some(number), ..) => Some(match number.checked_sub(BUTTONS.len()) {
            Some(index) => symbol(workspace.symbols[index]),
            None => command(BUTTONS[number].0),
        }),
        (_, Some(message), _) => match message {
            Message::Text(name) => Some((texts.get(name), palette::WHITE)),
            Message::Result(text) => Some((text.clone(), palette::YELLOW)),
            Message::Advice => {
                let name = if has_keys {
                    "editor-status.advice"
                } else {
                    "editor-status.advice-touch"
                };
                Some((texts.get(name), palette::WHITE))
            }
            &Message::Symbol(own) => Some(symbol(own)),
            &Message::Command(own) => Some(command(own)),
            Message::FirstProblem => first().map(|(text, colour)| {
                let values = [("problem", &text as _)];
                (texts.with("editor-status.fix-first", &values), colour)
            }),
        },
        (.., Focus::Toolbar(index)) => Some(command(BUTTONS[index].0)),
        (.., Focus::Palette) => Some(symbol(workspace.symbol)),
        (.., Focus::Board) => None,
    };
    let under_cursor = || {
        let cursor = Some(workspace.cursor);
        let found = problems.iter().find(|it| it.cell == cursor)?;
        Some(problem(found, workspace, texts))
    };
    told.or_else(under_cursor)
        .or_else(first)
        .unwrap_or_else(|| (facts(workspace, texts), palette::MIST))
}

/// Describes one of the problems of `workspace`, and says how to fix it.
fn problem(
    problem: &BoardDiagnostic,
    workspace: &Workspace,
    texts: &Texts,
) -> (String, Colour) {
    let all = &workspace.checked().problems;
    let count = all.iter().filter(|it| it.cause == problem.cause).count();
    let count = if count > 1 { format!(" (×{count})") } else { String::new() };
    let is_warning = problem.cause.is_warning();
    let colour = if is_warning { palette::GOLD } else { palette::PINK };
    let palette = workspace.choice.mode.palette;
    let words = match own_text(&problem.cause) {
        Some((name, symbol)) => {
            let symbol = palette.name(symbol, texts).to_lowercase();
            let help = texts.with(&format!("{name}.fix"), &[("name", &symbol)]);
            (texts.with(name, &[("name", &symbol)]), help)
        }
        None => texts.describe_level(&problem.cause),
    };
    (sentence(words, &count), colour)
}

/// The name of the editor's own text for `cause`, and the symbol that it is
/// about. The usual texts name the symbols of a file, which nobody sees here.
const fn own_text(cause: &Cause) -> Option<(&'static str, char)> {
    Some(match *cause {
        Cause::NoPlayer => ("editor-no-player", 'P'),
        Cause::NothingToEat => ("editor-no-food", '.'),
        Cause::FoodOutOfReach => ("editor-food-shut-in", '.'),
        Cause::NoDoor => ("editor-no-door", 'X'),
        Cause::NoRival => ("editor-no-rival", 'P'),
        Cause::TooManyPlayers(_) | Cause::ExtraPlayer => {
            ("editor-extra-player", 'P')
        }
        Cause::StartWalledOff => ("editor-shut-in", 'P'),
        Cause::NoGoal => ("editor-no-goal", 'X'),
        Cause::NoBoss => ("editor-no-boss", 'Z'),
        Cause::BossHasNoRoom => ("editor-boss-room", 'Z'),
        Cause::BossNeeds(symbol) => ("editor-boss-needs", symbol),
        Cause::GoalShutIn(symbol) => ("editor-goal-shut-in", symbol),
        Cause::UnpairedHole(symbol) => ("editor-lone-hole", symbol),
        _ => return None,
    })
}

/// Joins a `message` for the terminal and its `help` into one sentence, with a
/// `note` between them.
pub(super) fn sentence(
    (message, help): (String, String),
    note: &str,
) -> String {
    let mut letters = message.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    let message: String = capital.chain(letters).collect();
    format!("{message}{note}: {help}.").replace('`', "")
}

/// The size of a level that can be played, and what is on it.
fn facts(workspace: &Workspace, texts: &Texts) -> String {
    let choice = &workspace.choice;
    let describe = |name: &str, count| match count {
        0 => String::new(),
        _ => texts.counted(name, count),
    };
    let level = workspace.checked().level.as_ref();
    level
        .map(|level| choice.title.list_facts(choice.mode, level, describe))
        .unwrap_or_default()
}
