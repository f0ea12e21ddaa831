//! The Fluent files of one language, each parsed when it is first needed.
//!
//! A game uses few of the files, and parsed they take far more memory than
//! their text.

use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource};

use super::{Language, formats};

/// The messages of some Fluent files. None may refer to another file's.
pub(super) struct Messages {
    /// The messages of the files that have been parsed.
    bundle: FluentBundle<FluentResource>,
    /// The contents of the other files.
    unparsed: Vec<&'static str>,
}

impl Messages {
    /// Stores `files`, which are in `language`, without parsing them.
    pub(super) fn new(language: Language, files: Vec<&'static str>) -> Self {
        let locale = language.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![locale]);
        // Neither language is written right to left, and the fonts have no
        // glyphs for the isolation marks.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(formats::number_formatter(language)));
        Self { bundle, unparsed: files }
    }

    /// Formats the message `name`, or with `name.part` that attribute of it.
    pub(super) fn format(
        &mut self,
        name: &str,
        variables: &FluentArgs,
        errors: &mut Vec<FluentError>,
    ) -> Option<String> {
        let parts = name.split_once('.');
        let name = parts.map_or(name, |parts| parts.0);
        let bundle = self.bundle_with(name);
        let message = bundle.get_message(name)?;
        let pattern = match parts {
            Some((_, part)) => message.get_attribute(part)?.value(),
            None => message.value()?,
        };
        Some(bundle.format_pattern(pattern, Some(variables), errors).into())
    }

    /// The bundle, with the message `name` in it if any file has that message.
    pub(super) fn bundle_with(
        &mut self,
        name: &str,
    ) -> &FluentBundle<FluentResource> {
        let starts_message = |line: &str| {
            line.strip_prefix(name).is_some_and(|rest| rest.starts_with(" ="))
        };
        let has_message = |file: &&str| file.lines().any(starts_message);
        if !self.bundle.has_message(name)
            && let Some(index) = self.unparsed.iter().position(has_message)
        {
            let file = self.unparsed.remove(index);
            let added = FluentResource::try_new(file.to_owned())
                .is_ok_and(|parsed| self.bundle.add_resource(parsed).is_ok());
            debug_assert!(added, "a bad or repeated message in:\n{file}");
        }
        &self.bundle
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_file_that_has_a_message_is_parsed() {
        let files = vec!["go-on = Go on\n", "stop = Stop\ngo =\n  .now = Go\n"];
        let mut messages = Messages::new(Language::English, files);
        let mut format =
            |name| messages.format(name, &FluentArgs::new(), &mut Vec::new());
        assert_eq!(format("go.now").as_deref(), Some("Go"));
        assert_eq!(format("absent"), None);
        assert_eq!(messages.unparsed, ["go-on = Go on\n"]);
    }
}
