//! All wording comes from the Fluent files in `locales/`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use sovereign_data::Language;

/// A message in a language: `t!(language, "not-your-turn", player = mention)`.
macro_rules! t {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let arguments = [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*];
        $crate::text::format($language, $id, &arguments)
    }};
}

macro_rules! sources {
    ($folder:literal) => {
        concat!(
            include_str!(concat!("../locales/", $folder, "/commands.ftl")),
            include_str!(concat!("../locales/", $folder, "/game.ftl")),
            include_str!(concat!("../locales/", $folder, "/learning.ftl")),
            include_str!(concat!("../locales/", $folder, "/records.ftl")),
            include_str!(concat!("../locales/", $folder, "/refusals.ftl")),
        )
    };
}

const ENGLISH: &str = sources!("en");
const JAPANESE: &str = sources!("ja");

/// The language for a Discord or system locale, such as `ja` or `ja_JP.UTF-8`.
pub fn language_of(locale: &str) -> Language {
    locale.split(['-', '_', '.']).next().and_then(|code| code.parse().ok()).unwrap_or_default()
}

pub fn format(language: Language, id: &str, arguments: &[(&str, fluent_bundle::FluentValue)]) -> String {
    static EN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| bundle(Language::English, ENGLISH));
    static JA: LazyLock<FluentBundle<FluentResource>> =
        LazyLock::new(|| bundle(Language::Japanese, JAPANESE));
    let bundle = if language == Language::Japanese { &JA } else { &EN };
    let arguments: FluentArgs = arguments.iter().cloned().collect();
    let mut errors = Vec::new();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let text =
        pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "message {id} in {language}: {errors:?}");
    text.unwrap_or_else(|| id.to_owned())
}

fn bundle(language: Language, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.to_string().parse().into_iter().collect());
    // The marks that isolate text direction would break mentions and pasted moves.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial),
    );
    bundle
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each message's id, with the variables that it prints.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        FluentResource::try_new(source.to_owned()).map_err(|(_, errors)| errors).unwrap();
        let mut messages = BTreeMap::new();
        let mut current = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                current = line.split(' ').next().unwrap();
                assert!(messages.insert(current, BTreeSet::new()).is_none(), "{current} stands twice");
            }
            let printed = line.split("{ $").skip(1).filter_map(|rest| rest.split_once(' '));
            for (name, _) in printed.filter(|(_, after)| after.starts_with('}')) {
                messages.get_mut(current).unwrap().insert(name);
            }
        }
        messages
    }

    fn rust_sources(folder: &Path) -> String {
        let read = |path: std::path::PathBuf| {
            if path.is_dir() { rust_sources(&path) } else { std::fs::read_to_string(path).unwrap() }
        };
        folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
    }

    #[test]
    fn both_languages_have_the_same_messages_with_the_same_variables() {
        let (english, japanese) = (messages(ENGLISH), messages(JAPANESE));
        for id in english.keys().chain(japanese.keys()) {
            assert_eq!(english.get(id), japanese.get(id), "{id}");
        }
    }

    #[test]
    fn every_message_that_the_code_names_exists() {
        let (known, code) =
            (messages(ENGLISH), rust_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")));
        let uses = code.match_indices("t!(").filter(|(at, _)| !code[..*at].ends_with(char::is_alphabetic));
        let ids: Vec<_> = uses
            .filter_map(|(at, _)| {
                code[at..].split_once(',')?.1.trim_start().strip_prefix('"')?.split('"').next()
            })
            .collect();
        assert!(ids.len() > 100);
        assert_eq!(ids.into_iter().filter(|id| !known.contains_key(id)).collect::<Vec<_>>(), [""; 0]);
    }
}
