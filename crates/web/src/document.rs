//! Hands a frame's document to the page, as JSON and pictures.

use laberinto_arcade::App;
use laberinto_media::picture::Canvas;
use laberinto_views::keys::Tap;
use laberinto_views::paint::{Content, Document, Node, Region};
use serde_json::{Value, json};

/// The document that the page shows. The page refers to a node by its `id`,
/// which is its index in [`Document::walk`].
#[derive(Default)]
pub(crate) struct Shown {
    /// The document, or `None` while the page shows only the canvas.
    document: Option<Document>,
    /// The page's `data-view`, and the caption.
    place: (&'static str, String),
    /// Whether a button has been pressed since, so that the others may belong
    /// to a screen that has closed.
    is_stale: bool,
    /// Whether the player has changed a field or a slider of the page since.
    /// The arcade may have refused the change, and the page must then undo it.
    pub(crate) is_edited: bool,
}

impl Shown {
    /// Takes the document of a new frame of `app`, and returns it as JSON
    /// unless the page shows it already.
    pub(crate) fn update(&mut self, app: &App) -> Option<String> {
        let document = app.document();
        let view = match document {
            None => "canvas",
            Some(_) if app.is_playing() => "play",
            Some(_) if app.is_editing() => "edit",
            Some(document) if document.shows_game => "watch",
            Some(_) => "menu",
        };
        let place = (view, app.caption());
        self.is_stale = false;
        let is_edited = std::mem::take(&mut self.is_edited);
        if !is_edited
            && self.document.as_ref() == document
            && self.place == place
        {
            return None;
        }
        (self.document, self.place) = (document.cloned(), place);
        let mut id = 0;
        let regions = Region::ALL.map(|region| {
            let nodes = document.map_or(&[][..], |all| all.nodes(region));
            json!({ "name": region, "nodes": to_json(nodes, &mut id) })
        });
        let frame = json!({
            "view": view,
            "screen": app.screen_name().unwrap_or_default(),
            "caption": self.place.1,
            "regions": regions,
        });
        Some(frame.to_string())
    }

    /// What the node with this `id` is.
    pub(crate) fn content(&self, id: usize) -> Option<&Content> {
        Some(&self.document.as_ref()?.walk().get(id)?.content)
    }

    /// The picture of the node with this `id`.
    pub(crate) fn picture(&self, id: usize) -> Option<&Canvas> {
        match self.content(id)? {
            Content::Picture(canvas) => Some(canvas),
            _ => None,
        }
    }

    /// What a press of the button with this `id` does. No button then works
    /// until the next [`Shown::update`].
    pub(crate) fn press(&mut self, id: usize) -> Option<Tap> {
        match self.content(id) {
            Some(&Content::Button(tap)) if !self.is_stale => {
                self.is_stale = true;
                Some(tap)
            }
            _ => None,
        }
    }
}

/// Converts `nodes`, and numbers them from `next_id`.
fn to_json(nodes: &[Node], next_id: &mut usize) -> Vec<Value> {
    let convert = |node: &Node| {
        let mut value = content_to_json(&node.content);
        value["id"] = json!(*next_id);
        *next_id += 1;
        value["label"] = json!(node.label);
        value["isChosen"] = json!(node.is_chosen);
        value["children"] = json!(to_json(&node.children, next_id));
        value
    };
    nodes.iter().map(convert).collect()
}

/// The `kind` of a node, and the fields that only that kind has.
fn content_to_json(content: &Content) -> Value {
    match content {
        Content::Text(text, style, colour) => {
            let colour = format!("#{:06x}", colour.0);
            json!({ "kind": style, "text": text, "colour": colour })
        }
        Content::Key(text) => json!({ "kind": "key", "text": text }),
        Content::Picture(_) => json!({ "kind": "picture" }),
        Content::Gauge(percent) => {
            json!({ "kind": "gauge", "value": percent, "max": 100 })
        }
        Content::Group(group) => json!({ "kind": group }),
        Content::Button(_) => json!({ "kind": "button" }),
        Content::Slider { value, max, .. } => {
            json!({ "kind": "slider", "value": value, "max": max })
        }
        Content::Field { text, is_selected } => {
            json!({ "kind": "field", "text": text, "isSelected": is_selected })
        }
    }
}

#[cfg(test)]
mod tests {
    use laberinto_arcade::{Key, Launch};

    use super::*;

    /// What `shown` sends to the page for a new frame of `app`.
    fn update(shown: &mut Shown, app: &mut App) -> Option<Value> {
        app.draw();
        let json = shown.update(app);
        json.map(|json| serde_json::from_str(&json).unwrap())
    }

    #[test]
    fn the_page_is_sent_a_document_only_when_it_changes() {
        let (mut shown, mut app) =
            (Shown::default(), App::new(Launch::default()));
        assert_eq!(update(&mut shown, &mut app).unwrap()["view"], "canvas");
        app.set_described(true);
        assert_eq!(update(&mut shown, &mut app).unwrap()["view"], "menu");
        assert_eq!(update(&mut shown, &mut app), None);
        for _ in 0..2 {
            app.press(Key::Enter);
            app.release(Key::Enter);
        }
        let frame = update(&mut shown, &mut app).unwrap();
        assert_eq!([&frame["view"], &frame["screen"]], ["play", "playing"]);
    }

    #[test]
    fn a_second_press_before_the_next_frame_does_nothing() {
        let (mut shown, mut app) =
            (Shown::default(), App::new(Launch::default()));
        app.set_described(true);
        let json = update(&mut shown, &mut app).unwrap();
        let id =
            json["regions"][1]["nodes"][0]["id"].as_u64().unwrap() as usize;
        assert!(shown.press(id).is_some());
        assert_eq!(shown.press(id), None);
        update(&mut shown, &mut app);
        assert!(shown.press(id).is_some());
        assert_eq!(shown.press(usize::MAX), None);
    }
}
