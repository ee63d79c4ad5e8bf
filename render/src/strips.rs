//! The strips above and below a whole board, which say what each side holds.

use sovereign_rules::{Color, Piece, Role, Side};

use crate::sprite::{Content, Emblem, Ground, Item, MARGIN, STRIP, Sprite, Tile};
use crate::theme::{ACCENT, army};
use crate::{Camp, Scene};

const GAP: u32 = 6;

/// Two sides have a strip each. Four have halves, clockwise as they sit, with the viewer's at the bottom left.
pub(crate) fn strips(scene: &Scene, width: u32, height: u32) -> Vec<Item> {
    let scheme = scene.view.theme.scheme();
    let is_shared = scene.camps.len() > 2;
    let below = height - STRIP;
    let half = width / 12 * 6;
    let mut items =
        Vec::from([0, below].map(|y| Item::Fill { x: 0, y, width, height: STRIP, color: scheme.strip }));
    for (side, camp) in Side::ALL.into_iter().zip(&scene.camps) {
        let quarter_turns =
            (4 + scene.home_of(side) as usize - scene.home_of(scene.view.bottom) as usize) % 4;
        let (x, y) = [(0, below), (0, 0), (half, 0), (half, below)][quarter_turns];
        let (x, width) = if is_shared { (x, if x == 0 { half } else { width - half }) } else { (0, width) };
        let highlight = if camp.is_winner {
            Some((army(Color::Yellow), Sprite::Trophy))
        } else {
            camp.is_to_move.then_some((ACCENT, Sprite::TurnMarker))
        };
        items.extend(highlight.map(|(color, _)| Item::Fill { x, y, width, height: STRIP, color }));
        let number = is_shared.then_some(Sprite::Number { number: side.number(), is_lit: camp.is_to_move });
        let mut left = x;
        for sprite in highlight.map(|(_, sign)| sign).into_iter().chain(number) {
            items.push(Item::Sprite { x: left as i32, y: y as i32, sprite });
            left += MARGIN;
        }
        let left = left.max(x + MARGIN);
        let tiles = tiles(scene, camp, Emblem::ALL[side as usize]);
        // More than fit lie over one another, like cards.
        let step = ((x + width - left - STRIP) / (tiles.len() as u32 - 1).max(1) / 6 * 6).min(STRIP + GAP);
        let places = (left as i32..).step_by(step as usize);
        items.extend(places.zip(tiles).map(|(x, tile)| Item::Sprite {
            x,
            y: y as i32,
            sprite: Sprite::Small(tile),
        }));
    }
    let divider = |y| Item::Fill { x: half - GAP, y, width: GAP, height: STRIP, color: scheme.frame };
    if is_shared {
        items.extend([0, below].map(divider));
    }
    items
}

/// The king, and then each piece that holds an army, on that army's color, in the order of the chains.
fn tiles(scene: &Scene, camp: &Camp, emblem: Emblem) -> Vec<Tile> {
    let ground = if camp.is_winner {
        Ground::Gold
    } else if camp.is_to_move {
        Ground::Lit
    } else {
        Ground::Strip
    };
    let lettered = scene.view.color_letters;
    let Some(owned) = camp.owned else { return vec![Tile { ground, content: Content::Gone, lettered }] };
    let king = Piece::new(owned, Role::King);
    let content = match scene.king_of(camp) {
        None => Content::LostKing(king, emblem),
        Some(_) if camp.is_in_check && scene.camps.len() > 2 => Content::CheckedKing(king, emblem),
        Some(_) => Content::Piece(king, Some(emblem)),
    };
    let mut tiles = vec![Tile { ground, content, lettered }];
    let mut holding = vec![owned];
    while let Some(army) = holding.pop() {
        for held in camp.controlled.iter().filter(|&held| held != owned) {
            let Some((_, holder)) = scene.board.holder(held).filter(|(_, holder)| holder.color == army)
            else {
                continue;
            };
            holding.push(held);
            tiles.push(Tile {
                ground: Ground::Colored(held),
                content: Content::Piece(holder, None),
                lettered,
            });
        }
    }
    tiles
}
