//! Time zones as people name them.

use jiff::tz::{Offset, TimeZone};
use sovereign_data::Timestamp;
use unicode_normalization::UnicodeNormalization;

use crate::service::refusal::ClubRefusal;

/// The abbreviations that have one meaning in common use, with their hours from UTC and a place that uses them.
const ABBREVIATIONS: [(&str, i8, &str); 22] = [
    ("pst", -8, "America/Los_Angeles"),
    ("pdt", -7, "America/Los_Angeles"),
    ("mst", -7, "America/Denver"),
    ("mdt", -6, "America/Denver"),
    ("cdt", -5, "America/Chicago"),
    ("est", -5, "America/New_York"),
    ("edt", -4, "America/New_York"),
    ("brt", -3, "America/Sao_Paulo"),
    ("cet", 1, "Europe/Berlin"),
    ("cest", 2, "Europe/Berlin"),
    ("eet", 2, "Europe/Athens"),
    ("eest", 3, "Europe/Athens"),
    ("msk", 3, "Europe/Moscow"),
    ("sgt", 8, "Asia/Singapore"),
    ("hkt", 8, "Asia/Hong_Kong"),
    ("jst", 9, "Asia/Tokyo"),
    ("日本時間", 9, "Asia/Tokyo"),
    ("kst", 9, "Asia/Seoul"),
    ("aest", 10, "Australia/Sydney"),
    ("aedt", 11, "Australia/Sydney"),
    ("nzst", 12, "Pacific/Auckland"),
    ("nzdt", 13, "Pacific/Auckland"),
];

/// These name a place's time in any season.
const REGIONS: [(&str, &str); 4] = [
    ("pt", "America/Los_Angeles"),
    ("mt", "America/Denver"),
    ("ct", "America/Chicago"),
    ("et", "America/New_York"),
];
const AMBIGUOUS: [(&str, [&str; 2]); 4] = [
    ("cst", ["America/Chicago", "Asia/Shanghai"]),
    ("ist", ["Asia/Kolkata", "Europe/Dublin"]),
    ("bst", ["Europe/London", "Asia/Dhaka"]),
    ("ast", ["America/Halifax", "Asia/Riyadh"]),
];

/// Reads the zone of one moment: a name such as `Europe/Berlin` or `Berlin`, an abbreviation, or an offset such as `UTC+9`.
pub fn read_zone(text: &str) -> Result<TimeZone, ClubRefusal> {
    let text = plain(text);
    if let Some((_, readings)) = AMBIGUOUS.iter().find(|(name, _)| *name == text) {
        return Err(ClubRefusal::AmbiguousZone(*readings));
    }
    let text = REGIONS.iter().find(|(name, _)| *name == text).map_or(text, |&(_, place)| place.to_owned());
    let abbreviated = ABBREVIATIONS.iter().find(|(name, ..)| *name == text);
    let fixed = abbreviated.map(|&(_, hours, _)| Offset::constant(hours)).or_else(|| offset(&text));
    let of_city = || {
        let is_of_city = |name: &String| {
            name.rsplit_once('/').is_some_and(|(_, city)| city.replace('_', "").eq_ignore_ascii_case(&text))
        };
        TimeZone::get(&names_like("").find(is_of_city)?).ok()
    };
    fixed
        .map(TimeZone::fixed)
        .or_else(|| TimeZone::get(&text).ok())
        .or_else(of_city)
        .ok_or(ClubRefusal::UnknownZone)
}

/// People write `EST` in July and mean New York's time, which is then an hour off. So that has two readings.
pub fn check_season(zone_as_typed: &str, moment: Timestamp) -> Result<(), ClubRefusal> {
    let text = plain(zone_as_typed);
    match ABBREVIATIONS.iter().find(|(name, ..)| *name == text) {
        Some(&(_, hours, place)) if zoned(moment, &read_zone(place)?).offset() != Offset::constant(hours) => {
            Err(ClubRefusal::ZoneOutOfSeason(place, hours))
        }
        _ => Ok(()),
    }
}

/// Reads a server's zone, and returns the name to store. An abbreviation stands for its place, so that summer time follows.
pub fn name_of_server_zone(text: &str) -> Result<String, ClubRefusal> {
    let place = ABBREVIATIONS.iter().find(|(name, ..)| *name == plain(text)).map(|&(.., place)| place);
    let zone = read_zone(place.unwrap_or(text))?;
    let offset =
        || jiff::Timestamp::UNIX_EPOCH.to_zoned_datetime(zone.clone()).strftime("UTC%:z").to_string();
    Ok(zone.iana_name().map_or_else(offset, str::to_owned))
}

/// The names that hold what was typed.
pub fn names_like(typed: &str) -> impl Iterator<Item = String> {
    let typed = typed.trim().to_lowercase().replace(' ', "_");
    let names = jiff::tz::db().available().map(|name| name.to_string());
    names.filter(move |name| name.to_lowercase().contains(&typed) && !name.starts_with("Etc/"))
}

pub fn zoned(time: Timestamp, zone: &TimeZone) -> jiff::ZonedDateTime {
    jiff::Timestamp::from_millisecond(time.0).unwrap_or_default().to_zoned_datetime(zone.clone())
}

fn plain(text: &str) -> String {
    text.nfkc()
        .filter(|c| !c.is_whitespace() && !matches!(c, '(' | ')'))
        .flat_map(char::to_lowercase)
        .collect()
}

fn offset(text: &str) -> Option<Offset> {
    if ["utc", "gmt", "z"].contains(&text) {
        return Some(Offset::UTC);
    }
    let signed = text.trim_start_matches("utc").trim_start_matches("gmt").replace('−', "-");
    let (sign, digits) = signed.split_at_checked(1)?;
    // People leave out the zero in +9.
    let zero = if digits.split(':').next()?.len() == 1 { "0" } else { "" };
    let parsed = jiff::fmt::strtime::parse("%:::z", format!("{sign}{zero}{digits}"));
    parsed.or_else(|_| jiff::fmt::strtime::parse("%z", &signed)).ok()?.offset()
}
