use std::{fmt, str::FromStr, time::Duration};

/// A game's time control. It prints and parses in seconds, as PGN's `TimeControl` tag does:
/// `-`, `1/600` or `1800+20`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clock {
    #[default]
    None,
    /// This long for every move.
    PerMove(Duration),
    /// A total for the game, which grows after each move.
    Total {
        /// What each player starts with.
        initial: Duration,
        /// What each move adds.
        increment: Duration,
    },
}

impl Clock {
    /// The time that a player has for their first move.
    pub fn initial(self) -> Duration {
        match self {
            Self::None => Duration::ZERO,
            Self::PerMove(initial) | Self::Total { initial, .. } => initial,
        }
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("-"),
            Self::PerMove(limit) => write!(f, "1/{}", limit.as_secs()),
            Self::Total { initial, increment } => write!(f, "{}+{}", initial.as_secs(), increment.as_secs()),
        }
    }
}

/// The text is not a stored time control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a time control")]
pub struct ParseClockError;

impl FromStr for Clock {
    type Err = ParseClockError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds =
            |text: &str| text.parse::<u32>().map(|n| Duration::from_secs(n.into())).or(Err(ParseClockError));
        match (text.strip_prefix("1/"), text.split_once('+')) {
            (Some(limit), _) => Ok(Self::PerMove(seconds(limit)?)),
            (_, Some((initial, increment))) => {
                Ok(Self::Total { initial: seconds(initial)?, increment: seconds(increment)? })
            }
            _ if text == "-" => Ok(Self::None),
            _ => Err(ParseClockError),
        }
    }
}
