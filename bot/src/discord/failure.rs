//! How requests to Discord fail.

use std::time::Duration;

use serenity::all::HttpError;

/// Also bounds the rate limiter's waits and retries, which the HTTP client's time-out does not.
const PATIENCE: Duration = Duration::from_secs(20);

/// Holds no URL, since an interaction's URL holds its token.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    /// Discord did not do it.
    #[error("Discord answered {status} (code {code}): {message}")]
    Refused { status: u16, code: isize, message: String },
    /// Discord may or may not have done it.
    #[error("{0}")]
    Unsure(String),
}

impl Failure {
    /// Whether the trouble is Discord's own, and not with the request.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Unsure(_) | Self::Refused { status: 429, .. })
    }
}

pub async fn attempt<T>(request: impl Future<Output = serenity::Result<T>>) -> Result<T, Failure> {
    attempt_within(PATIENCE, request).await
}

pub async fn attempt_within<T>(
    patience: Duration,
    request: impl Future<Output = serenity::Result<T>>,
) -> Result<T, Failure> {
    let result = tokio::time::timeout(patience, request)
        .await
        .map_err(|_| Failure::Unsure("no answer in time".into()))?;
    result.map_err(|error| match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            match response.status_code.as_u16() {
                status @ 500.. => Failure::Unsure(format!("Discord answered {status}")),
                status => {
                    Failure::Refused { status, code: response.error.code, message: response.error.message }
                }
            }
        }
        serenity::Error::Http(HttpError::Request(error)) => {
            Failure::Unsure(format!("{:#}", anyhow::Error::from(error.without_url())))
        }
        other => Failure::Unsure(other.to_string()),
    })
}

/// The wait after this many failed attempts: it doubles from half a second, up to about an hour.
pub fn backoff(attempts: u32) -> Duration {
    Duration::from_millis(250 << attempts.min(14))
}
