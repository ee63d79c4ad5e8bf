//! Time controls and lengths of time, as people type them.

use std::time::Duration;

use sovereign_data::Clock;
use unicode_normalization::UnicodeNormalization;

use crate::service::refusal::Refusal;

const DAY: Duration = Duration::from_hours(24);
const SHORTEST_PER_MOVE: Duration = Duration::from_mins(10);
const LONGEST: Duration = DAY.saturating_mul(7);

/// Reads `none`, a time per move such as `1 day`, or a total plus an increment such as `30+20` or `3d+1d`.
pub fn read_clock(text: &str) -> Result<Clock, Refusal> {
    // A suggestion explains itself in brackets.
    let text = plain(text.split('(').next().unwrap_or_default());
    if ["none", "noclock", "off", "なし"].contains(&text.as_str()) {
        return Ok(Clock::None);
    }
    let clock = match text.split_once('+') {
        Some((minutes, seconds)) => total(minutes, seconds),
        None => whole_minutes(&text)
            .filter(|limit| (SHORTEST_PER_MOVE..=LONGEST).contains(limit))
            .map(Clock::PerMove),
    };
    clock.ok_or(Refusal::BadClock)
}

fn plain(text: &str) -> String {
    text.nfkc().filter(|c| !c.is_whitespace()).take(100).flat_map(char::to_lowercase).collect()
}

/// Reads a length such as `1h 30m`, in whole minutes. A bare number counts minutes.
pub fn read_length(text: &str) -> Option<Duration> {
    let text = plain(text);
    whole_minutes(&text).or_else(|| whole_minutes(&(text + "m"))).filter(|length| !length.is_zero())
}

/// Reads how long a vote is to last, such as `90s` or `1h`.
pub fn read_vote_length(text: &str) -> Option<Duration> {
    with_units(&plain(text)).filter(|length| (Duration::from_secs(30)..=3 * DAY).contains(length))
}

/// A bare total counts minutes, and a bare increment seconds.
fn total(initial: &str, increment: &str) -> Option<Clock> {
    let read = |text: &str, unit: u64| match text.parse::<u32>() {
        Ok(count) => Some(Duration::from_secs(u64::from(count) * unit)),
        Err(_) => with_units(text),
    };
    let initial = read(initial, 60).filter(|initial| initial.as_secs() % 60 == 0)?;
    let increment = read(increment, 1)?;
    (!initial.is_zero() && initial <= LONGEST && increment <= DAY)
        .then_some(Clock::Total { initial, increment })
}

/// Whether the players expect each other's moves within the day.
pub fn is_quick(clock: Clock) -> bool {
    clock != Clock::None && clock.initial() < DAY
}

/// Reads a delay such as `in 2 weeks`, which must name its units.
pub fn read_delay(text: &str) -> Option<Duration> {
    let text = plain(text);
    let length = match text.as_str() {
        "daily" | "day" | "毎日" => "1d",
        "weekly" | "week" | "毎週" => "1w",
        other => other.trim_start_matches("in").trim_end_matches('後').trim_end_matches("fromnow"),
    };
    whole_minutes(length)
}

fn whole_minutes(text: &str) -> Option<Duration> {
    with_units(text).map(|length| Duration::from_secs(length.as_secs().saturating_add(30) / 60 * 60))
}

fn with_units(text: &str) -> Option<Duration> {
    if text.is_empty() {
        return None;
    }
    let mut rest = text.trim_start_matches("1手").trim_end_matches("permove").trim_end_matches("/move");
    let mut seconds = 0.0;
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != '.')?);
        let (unit, after) = after.split_at(after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len()));
        let unit = match unit.trim_end_matches("and").trim_end_matches(',') {
            "s" | "sec" | "secs" | "second" | "seconds" | "秒" => 1.0,
            "m" | "min" | "mins" | "minute" | "minutes" | "分" => 60.0,
            "h" | "hr" | "hrs" | "hour" | "hours" | "時間" => 3_600.0,
            "d" | "day" | "days" | "日" => 86_400.0,
            "w" | "wk" | "wks" | "week" | "weeks" | "週" | "週間" => 604_800.0,
            _ => return None,
        };
        seconds += number.parse::<f64>().ok()? * unit;
        rest = after;
    }
    Duration::try_from_secs_f64(f64::round(seconds)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_are_read_as_typed_and_within_their_limits() {
        let accepted = [
            ("None", "-"),
            ("10m", "1/600"),
            ("1h 30min", "1/5400"),
            ("1.5 hours per move", "1/5400"),
            ("1手３日", "1/259200"),
            ("7 days", "1/604800"),
            ("30 ＋ 20", "1800+20"),
            ("1+0", "60+0"),
            ("3d+1d", "259200+86400"),
            ("1h + 30s", "3600+30"),
            ("1 week", "1/604800"),
        ];
        for (typed, stored) in accepted {
            assert_eq!(read_clock(typed).unwrap().to_string(), stored, "{typed}");
        }
        for typed in ["", "30", "9m", "8d", "0+5", "30+", "-5+3", "99999999999+1", "1e400d", "soon", "..m"] {
            assert!(read_clock(typed).is_err(), "{typed}");
        }
    }
}
