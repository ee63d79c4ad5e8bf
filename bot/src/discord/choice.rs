//! Options with a fixed set of values. poise would number them; ours stay English words, and
//! only their display is localized.

use crate::service::{ClubSetting, DrawAction, Leaderboard, Odds, RulingKind};
use std::fmt::Display;

use poise::{SlashArgError, SlashArgument};
use serenity::all::{CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue};
use sovereign_data::{First, Format, Language, Orientation, Theme};
use strum::VariantArray;

use crate::view::RulePage;

pub struct Choice<T>(pub T);

/// An enum whose values are shown as the messages `choice-<family>-<value>`.
pub trait Family: Display + Copy + Send + Sync + 'static {
    const NAME: &'static str;
    const VALUES: &[Self];
}

macro_rules! families {
    ($($type:ty = $name:literal),* $(,)?) => {$(
        impl Family for $type {
            const NAME: &'static str = $name;
            const VALUES: &[Self] = Self::VARIANTS;
        }
    )*};
}

families!(
    First = "first",
    Language = "language",
    DrawAction = "draw",
    Orientation = "orientation",
    Theme = "theme",
    RulePage = "topic",
    Format = "format",
    ClubSetting = "off",
    RulingKind = "measure",
    Odds = "odds",
    Leaderboard = "variant",
    sovereign_engine::Theme = "puzzle"
);

pub fn chosen<T>(option: Option<Choice<T>>) -> Option<T> {
    option.map(|Choice(value)| value)
}

#[serenity::async_trait]
impl<T: Family> SlashArgument for Choice<T> {
    async fn extract(
        _: &Context,
        _: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let is_sent =
            |variant: &&T| matches!(value, ResolvedValue::String(text) if *text == variant.to_string());
        let found = T::VALUES.iter().find(is_sent).map(|&variant| Self(variant));
        found.ok_or(SlashArgError::new_command_structure_mismatch("expected one of the choices"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        T::VALUES.iter().fold(option.kind(CommandOptionType::String), |option, variant| {
            let id = format!("choice-{}-{variant}", T::NAME);
            option.add_string_choice_localized(
                t!(Language::English, &id),
                variant.to_string(),
                translations(&id),
            )
        })
    }
}

/// A message in each language but English, by Discord's name for the locale.
pub fn translations(id: &str) -> impl Iterator<Item = (String, String)> {
    let others = Language::VARIANTS.iter().filter(|&&language| language != Language::English);
    others.map(move |&language| (language.to_string(), t!(language, id)))
}
