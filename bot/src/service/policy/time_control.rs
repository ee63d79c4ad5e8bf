//! Time controls and times as people type them.

use std::time::Duration;

use sovereign_data::{Clock, Timestamp};
use unicode_normalization::UnicodeNormalization;

use crate::service::refusal::{ClubRefusal, Refusal};

const DAY: Duration = Duration::from_hours(24);
const SHORTEST_PER_MOVE: Duration = Duration::from_mins(10);
const LONGEST: Duration = DAY.saturating_mul(7);

/// Reads `none`, a time per move such as `1 day`, or minutes plus seconds such as `30+20`.
pub fn read_clock(text: &str) -> Result<Clock, Refusal> {
    // A suggestion explains itself in brackets.
    let text = plain(text.split('(').next().unwrap_or_default());
    if ["none", "noclock", "off", "なし"].contains(&text.as_str()) {
        return Ok(Clock::None);
    }
    let clock = match text.split_once('+') {
        Some((minutes, seconds)) => total(minutes, seconds),
        None => {
            per_move(&text).filter(|limit| (SHORTEST_PER_MOVE..=LONGEST).contains(limit)).map(Clock::PerMove)
        }
    };
    clock.ok_or(Refusal::BadClock)
}

fn plain(text: &str) -> String {
    text.nfkc().filter(|c| !c.is_whitespace()).take(100).flat_map(char::to_lowercase).collect()
}

/// Reads a length such as `1h 30m`, in whole minutes. A bare number counts minutes.
pub fn read_length(text: &str) -> Option<Duration> {
    let text = plain(text);
    per_move(&text).or_else(|| per_move(&(text + "m"))).filter(|length| !length.is_zero())
}

/// Reads a delay such as `2h`, or a date and time in UTC or with an offset.
pub fn read_start(text: &str, now: Timestamp) -> Result<Timestamp, ClubRefusal> {
    const FURTHEST: Duration = DAY.saturating_mul(90);
    let text = plain(text);
    let delayed = || Some(now + per_move(text.trim_start_matches("in").trim_end_matches('後'))?);
    let start = dated(&text).or_else(delayed).ok_or(ClubRefusal::BadStart)?;
    if start > now && start.since(now) <= FURTHEST {
        Ok(start)
    } else {
        Err(ClubRefusal::StartOutOfRange(start))
    }
}

fn dated(text: &str) -> Option<Timestamp> {
    let (date, rest) = text.split_at_checked("2000-01-01".len())?;
    let rest = rest.trim_start_matches(['t', ',']).replace("utc", "").replace("gmt", "");
    let (time, offset) =
        rest.trim_end_matches('z').split_at_checked(rest.find(['+', '-', 'z']).unwrap_or(rest.len()))?;
    // People leave out the zero in 9:00 and in +9.
    let padded = |number: &str| {
        if number.split(':').next().is_some_and(|hours| hours.len() == 1) {
            format!("0{number}")
        } else {
            number.to_owned()
        }
    };
    let offset =
        offset.split_at_checked(1).map_or("Z".to_owned(), |(sign, hours)| sign.to_owned() + &padded(hours));
    let whole = format!("{}T{}{offset}", date.replace('/', "-"), padded(time));
    Some(Timestamp(whole.parse::<jiff::Timestamp>().ok()?.as_millisecond()))
}

fn total(minutes: &str, seconds: &str) -> Option<Clock> {
    let initial = Duration::from_mins(minutes.parse::<u32>().ok()?.into());
    let increment = Duration::from_secs(seconds.parse::<u32>().ok()?.into());
    (!initial.is_zero() && initial <= LONGEST && increment <= DAY)
        .then_some(Clock::Total { initial, increment })
}

fn per_move(text: &str) -> Option<Duration> {
    let mut rest = text.trim_start_matches("1手").trim_end_matches("permove").trim_end_matches("/move");
    let mut seconds = 0.0;
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit() && c != '.')?);
        let (unit, after) = after.split_at(after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len()));
        let unit = match unit {
            "m" | "min" | "mins" | "minute" | "minutes" | "分" => 60.0,
            "h" | "hr" | "hrs" | "hour" | "hours" | "時間" => 3_600.0,
            "d" | "day" | "days" | "日" => 86_400.0,
            "w" | "week" | "週間" => 604_800.0,
            _ => return None,
        };
        seconds += number.parse::<f64>().ok()? * unit;
        rest = after;
    }
    Duration::try_from_secs_f64((seconds / 60.0).round() * 60.0).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn starts_are_read_as_delays_or_as_dates_with_their_offset() {
        let now = Timestamp("2030-05-01T00:00Z".parse::<jiff::Timestamp>().unwrap().as_millisecond());
        let dates = [
            "2030-05-01 09:00",
            "2030-05-01T09:00:00Z",
            "2030/05/01 9:00 UTC",
            "2030-05-01 18:00 +09:00",
            "2030-05-01 04:00 UTC-5",
        ];
        for typed in dates.into_iter().chain(["9h", "in 8 hours 60 min", "９時間後"]) {
            assert_eq!(read_start(typed, now).unwrap(), now + Duration::from_hours(9), "{typed}");
        }
        for typed in [
            "",
            "9",
            "18:00",
            "2030-05-02",
            "2030-05-01 09:00 EST",
            "2030-04-30 09:00",
            "91d",
            "2030-05-01 9:00z+1",
            "ééééééé",
        ] {
            assert!(read_start(typed, now).is_err(), "{typed}");
        }
    }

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
        ];
        for (typed, stored) in accepted {
            assert_eq!(read_clock(typed).unwrap().to_string(), stored, "{typed}");
        }
        for typed in ["", "30", "9m", "8d", "0+5", "30+", "-5+3", "99999999999+1", "1e400d", "soon", "..m"] {
            assert!(read_clock(typed).is_err(), "{typed}");
        }
    }
}
