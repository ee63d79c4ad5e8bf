//! How the game's types are kept in columns.

use std::{fmt::Display, str::FromStr};

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Result, Row};
use sovereign_rules::{Act, Position, Record, Side};

use crate::{ChannelId, Terms, Thread, Venue};

struct Text<T>(T);

impl<T: FromStr<Err: Display>> FromSql for Text<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value
            .as_str()?
            .parse()
            .map(Self)
            .map_err(|error: T::Err| FromSqlError::Other(error.to_string().into()))
    }
}

/// An error for stored values that are each readable, but wrong.
pub(crate) fn invalid(cause: impl Display) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(
        usize::MAX,
        rusqlite::types::Type::Text,
        cause.to_string().into(),
    )
}

pub(crate) fn parsed<T: FromStr<Err: Display>>(row: &Row, column: &str) -> Result<T> {
    row.get(column).map(|Text(value)| value)
}

pub(crate) fn parsed_if_any<T: FromStr<Err: Display>>(row: &Row, column: &str) -> Result<Option<T>> {
    Ok(row.get::<_, Option<Text<T>>>(column)?.map(|Text(value)| value))
}

pub(crate) fn side(number: u8) -> Result<Side> {
    Side::from_number(number).ok_or_else(|| invalid(format_args!("there is no side {number}")))
}

/// For `#[serde(with)]`.
pub(crate) mod side_by_number {
    use serde::{Deserialize, Deserializer, Serializer, de};
    use sovereign_rules::Side;

    pub fn serialize<S: Serializer>(side: &Side, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(side.number())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Side, D::Error> {
        super::side(u8::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

pub(crate) fn venue(row: &Row) -> Result<Venue> {
    let is_private = row.get("in_private_thread")?;
    let thread =
        row.get::<_, Option<ChannelId>>("parent_channel")?.map(|parent| Thread { parent, is_private });
    Ok(Venue { guild: row.get("guild")?, channel: row.get("channel")?, thread })
}

pub(crate) fn terms(row: &Row) -> Result<Terms> {
    Ok(Terms {
        language: parsed(row, "language")?,
        clock: parsed(row, "clock")?,
        rated: row.get("rated")?,
        assist: row.get("assist")?,
    })
}

pub(crate) fn start(row: &Row) -> Result<Position> {
    Ok(parsed_if_any(row, "start_fen")?.unwrap_or_else(Position::start))
}

pub(crate) fn start_fen(record: &Record) -> Option<String> {
    (*record.start() != Position::start()).then(|| record.start().to_string())
}

pub(crate) fn acts(record: &Record) -> String {
    record.acts().iter().map(Act::to_string).collect::<Vec<_>>().join(" ")
}

/// The inverse of [`start_fen`] and [`acts`].
pub(crate) fn record(row: &Row) -> Result<Record> {
    let text: String = row.get("acts")?;
    let acts = text.split_whitespace().map(str::parse).collect::<std::result::Result<Vec<Act>, _>>();
    Record::replay(start(row)?, acts.map_err(invalid)?).map_err(invalid)
}
