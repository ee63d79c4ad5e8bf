//! Dates and times as people type them.

use std::time::Duration;

use jiff::ZonedDateTime;
use jiff::civil::{Date, Time};
use jiff::fmt::strtime;
use jiff::tz::TimeZone;
use sovereign_data::Timestamp;
use unicode_normalization::UnicodeNormalization;

use super::time_control::read_delay;
use super::zones::{check_season, read_zone, zoned};
use crate::service::refusal::ClubRefusal;

const FURTHEST: Duration = Duration::from_hours(90 * 24);
const TIMES: [&str; 12] = [
    "%H:%M",
    "%I.%M%p",
    "%H:%M:%S%.f",
    "%I%p",
    "%I:%M%p",
    "%H時",
    "%H時%M分",
    "%p%I時",
    "%p%I時%M分",
    "%p%I:%M",
    "%Hh%M",
    "%Hh",
];
/// Japanese words, and what the formats have for them. They are replaced in this order.
const JAPANESE: [(&str, &str); 22] = [
    // People mean either noon or midnight by these, so they are left unreadable.
    ("午前12時", "?"),
    ("午後12時", "?"),
    ("夜12時", "?"),
    ("から", " "),
    ("の", " "),
    ("に", " "),
    ("時半", "時30分"),
    ("正午", " 12:00 "),
    ("午後0時", " 12時"),
    ("午前0時", " 0時"),
    ("午前", " 午前"),
    ("午後", " 午後"),
    ("夜", " 午後"),
    ("今 午後", "今日 午後"),
    ("日曜", "sunday "),
    ("月曜", "monday "),
    ("火曜", "tuesday "),
    ("水曜", "wednesday "),
    ("木曜", "thursday "),
    ("金曜", "friday "),
    ("土曜", "saturday "),
    ("day 日", "day "),
];
/// A text that two of these read as different days is refused. Commas are gone by then.
const DATES: [&str; 20] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%Y年%m月%d日",
    "%m月%d日",
    "%d.%m.%Y",
    "%d/%m/%Y",
    "%m/%d/%Y",
    "%d-%m-%Y",
    "%m-%d-%Y",
    "%d/%m",
    "%m/%d",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d %Y",
    "%B %d %Y",
    "%d %b",
    "%d %B",
    "%b %d",
    "%B %d",
];

/// Reads a delay such as `2h`, one of Discord's timestamps, or a time with any date and zone. It must be within 90 days.
pub fn read_start(text: &str, servers_zone: &TimeZone, now: Timestamp) -> Result<Timestamp, ClubRefusal> {
    let start = match discord_timestamp(text).or_else(|| Some(now + read_delay(text)?)) {
        Some(start) => start,
        None => read_moment(words(text), servers_zone, now)?,
    };
    if start > now && start.since(now) <= FURTHEST {
        Ok(start)
    } else {
        Err(ClubRefusal::StartOutOfRange(start))
    }
}

/// The first time after `now` that a zone's clocks show this hour.
pub fn next_at(hour: u8, zone: &TimeZone, now: Timestamp) -> Timestamp {
    let today = zoned(now, zone).date();
    let times = today.series(jiff::Span::new().days(1)).take(3);
    let mut times = times.filter_map(|day| moment(day, Time::new(hour as i8, 0, 0, 0).ok()?, zone));
    times.find(|&time| time > now).unwrap_or(now + Duration::from_hours(24))
}

fn discord_timestamp(text: &str) -> Option<Timestamp> {
    let inside = text.trim().strip_prefix("<t:")?.strip_suffix('>')?;
    Some(Timestamp(inside.split(':').next()?.parse::<i64>().ok()?.checked_mul(1_000)?))
}

/// Splits a text so that the date, the time and the zone share no word.
fn words(text: &str) -> Vec<String> {
    let text: String = text.nfkc().take(100).flat_map(char::to_lowercase).collect();
    let text: Vec<char> =
        JAPANESE.iter().fold(text, |text, (word, meaning)| text.replace(word, meaning)).chars().collect();
    let is_digit = |at: Option<usize>| at.and_then(|at| text.get(at)).is_some_and(char::is_ascii_digit);
    let mut spaced = String::new();
    for (at, &letter) in text.iter().enumerate() {
        let follows_time =
            is_digit(at.checked_sub(1)) && spaced.rsplit(' ').next().is_some_and(|word| word.contains(':'));
        match letter {
            ',' => spaced.push(' '),
            't' if is_digit(at.checked_sub(1)) && is_digit(Some(at + 1)) => spaced.push(' '),
            '日' if text.get(at + 1) != Some(&'本') => spaced.push_str("日 "),
            ':' | '.' | '0'..='9' => spaced.push(letter),
            _ if follows_time => spaced.extend([' ', letter]),
            _ => spaced.push(letter),
        }
    }
    let joined = spaced.replace("a.m.", "am").replace("p.m.", "pm").replace("noon", "12:00");
    let mut words: Vec<String> = Vec::new();
    for word in joined.split_whitespace().filter(|word| !["at", "on", "the", "of", "next"].contains(word)) {
        let day = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
        match words.last_mut() {
            Some(hour) if word == "am" || word == "pm" => hour.push_str(word),
            Some(half) if half == "午前" || half == "午後" => half.push_str(word),
            _ => words.push(day.filter(|day| day.parse::<u8>().is_ok()).unwrap_or(word).to_owned()),
        }
    }
    words.iter().map(|word| word.replace("午前", "am").replace("午後", "pm")).collect()
}

