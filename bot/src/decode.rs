//! Text files as people save them.

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and makes every line end in `\n`.
/// Bytes of another encoding become U+FFFD, which does no harm in a name or a comment.
pub fn text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let decoded = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    // Old DOS tools end a file with Ctrl-Z.
    decoded.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], "")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        for text in ["a亡\r\nb\r", "\u{feff}a亡\nb\n"] {
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                assert_eq!(super::text(bytes), "a亡\nb\n");
            }
        }
    }
}
