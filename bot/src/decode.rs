//! Text files as people save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Reads any usual encoding, and makes every line end in `\n`.
pub fn text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    let (decoded, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // Old DOS tools end a file with Ctrl-Z.
    decoded.replace(['\u{feff}', '\u{1a}'], "").replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    fn utf16(text: &str) -> [Vec<u8>; 2] {
        [u16::to_le_bytes, u16::to_be_bytes].map(|unit| text.encode_utf16().flat_map(unit).collect())
    }

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let saved = "ナイトをg3へ\r\nb\r";
        let marked = "\u{feff}ナイトをg3へ\nb\n\u{1a}";
        let shift_jis = encoding_rs::SHIFT_JIS.encode(saved).0.into_owned();
        for bytes in [saved.into(), marked.into(), shift_jis].into_iter().chain(utf16(marked)) {
            assert_eq!(super::text(&bytes), "ナイトをg3へ\nb\n");
        }
    }
}