fn read_moment(
    mut words: Vec<String>,
    servers_zone: &TimeZone,
    now: Timestamp,
) -> Result<Timestamp, ClubRefusal> {
    let (zone, zone_as_typed) = take_zone(&mut words)?.unwrap_or((servers_zone.clone(), String::new()));
    let time = take_time(&mut words).ok_or(ClubRefusal::NoTimeOfDay)?;
    let mut readings = days(&words, &zoned(now, &zone), time);
    readings.sort();
    readings.dedup();
    match readings[..] {
        [day] => {
            let moment = moment(day, time, &zone).ok_or(ClubRefusal::BadStart)?;
            check_season(&zone_as_typed, moment)?;
            Ok(moment)
        }
        [one, other, ..] => Err(ClubRefusal::AmbiguousDate([one, other].map(|day| day.to_string()))),
        [] => Err(ClubRefusal::BadStart),
    }
}

/// A zone comes last, and may be several words, as in `UTC +9`.
fn take_zone(words: &mut Vec<String>) -> Result<Option<(TimeZone, String)>, ClubRefusal> {
    for start in 1..words.len() {
        let typed = words[start..].concat();
        match read_zone(&typed) {
            Err(ClubRefusal::UnknownZone) => {}
            found => {
                words.truncate(start);
                return Ok(Some((found?, typed)));
            }
        }
    }
    Ok(None)
}

fn take_time(words: &mut Vec<String>) -> Option<Time> {
    // After a date in digits, a bare number can only be the time.
    let is_bare = matches!(&words[..], [date, _] if date.parse::<Date>().is_ok());
    let formats = || TIMES.iter().chain(if is_bare { &["%H", "%H%M"][..] } else { &[] });
    let read = |word: &String| formats().find_map(|format| Time::strptime(format, word).ok());
    let (at, time) = words.iter().enumerate().find_map(|(at, word)| Some((at, read(word)?)))?;
    words.remove(at);
    Some(time)
}

/// The days that some words may mean. Whatever they leave out, such as the year, is the next that fits.
fn days(words: &[String], now: &ZonedDateTime, time: Time) -> Vec<Date> {
    let weekday_in =
        |word: &String| ["%A", "%a"].iter().find_map(|format| strtime::parse(format, word).ok()?.weekday());
    let weekday = words.first().and_then(weekday_in);
    let text = words[usize::from(weekday.is_some())..].join(" ");
    let next = |fits: &dyn Fn(Date) -> bool| {
        let mut coming = now.date().series(jiff::Span::new().days(1)).take(367);
        coming.find(|&day| day.to_datetime(time) > now.datetime() && fits(day))
    };
    let read = |format: &&str| {
        let parsed = strtime::parse(format, &text).ok()?;
        match parsed.year() {
            Some(1000..) => parsed.to_date().ok(),
            Some(_) => None,
            None => next(&|day| Some(day.month()) == parsed.month() && Some(day.day()) == parsed.day()),
        }
    };
    let mut days: Vec<_> = match text.as_str() {
        "" => next(&|day| weekday.is_none_or(|weekday| day.weekday() == weekday)).into_iter().collect(),
        "today" | "tonight" | "今日" => vec![now.date()],
        "tomorrow" | "明日" => now.date().tomorrow().into_iter().collect(),
        _ => DATES.iter().filter_map(read).collect(),
    };
    days.retain(|day| weekday.is_none_or(|weekday| day.weekday() == weekday));
    days
}

