//! The strips above and below a whole board, which say what each side holds, the move number and the result.

use sovereign_rules::{Piece, Placing, Role, Side};

use crate::art::fill_of;
use crate::sprite::{Content, Emblem, FIGURE, Ground, Item, MARGIN, NAME, STRIP, Sprite, Tile};
use crate::{Camp, Scene};

const GAP: u32 = 12;

/// Two sides have a strip each. Four have halves, clockwise as they sit, with the viewer's at the bottom left.
pub(crate) fn strips(scene: &Scene, width: u32, height: u32) -> Vec<Item> {
    let scheme = scene.view.theme.scheme();
    let is_shared = scene.camps.len() > 2;
    let below = height - STRIP;
    let half = width / 12 * 6;
    let mut items = Vec::new();
    for y in [0, below] {
        items.push(Item::Fill { x: 0, y, width, height: STRIP, color: scheme.strip });
    }
    let number = scene.move_number.map(|number| format!("{}.", number.min(9_999))).unwrap_or_default();
    let top_right = caption(&mut items, &number, width, 0);
    let bottom_right = caption(&mut items, score(scene), width, below);
    for (side, camp) in Side::ALL.into_iter().zip(&scene.camps) {
        let quarter_turns =
            (4 + scene.home_of(side) as usize - scene.home_of(scene.view.bottom) as usize) % 4;
        let (left, y, right) = match quarter_turns {
            0 => (0, below, if is_shared { half - 6 } else { bottom_right }),
            1 => (0, 0, half - 6),
            2 => (if is_shared { half } else { 0 }, 0, top_right),
            _ => (half, below, bottom_right),
        };
        items.push(Item::Fill {
            x: left,
            y,
            width: right - left,
            height: STRIP,
            color: fill_of(ground(camp), scheme),
        });
        let mut x = left;
        for sprite in head(scene, side) {
            items.push(Item::Sprite { x: x as i32, y: y as i32, sprite });
            x += sprite.size().0;
        }
        let x = x.max(left + MARGIN);
        for (offset, sprite) in holdings(scene, side, right - x) {
            items.push(Item::Sprite { x: (x + offset) as i32, y: y as i32, sprite });
        }
    }
    items
}

/// Writes at the right end of a strip. Returns where the room to its left ends.
fn caption(items: &mut Vec<Item>, text: &str, width: u32, y: u32) -> u32 {
    if text.is_empty() {
        return width;
    }
    let left = width - text.chars().count() as u32 * FIGURE - 6;
    for (x, figure) in (left..).step_by(FIGURE as usize).zip(text.chars()) {
        items.push(Item::Sprite { x: x as i32, y: y as i32, sprite: Sprite::Figure(figure, Ground::Strip) });
    }
    left - GAP
}

/// A game for two has a score. With four, each side's own sign tells its result.
fn score(scene: &Scene) -> &'static str {
    match scene.camps.iter().filter_map(|camp| camp.placing).collect::<Vec<_>>()[..] {
        [Placing::Win, _] => "1–0",
        [_, Placing::Win] => "0–1",
        [Placing::Tie, _] => "½–½",
        [_, _] => "0–0",
        _ => "",
    }
}

fn ground(camp: &Camp) -> Ground {
    if camp.is_winner() {
        Ground::Gold
    } else if camp.is_to_move {
        Ground::Lit
    } else {
        Ground::Strip
    }
}

/// The sign for being to move or for a result, and with four the side's number.
fn head(scene: &Scene, side: Side) -> impl Iterator<Item = Sprite> {
    let camp = &scene.camps[side as usize];
    let sign = match camp.placing {
        Some(Placing::Win) => Some(Sprite::Trophy),
        Some(Placing::Tie) => Some(Sprite::Figure('½', Ground::Strip)),
        Some(Placing::Loss | Placing::Left) => None,
        None => camp.is_to_move.then_some(Sprite::TurnMarker),
    };
    let number = Sprite::Number { number: side.number(), is_lit: camp.is_to_move };
    sign.into_iter().chain((scene.camps.len() > 2).then_some(number))
}

/// The king, and then each holder with its square's name, with how far from the left each goes. Where `room` is
/// short the holders are left out, and names that still do not fit lie over one another like cards.
fn holdings(scene: &Scene, side: Side, room: u32) -> Vec<(u32, Sprite)> {
    let camp = &scene.camps[side as usize];
    let tile = |ground, content| Sprite::Small(Tile { ground, content, lettered: scene.view.color_letters });
    let mut placed = vec![(0, tile(ground(camp), king(scene, side)))];
    let holders = scene.holders(camp);
    let start = STRIP + GAP;
    let share = (room - start) / (holders.len() as u32).max(1);
    let full = STRIP + NAME + GAP;
    let step = if share >= full {
        full
    } else {
        ((room - start - NAME) / (holders.len() as u32 - 1).max(1) / 6 * 6).min(NAME + 6)
    };
    for (place, (held, holder, square)) in (0..).zip(holders) {
        let mut x = start + place * step;
        if step == full {
            placed.push((
                x,
                tile(Ground::Colored(held), Content::Piece(holder, Some(Emblem::ALL[side as usize]))),
            ));
            x += STRIP;
        }
        placed.push((x, Sprite::Name(square)));
    }
    placed
}

fn king(scene: &Scene, side: Side) -> Content {
    let camp = &scene.camps[side as usize];
    let emblem = Emblem::ALL[side as usize];
    let Some(owned) = camp.owned else { return Content::Gone };
    let king = Piece::new(owned, Role::King);
    match scene.king_of(camp) {
        None => Content::LostKing(king, emblem),
        Some(_) if camp.is_in_check && scene.camps.len() > 2 => Content::CheckedKing(king, emblem),
        Some(_) => Content::Piece(king, Some(emblem)),
    }
}
