//! Why something was not done.

pub(super) mod bad_input;
mod club;
pub(super) mod illegal;
pub mod reasons;

#[cfg(test)]
mod tests {
    use sovereign_data::Language;
    use strum::{VariantArray, VariantNames};

    use crate::service::{ClubRefusal, Refusal};

    #[test]
    fn every_refusal_has_its_words_in_both_languages() {
        // These take their words from what they hold.
        let wrappers = ["move", "club"];
        for name in
            Refusal::VARIANTS.iter().chain(ClubRefusal::VARIANTS).filter(|name| !wrappers.contains(name))
        {
            for &language in Language::VARIANTS {
                assert!(crate::text::loader(language).has(name), "{name} in {language}");
            }
        }
    }
}
