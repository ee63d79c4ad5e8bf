//! A game as an animated GIF.

use std::borrow::Cow;

use sovereign_rules::{Placing, Record};

use crate::canvas::Canvas;
use crate::palette::UNUSED;
use crate::scale::Scale;
use crate::{Scene, View, layout};

/// Half size, which is still more than chat shows.
const SCALE: Scale = Scale(3);
const MAX_FRAMES: usize = 1_500;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 90;
const FINAL_DELAY: u16 = 500;

/// The whole game as a looping GIF, a frame a turn. To stay within `max_bytes`, a long game is
/// thinned to every second turn, every fourth, and so on; its first and last positions always show.
/// The last shows the `placings`, if the game has any.
pub fn animate(record: &Record, placings: &[Placing], view: View, max_bytes: usize) -> Vec<u8> {
    let turns = record.game().turns() as usize;
    let mut stride = turns.div_ceil(MAX_FRAMES).max(1);
    loop {
        let shown = record.turns().zip(1..).filter(|(_, number)| number % stride == 0 || *number == turns);
        let later = shown.map(|(turn, number)| (Scene::after(&turn), number));
        let scenes = std::iter::once((Scene::new(record.start()), 0))
            .chain(later)
            .map(|(scene, number)| if number == turns { scene.finished(placings) } else { scene });
        let budget = if stride >= turns { usize::MAX } else { max_bytes };
        match encode(scenes.map(|scene| draw(scene, view)), budget).expect("memory takes every write") {
            Some(bytes) => return bytes,
            None => stride *= 2,
        }
    }
}

/// A lit strip would change both ends of every frame, and so make each as large as the board.
fn draw(scene: Scene, view: View) -> Canvas {
    let page = layout::lay_out(&Scene { view, ..scene.at_rest() });
    Canvas::draw(&layout::Page { scale: SCALE, ..page }, view.theme)
}

/// `None` as soon as the GIF grows past `max_bytes`.
fn encode(
    canvases: impl Iterator<Item = Canvas>,
    max_bytes: usize,
) -> Result<Option<Vec<u8>>, gif::EncodingError> {
    let mut canvases = canvases.peekable();
    let Some(first) = canvases.peek() else { return Ok(None) };
    let mut encoder =
        gif::Encoder::new(Vec::new(), first.width as u16, first.height as u16, &first.palette.bytes())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = vec![UNUSED; first.indices.len()];
    while let Some(canvas) = canvases.next() {
        let delay = if canvases.peek().is_some() { FRAME_DELAY } else { FINAL_DELAY };
        encoder.write_frame(&gif::Frame { delay, ..changes(&shown, &canvas) })?;
        if encoder.get_ref().len() >= max_bytes {
            return Ok(None);
        }
        shown = canvas.indices;
    }
    encoder.into_inner().map(Some)
}

/// The smallest rectangle around what differs from `shown`, transparent where nothing does.
fn changes(shown: &[u8], canvas: &Canvas) -> gif::Frame<'static> {
    let rows = || shown.chunks_exact(canvas.width).zip(canvas.indices.chunks_exact(canvas.width));
    let mut left = canvas.width - 1;
    let mut right = 0;
    let mut top = canvas.height - 1;
    let mut bottom = 0;
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        (top, bottom) = (top.min(y), y);
        if old[..left] != new[..left] {
            left = old.iter().zip(new).position(|(old, new)| old != new).unwrap_or(left);
        }
        if old[right..] != new[right..] {
            right = old.iter().zip(new).rposition(|(old, new)| old != new).unwrap_or(right);
        }
    }
    let (width, height) = (right.saturating_sub(left) + 1, bottom.saturating_sub(top) + 1);
    let mut pixels = Vec::with_capacity(width * height);
    for (old, new) in rows().skip(top).take(height) {
        let pairs = old[left..][..width].iter().zip(&new[left..]);
        pixels.extend(pairs.map(|(&old, &new)| if old == new { UNUSED } else { new }));
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: width as u16,
        height: height as u16,
        buffer: Cow::Owned(pixels),
        transparent: Some(UNUSED),
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}

#[cfg(test)]
mod tests {
    use sovereign_rules::{Act, Position, Turn};

    use super::*;

    fn game(turns: usize) -> Record {
        let mut record = Record::new(Position::start());
        for turn in 0..turns {
            let position = record.game().position();
            let mut legal = position.legal_moves();
            legal.retain(|&next| !position.after(Act::Move(next)).unwrap().legal_moves().is_empty());
            legal.sort();
            record.push(Act::Move(legal[turn * 7919 % legal.len()])).unwrap();
        }
        record
    }

    /// What a viewer shows after each frame.
    fn play_back(bytes: &[u8]) -> Vec<Vec<u8>> {
        let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
        let width = usize::from(decoder.width());
        let mut screen = vec![UNUSED; width * usize::from(decoder.height())];
        let mut screens = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            for (at, &index) in frame.buffer.iter().enumerate().filter(|(_, index)| **index != UNUSED) {
                let (x, y) = (at % usize::from(frame.width), at / usize::from(frame.width));
                let pixel = &mut screen[(usize::from(frame.top) + y) * width + usize::from(frame.left) + x];
                assert_ne!(*pixel, index, "a frame holds only what changed");
                *pixel = index;
            }
            screens.push(screen.clone());
        }
        screens
    }

    fn drawn(turn: &Turn) -> Vec<u8> {
        draw(Scene::after(turn), View::default()).indices
    }

    #[test]
    fn three_hundred_turns_fit_ten_mebibytes_and_every_frame_shows_its_position() {
        let record = game(300);
        let screens = play_back(&animate(&record, &[], View::default(), 10 << 20));
        assert_eq!(screens.len(), 301);
        assert!(record.turns().zip(&screens[1..]).all(|(turn, screen)| drawn(&turn) == *screen));
    }

    #[test]
    fn a_game_too_long_for_its_budget_is_thinned_and_keeps_its_end() {
        let record = game(101);
        let budget = animate(&record, &[], View::default(), usize::MAX).len() * 2 / 3;
        let thinned = animate(&record, &[], View::default(), budget);
        let screens = play_back(&thinned);
        assert!(thinned.len() <= budget && (3..102).contains(&screens.len()));
        assert!(*screens.last().unwrap() == drawn(&record.turns().last().unwrap()));
    }
}
