//! How requests to Discord fail.

use std::time::Duration;

use serde_json::Value;
use sovereign_data::Obstacle;

use crate::service::DeliveryResult;

/// For a 429 that names no wait, or one that cannot be meant.
const USUAL_WAIT: Duration = Duration::from_secs(20);
const LONGEST_WAIT: Duration = Duration::from_hours(24);

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: isize = 10_003;
    pub const UNKNOWN_MEMBER: isize = 10_007;
    pub const UNKNOWN_MESSAGE: isize = 10_008;
    pub const UNKNOWN_USER: isize = 10_013;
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
        matches!(self, Self::Unsure(_) | Self::MustWait(_))
    }

    pub fn of_answer(status: u16, body: &Value) -> Self {
        match status {
            429 => {
                let asked = body["retry_after"]
                    .as_f64()
                    .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
                Self::MustWait(asked.filter(|&wait| wait <= LONGEST_WAIT).unwrap_or(USUAL_WAIT))
            }
            500.. => Self::Unsure(format!("Discord answered {status}")),
            _ => {
                let mut message = body["message"].as_str().unwrap_or_default().to_owned();
                name_faulty_fields(&body["errors"], "", &mut message);
                Self::Refused { status, code: body["code"].as_i64().unwrap_or(0) as isize, message }
            }
        }
    }
}

/// Discord nests its complaints as the request's own fields are nested.
fn name_faulty_fields(errors: &Value, path: &str, message: &mut String) {
    for (name, inner) in errors.as_object().into_iter().flatten() {
        for fault in inner.as_array().into_iter().flatten() {
            let [text, code] = ["message", "code"].map(|field| fault[field].as_str().unwrap_or_default());
            *message += &format!("; {}: {text} ({code})", path.trim_start_matches('.'));
        }
        name_faulty_fields(inner, &format!("{path}.{name}"), message);
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unsure(format!("{:#}", anyhow::Error::from(error.without_url())))
    }
}

impl From<ApiError> for DeliveryResult {
    fn from(failure: ApiError) -> Self {
        match failure {
            ApiError::Unsure(_) | ApiError::MustWait(_) => Self::Failed,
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