fn moment(day: Date, time: Time, zone: &TimeZone) -> Option<Timestamp> {
    zone.to_timestamp(day.to_datetime(time)).ok().map(|moment| Timestamp(moment.as_millisecond()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Timestamp {
        Timestamp(text.parse::<jiff::Timestamp>().unwrap().as_millisecond())
    }

    /// It is Monday, 31 December 2029.
    fn read(typed: &str, zone: &str) -> Result<Timestamp, ClubRefusal> {
        read_start(typed, &read_zone(zone).unwrap(), at("2029-12-31T20:00Z"))
    }

    #[test]
    fn one_moment_is_read_in_all_its_spellings() {
        let spellings = "<t:1893520800:F>|<t:1893520800>|2030/1/1 18:00|2030-01-01 6pm|2030-01-01 6:00 PM|\
            1 Jan 2030 18:00 UTC|Jan 1, 2030 6 p.m.|January 1st at 6pm|Tuesday, January 1, 2030 6:00 PM|tue 18:00|\
            tomorrow 6pm|Tue 6.00pm|18:00|6pm on the 1st of January|1.1.2030 18:00|1/1/2030 18:00|2030-01-01T18:00:00Z|\
            2030-01-01T18:00:00.000Z|2030-01-01 18|2030-01-01T19:00+01:00|2030-01-01 13:00 UTC-5|2030-01-01 13:00 -0500|\
            2030-01-01 23:30 GMT +5:30|2030-01-01 19:00 Europe/Berlin|2030-01-01 1pm america/new_york|tue 1pm New York|\
            2030-01-01 13:00 EST|2030-01-01 19:00 (CET)|2030年1月2日 3:00 JST|２０３０年１月２日３時 日本時間|1月1日18時00分|\
            明日 18:00|明日の18時|明日 午後6時|明日の午後 6時から|明日午後6:00|火曜日の18時|火曜18時00分に|1月1日の夜6時|tue 1pm ET|\
            10am PT|22h|in 21 hours and 60 min|２２時間後";
        for typed in spellings.split('|') {
            assert_eq!(read(typed, "UTC").ok(), Some(at("2030-01-01T18:00Z")), "{typed}");
        }
        assert_eq!(read("2 weeks", "UTC").unwrap(), at("2030-01-14T20:00Z"));
    }

    #[test]
    fn the_servers_zone_holds_unless_another_is_named() {
        assert_eq!(read("2030-01-02 3:00", "Asia/Tokyo").unwrap(), at("2030-01-01T18:00Z"));
        assert_eq!(read("2030-01-01 18:00 UTC", "Asia/Tokyo").unwrap(), at("2030-01-01T18:00Z"));
        assert_eq!(read("2030-03-31 12:00", "Europe/Berlin").unwrap(), at("2030-03-31T10:00Z"));
    }

    #[test]
    fn what_has_two_readings_is_refused_with_both() {
        let date = read("1/2/2030 18:00", "UTC");
        assert!(
            matches!(&date, Err(ClubRefusal::AmbiguousDate(both)) if both == &["2030-01-02", "2030-02-01"]),
            "{date:?}"
        );
        let zone = read("2030-01-01 18:00 CST", "UTC");
        assert!(
            matches!(zone, Err(ClubRefusal::AmbiguousZone(["America/Chicago", "Asia/Shanghai"]))),
            "{zone:?}"
        );
        assert_eq!(read("13/1/2030 18:00", "UTC").unwrap(), at("2030-01-13T18:00Z"));
    }

    #[test]
    fn an_abbreviation_of_the_other_season_is_refused_and_one_for_any_season_follows_it() {
        let in_july = |typed| read_start(typed, &TimeZone::UTC, at("2030-07-01T00:00Z"));
        for typed in ["Friday 6pm ET", "Friday 18:00 EDT"] {
            assert_eq!(in_july(typed).unwrap(), at("2030-07-05T22:00Z"));
        }
        assert!(matches!(in_july("18:00 EST"), Err(ClubRefusal::ZoneOutOfSeason("America/New_York", -5))));
        assert!(matches!(read("18:00 CEST", "UTC"), Err(ClubRefusal::ZoneOutOfSeason("Europe/Berlin", 2))));
        assert_eq!(read("明日の午後6時半", "Asia/Tokyo").unwrap(), at("2030-01-02T09:30Z"));
        assert_eq!(read("今夜8時", "Asia/Tokyo").unwrap(), at("2030-01-01T11:00Z"));
    }

    #[test]
    fn what_names_no_coming_moment_is_refused() {
        let texts = "|9|2030-01-02|2029-12-30 09:00|91d|2030-01-01 9:00z+1|ééééééé|2030-02-30 9:00|friday 2030-01-01 9:00|\
            2030-01-01 25:00|2030-01-01 9:00 Mars/Olympus|<t:9223372036854775807>|99999999999999999999w";
        texts.split('|').for_each(|typed| assert!(read(typed, "UTC").is_err(), "{typed}"));
    }

    #[test]
    fn a_daily_hour_follows_summer_time() {
        let berlin = read_zone("Europe/Berlin").unwrap();
        assert_eq!(next_at(9, &berlin, at("2030-03-30T07:59Z")), at("2030-03-30T08:00Z"));
        assert_eq!(next_at(9, &berlin, at("2030-03-30T08:00Z")), at("2030-03-31T07:00Z"));
    }
}
