//! How requests to Discord fail.

use std::time::Duration;

use serde_json::Value;
use serenity::all::{DiscordJsonError, HttpError};
use sovereign_data::Obstacle;

use crate::service::DeliveryResult;

/// How long a request may take, the rate limiter's waits and retries included.
const PATIENCE: Duration = Duration::from_secs(20);

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: isize = 10_003;
    pub const UNKNOWN_MESSAGE: isize = 10_008;
    pub const MISSING_ACCESS: isize = 50_001;
    pub const CLOSED_DM: isize = 50_007;
    pub const MISSING_PERMISSIONS: isize = 50_013;
    pub const ARCHIVED_THREAD: isize = 50_083;
    pub const ENTRY_POINT_OMITTED: isize = 50_240;
    pub const NO_COMMON_SERVER: isize = 50_278;
    pub const THREAD_EXISTS: isize = 160_004;
    pub const LOCKED_THREAD: isize = 160_005;
    pub const TOO_MANY_THREADS: isize = 160_006;
    pub const AUTOMOD: isize = 200_000;
    pub const UPLOADS_LIMITED: isize = 400_001;
}

/// Holds no URL, since an interaction's URL holds its token.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ApiError {
    /// Discord did not do it. The message also names any faulty fields.
    #[error("Discord answered {status} (code {code}): {message}")]
    Refused { status: u16, code: isize, message: String },
    /// Discord did not do it, and has said how long to wait.
    #[error("Discord asks for a wait of {0:?}")]
    MustWait(Duration),
    /// Discord may or may not have done it.
    #[error("{0}")]
    Unsure(String),
}

impl ApiError {
    /// Whether the trouble is Discord's own, and not with the request.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Unsure(_) | Self::MustWait(_) | Self::Refused { status: 429, .. })
    }
}

impl From<ApiError> for DeliveryResult {
    fn from(failure: ApiError) -> Self {
        match failure {
            ApiError::Unsure(_) | ApiError::Refused { status: 429, .. } => Self::Failed,
            ApiError::MustWait(wait) => Self::MustWait(wait),
            ApiError::Refused { status, code, .. } => match code {
                code::TOO_MANY_THREADS => Self::NoRoom,
                code::UNKNOWN_CHANNEL | code::CLOSED_DM => Self::ChannelGone,
                code::UNKNOWN_MESSAGE => Self::MessageGone,
                code::NO_COMMON_SERVER => Self::Blocked(Obstacle::NoCommonServer),
                code::ARCHIVED_THREAD | code::LOCKED_THREAD => Self::Blocked(Obstacle::LockedThread),
                code::AUTOMOD => Self::Blocked(Obstacle::AutoMod),
                code::MISSING_ACCESS | code::MISSING_PERMISSIONS => Self::Blocked(Obstacle::Permissions),
                _ if status == 403 => Self::Blocked(Obstacle::Permissions),
                _ => Self::Rejected,
            },
        }
    }
}

pub async fn attempt<T>(request: impl Future<Output = serenity::Result<T>>) -> Result<T, ApiError> {
    attempt_within(PATIENCE, request).await
}

pub async fn attempt_within<T>(
    patience: Duration,
    request: impl Future<Output = serenity::Result<T>>,
) -> Result<T, ApiError> {
    let result = tokio::time::timeout(patience, request)
        .await
        .map_err(|_| ApiError::Unsure("no answer in time".into()))?;
    result.map_err(|error| match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            match response.status_code.as_u16() {
                status @ 500.. => ApiError::Unsure(format!("Discord answered {status}")),
                status => {
                    let DiscordJsonError { code, mut message, errors, .. } = response.error;
                    message.extend(
                        errors
                            .iter()
                            .map(|field| format!("; {}: {} ({})", field.path, field.message, field.code)),
                    );
                    ApiError::Refused { status, code, message }
                }
            }
        }
        serenity::Error::Http(HttpError::Request(error)) => {
            ApiError::Unsure(format!("{:#}", anyhow::Error::from(error.without_url())))
        }
        other => ApiError::Unsure(other.to_string()),
    })
}

/// Sends a request past serenity, whose limiter would sleep through a 429 and whose errors leave out how long to wait.
pub async fn attempt_directly(request: serenity::Result<reqwest::RequestBuilder>) -> Result<Value, ApiError> {
    let (status, body) = attempt(async {
        let response = request?.send().await?;
        Ok((response.status().as_u16(), response.bytes().await?))
    })
    .await?;
    let body: Value = serde_json::from_slice(&body).unwrap_or_default();
    let wait = body["retry_after"].as_f64().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    match status {
        200..300 => Ok(body),
        429 => Err(ApiError::MustWait(wait.unwrap_or(PATIENCE))),
        500.. => Err(ApiError::Unsure(format!("Discord answered {status}"))),
        _ => Err(ApiError::Refused {
            status,
            code: body["code"].as_i64().unwrap_or(0) as isize,
            message: body["message"].as_str().unwrap_or_default().to_owned(),
        }),
    }
}

/// Tries up to so many times, while the failure may pass.
pub async fn retry<T, F: Future<Output = Result<T, ApiError>>>(
    attempts: u32,
    request: impl Fn() -> F,
) -> Result<T, ApiError> {
    for attempt in 1..attempts {
        match request().await {
            Err(failure) if failure.may_pass() => tokio::time::sleep(backoff(attempt)).await,
            settled => return settled,
        }
    }
    request().await
}

/// The wait after this many failed attempts: it doubles from half a second, up to about an hour.
pub fn backoff(attempts: u32) -> Duration {
    Duration::from_millis(250 << attempts.min(14))
}
