//! Time controls as people type them.

use std::time::Duration;

use sovereign_data::Clock;
use unicode_normalization::UnicodeNormalization;

use crate::service::refusal::Refusal;

const DAY: Duration = Duration::from_hours(24);
const SHORTEST_PER_MOVE: Duration = Duration::from_mins(10);
const LONGEST: Duration = DAY.saturating_mul(7);

/// Reads `none`, a time per move such as `1 day`, or minutes plus seconds such as `30+20`.
pub fn read_clock(text: &str) -> Result<Clock, Refusal> {
    let text: String =
        text.nfkc().filter(|c| !c.is_whitespace()).take(100).flat_map(char::to_lowercase).collect();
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
