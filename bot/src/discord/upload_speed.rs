//! Whether a board can be uploaded inside an interaction's three seconds.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use super::api_error::ApiError;

const SLOW: Duration = Duration::from_millis(1_500);
/// After a slow upload, it takes this many quick ones in a row before uploads count as quick again.
const QUICK_UPLOADS_NEEDED: u32 = 10;

/// How many quick uploads are still needed.
#[derive(Default)]
pub struct UploadSpeed(AtomicU32);

impl UploadSpeed {
    pub fn are_slow(&self) -> bool {
        self.0.load(Relaxed) > 0
    }

    /// Times an upload. A slow one is known as such before it ends, for the interactions that come meanwhile.
    pub async fn watch<T>(&self, upload: impl Future<Output = Result<T, ApiError>>) -> Result<T, ApiError> {
        let mut upload = std::pin::pin!(upload);
        if let Ok(result) = tokio::time::timeout(SLOW, &mut upload).await {
            self.0.fetch_update(Relaxed, Relaxed, |needed| needed.checked_sub(result.is_ok().into())).ok();
            return result;
        }
        if self.0.swap(QUICK_UPLOADS_NEEDED, Relaxed) == 0 {
            tracing::warn!("uploads are slow; answering first, and adding each board afterwards");
        }
        upload.await
    }
}
