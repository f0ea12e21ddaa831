//! Draws the editor's toolbar and its palette.

use laberinto_media::picture::{Colour, Rect, Sprite, Style, palette};
use laberinto_rules::level::FLOOR;
use laberinto_views::assets::ART;
use laberinto_views::keys::Tap;
use laberinto_views::paint::{Content, Group, Node, Painter, Pen, Region};

use super::command::Command;
use super::layout::{self, BUTTONS, NAME, TOOLBAR};
use super::workspace::{BoardTool, Focus, Workspace};
use crate::editor::{Mirror, Tool};

/// Draws both. In a document, the toolbar is the bar, and the palette the body.
pub(super) fn draw(workspace: &Workspace, painter: &mut Painter) {
    painter.document_or_canvas(|painter| {
        painter.region(Region::Bar, |own| draw_toolbar(workspace, own));
        painter.region(Region::Body, |painter| {
            painter.group(Group::Strip, |own| draw_palette(workspace, own));
        });
    });
}

/// Draws the buttons, and the level's name between them.
fn draw_toolbar(workspace: &Workspace, painter: &mut Painter) {
    let texts = painter.texts();
    painter.canvas.fill(TOOLBAR, palette::NIGHT);
    for (number, &(command, _)) in BUTTONS.iter().enumerate() {
        let area = layout::target(number, workspace.symbols.len());
        let is_on = command == Command::Use(workspace.tool)
            || command == Command::Mirror && workspace.mirror != Mirror::Off;
        let face = match (is_on, workspace.hovered == Some(number)) {
            (true, _) => palette::VIOLET,
            (_, true) => palette::SLATE,
            _ => palette::DUSK,
        };
        let has_focus = workspace.focus == Focus::Toolbar(number);
        let rim = match (has_focus, is_on) {
            (true, _) => palette::YELLOW,
            (_, true) => palette::LILAC,
            _ => face,
        };
        painter.canvas.fill_rounded(area, 3, rim);
        painter.canvas.fill_rounded(area.inset(1), 2, face);
        let style = match is_available(command, workspace) {
            true => Style::PLAIN,
            false => Style::PLAIN.tinted(palette::DUSK, 170),
        };
        let tap = Tap::Choice(number, None);
        let node = Node::from(tap).labelled(command.label(texts));
        painter.spot(area, tap);
        painter.group(node.chosen(is_on || has_focus), |painter| {
            let icon = icon(command, workspace);
            painter.sprite_centred(icon, area.centre(), style);
        });
    }
    painter.canvas_only(|painter| draw_name(workspace, painter));
}

/// Writes the level's name, with a mark if it has unsaved changes.
fn draw_name(workspace: &Workspace, painter: &mut Painter) {
    let pen = Pen::SMALL.centred().coloured(palette::WHITE);
    let name = pen.fit(&workspace.name(painter.texts()), NAME.width - 20);
    let words = painter.write(pen, &name, NAME.centre().0, NAME.y);
    if workspace.has_changes() {
        let dot = Rect::new(words.right() + 4, NAME.y + 4, 5, 5);
        painter.canvas.fill_rounded(dot, 1, palette::GOLD);
    }
}

/// Whether `command` has anything to do now.
fn is_available(command: Command, workspace: &Workspace) -> bool {
    match command {
        Command::Undo => workspace.history.can_undo(),
        Command::Redo => workspace.history.can_redo(),
        Command::ZoomIn => workspace.viewport.next_side(true).is_some(),
        Command::ZoomOut => workspace.viewport.next_side(false).is_some(),
        Command::Play | Command::Bot => workspace.checked().level.is_some(),
        _ => true,
    }
}

/// The picture on the button of `command`.
fn icon(command: Command, workspace: &Workspace) -> &'static Sprite {
    let checked = workspace.checked();
    match command {
        Command::Use(BoardTool::Draw(tool)) => match tool {
            Tool::Pencil => ART.still("editor.pencil"),
            Tool::Line => ART.still("editor.line"),
            Tool::Rectangle => ART.still("editor.rectangle"),
            Tool::Block => ART.still("editor.block"),
            Tool::Fill => ART.still("editor.fill"),
        },
        Command::Use(BoardTool::Pick) => ART.still("editor.pick"),
        Command::Use(BoardTool::Pan) => ART.still("editor.pan"),
        Command::Mirror => match workspace.mirror {
            Mirror::Off | Mirror::LeftRight => ART.still("editor.mirror.sides"),
            Mirror::TopBottom => ART.still("editor.mirror.ends"),
            Mirror::Both => ART.still("editor.mirror.both"),
        },
        Command::Undo => ART.still("editor.undo"),
        Command::Redo => ART.still("editor.redo"),
        Command::ZoomIn => ART.still("editor.zoom.in"),
        Command::ZoomOut => ART.still("editor.zoom.out"),
        Command::Settings => ART.still("editor.settings"),
        Command::NextProblem if checked.level.is_none() => {
            ART.still("editor.error")
        }
        Command::NextProblem if checked.problems.is_empty() => {
            ART.still("editor.valid")
        }
        Command::NextProblem => ART.still("editor.warning"),
        Command::Play => ART.still("editor.play"),
        Command::Bot => ART.still("editor.bot"),
        Command::Save => ART.still("editor.save"),
        _ => ART.still("editor.menu"),
    }
}

/// Draws each symbol as it looks on the board.
fn draw_palette(workspace: &Workspace, painter: &mut Painter) {
    let (texts, count) = (painter.texts(), workspace.symbols.len());
    painter.canvas.fill(layout::palette_area(count), palette::NIGHT);
    let mut frames: Vec<(Rect, Colour)> = Vec::new();
    for (number, &symbol) in (BUTTONS.len()..).zip(&workspace.symbols) {
        let (area, tap) =
            (layout::target(number, count), Tap::Choice(number, None));
        let mut icon = workspace.draft_art.icon(symbol, workspace.draft());
        // Without this, a dark floor could not be told from the palette.
        if symbol == FLOOR {
            icon.outline(icon.bounds(), palette::SLATE);
        }
        painter.canvas.paste(&icon, area.x + 1, area.y + 1, 1);
        painter.spot(area, tap);
        let is_chosen = symbol == workspace.symbol;
        painter.record(|| {
            let name = workspace.choice.mode.palette.name(symbol, texts);
            Node {
                children: vec![Node::new(Content::Picture(icon))],
                ..Node::from(tap).labelled(name).chosen(is_chosen)
            }
        });
        if is_chosen {
            let has_focus = workspace.focus == Focus::Palette;
            let colour =
                if has_focus { palette::YELLOW } else { palette::WHITE };
            frames.extend([(area, colour), (area.inset(1), colour)]);
            frames.push((area.inset(2), palette::INK));
        } else if workspace.hovered == Some(number) {
            frames.push((area, palette::LILAC));
        }
    }
    for (area, colour) in frames {
        painter.canvas.outline(area, colour);
    }
}
