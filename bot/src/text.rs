//! All wording comes from the Fluent files in `locales/`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::fluent::FluentLanguageLoader;
use i18n_embed::{I18nAssets, LanguageLoader};
use sovereign_data::Language;

/// A message in a language: `t!(language, "not-your-turn", player = mention)`. A literal id and its
/// arguments are checked at compile time. Any other is one of a family, such as `color-red`, which tests go through.
macro_rules! t {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($crate::text::loader($language), $id $(, $name = ($value))*)
    };
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::of_family($language, $id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*].into())
    };
}

const ENGLISH: &str = include_str!("../locales/en/messages.ftl");
const JAPANESE: &str = include_str!("../locales/ja/messages.ftl");

/// The language for a Discord or system locale, such as `ja` or `ja_JP.UTF-8`.
pub fn language_of(locale: &str) -> Language {
    locale.split(['-', '_', '.']).next().and_then(|code| code.parse().ok()).unwrap_or_default()
}

/// Every message whose id has this prefix, by the rest of its id.
pub fn family(language: Language, prefix: &str) -> impl Iterator<Item = (&'static str, String)> {
    let ids = ENGLISH.lines().filter_map(|line| line.split_once(" =")).map(|(id, _)| id);
    ids.filter_map(move |id| Some((id.strip_prefix(prefix)?, loader(language).get(id))))
}

pub fn of_family(language: Language, id: &str, arguments: HashMap<&str, FluentValue>) -> String {
    debug_assert!(loader(language).has(id), "there is no message {id}");
    loader(language).get_args_concrete(id, arguments)
}

pub fn loader(language: Language) -> &'static FluentLanguageLoader {
    static EN: LazyLock<FluentLanguageLoader> = LazyLock::new(|| Source(ENGLISH).load(Language::English));
    static JA: LazyLock<FluentLanguageLoader> = LazyLock::new(|| Source(JAPANESE).load(Language::Japanese));
    if language == Language::Japanese { &JA } else { &EN }
}

/// One language's messages.
struct Source(&'static str);

impl Source {
    fn load(self, language: Language) -> FluentLanguageLoader {
        let loader = FluentLanguageLoader::new("messages", language.to_string().parse().unwrap_or_default());
        loader.load_fallback_language(&self).expect("the tests load every language");
        // The marks that isolate text direction would break mentions and pasted moves.
        loader.set_use_isolating(false);
        loader
    }
}

impl I18nAssets for Source {
    fn get_files(&self, _: &str) -> Vec<Cow<'_, [u8]>> {
        vec![self.0.as_bytes().into()]
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String>> {
        Box::new(std::iter::empty())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_bundle::FluentResource;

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

    #[test]
    fn both_languages_have_the_same_messages_with_the_same_variables() {
        let english = messages(ENGLISH);
        let japanese = messages(JAPANESE);
        for id in english.keys().chain(japanese.keys()) {
            assert_eq!(english.get(id), japanese.get(id), "{id}");
        }
    }
}
