use std::time::Duration;

use crate::service::Refusal;

const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(10);

/// An attachment's bytes.
pub async fn download(client: &reqwest::Client, url: &str, limit: usize) -> Result<Vec<u8>, Refusal> {
    let failed = |error: reqwest::Error| {
        tracing::warn!(error = %error.without_url(), "cannot download an attachment");
        Refusal::DownloadFailed
    };
    let mut response = client.get(url).timeout(DOWNLOAD_PATIENCE).send().await.map_err(failed)?;
    if !response.status().is_success() {
        return Err(Refusal::DownloadFailed);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(failed)? {
        bytes.extend_from_slice(&chunk);
        if bytes.len() > limit {
            return Err(Refusal::FileTooLarge);
        }
    }
    Ok(bytes)
}
