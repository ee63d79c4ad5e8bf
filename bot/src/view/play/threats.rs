//! What the other sides could do next, from the rules alone.

use sovereign_data::Language;
use sovereign_render::Mark;
use sovereign_rules::{Bitboard, Color, Move, Piece, Position, Role, Side, Square, Turn, Variant};

use crate::view::commentary::Commentary;
use crate::view::words;

/// How many threats are put in words. The picture shows the rest.
const MOST_LINES: usize = 8;

/// The armies that depend on the piece on a square: the one that it holds, and all further down the chain.
fn armies_held(position: &Position, square: Square, side: Side) -> Vec<Color> {
    let board = position.board();
    let is_held = |color: &Color| position.controlled(side).contains(*color);
    let mut armies: Vec<_> = square.color().filter(is_held).into_iter().collect();
    let mut next = 0;
    while let Some(&army) = armies.get(next) {
        let links = board.by_color(army) & Bitboard::COLORED;
        let below: Vec<_> = links
            .into_iter()
            .filter_map(Square::color)
            .filter(|color| is_held(color) && !armies.contains(color))
            .collect();
        armies.extend(below);
        next += 1;
    }
    armies
}

/// From where to where the sides other than this one could move.
fn reach_against(position: &Position, side: Side) -> Vec<(Square, Square)> {
    position
        .order_of_play()
        .filter(|&other| other != side)
        .flat_map(|other| reach_of(position, other))
        .collect()
}

/// From where to where `side` could move, were it their turn. While one of two gives check it cannot be,
/// and then their own king's safety is left out.
fn reach_of(position: &Position, side: Side) -> Vec<(Square, Square)> {
    if let Some(theirs) = position.with_turn(side) {
        let mut reach: Vec<_> = theirs
            .legal_moves()
            .into_iter()
            .filter_map(|turn| Some((theirs.origin(turn), turn.destination()?)))
            .collect();
        reach.sort();
        reach.dedup();
        return reach;
    }
    let board = position.board();
    let from_each = board.pieces_on(position.pieces(side)).flat_map(|(from, piece)| {
        let empty =
            if piece.role == Role::Pawn { board.pawn_steps(from) } else { board.attacks(from, piece) };
        let targets = empty & !board.occupied() | board.attacks(from, piece) & position.enemies(side);
        (targets & !board.closed() & !piece.color.squares()).into_iter().map(move |to| (from, to))
    });
    from_each.collect()
}

/// A piece that could be captured next.
struct Attack {
    target: Square,
    piece: Piece,
    attackers: Bitboard,
    /// The pieces that could capture back. There are none unless every attacker could be captured back.
    defenders: Bitboard,
}

impl Attack {
    fn on(position: &Position, side: Side, target: Square, reach: &[(Square, Square)]) -> Option<Self> {
        let attackers: Bitboard =
            reach.iter().filter(|(_, to)| *to == target).map(|&(from, _)| from).collect();
        let piece = if attackers.is_empty() { return None } else { position.board().piece_at(target)? };
        let answers = attackers.into_iter().map(|from| recapturers(position, side, from, target));
        let defenders = answers.collect::<Option<Vec<_>>>().and_then(|answers| answers.first().copied());
        Some(Self { target, piece, attackers, defenders: defenders.unwrap_or(Bitboard::EMPTY) })
    }

    /// Whether the capture would cost more than capturing back would win.
    fn is_loss(&self, position: &Position) -> bool {
        let worth = |role| if role == Role::Bishop { Role::Knight } else { role };
        let mut attackers = position.board().pieces_on(self.attackers);
        self.defenders.is_empty()
            || attackers.any(|(_, attacker)| worth(attacker.role) < worth(self.piece.role))
    }

    fn draw_on(&self, drawn: &mut Commentary) {
        drawn.attacks.extend(self.attackers.into_iter().map(|attacker| (attacker, self.target)));
        drawn.marks.push((self.target, Mark::Danger));
    }

    fn line(&self, language: Language, position: &Position, side: Side) -> String {
        let attack = t!(
            language,
            "threat-attack",
            piece = words::piece(language, self.piece),
            square = self.target.to_string(),
            attackers = words::pieces_on(language, position, self.attackers),
            role = self.piece.role.name()
        );
        let held = armies_held(position, self.target, side);
        let defender = words::pieces_on(language, position, self.defenders.first().into_iter().collect());
        let consequence = match (self.defenders.is_empty(), self.is_loss(position)) {
            (true, _) if held.is_empty() => return attack,
            (true, _) => t!(language, "threat-army", colors = words::colors(language, held.into_iter())),
            (false, true) => t!(language, "threat-bad-trade", defender = defender),
            (false, false) => t!(language, "threat-defended", defender = defender),
        };
        format!("{attack} {consequence}")
    }
}

/// The pieces of `side` that could capture back after this capture. Returns `None` if none could.
fn recapturers(position: &Position, side: Side, from: Square, target: Square) -> Option<Bitboard> {
    let theirs = position.with_turn(position.controller(position.board().piece_at(from)?.color)?)?;
    let is_capture = |legal: &Move| theirs.origin(*legal) == from && legal.destination() == Some(target);
    let capture = Turn::new(&theirs, theirs.legal_moves().into_iter().find(is_capture)?).ok()?;
    let answers = reach_of(capture.after(), side).into_iter().filter(|&(_, to)| to == target);
    Some(answers.map(|(from, _)| from).collect())
        .filter(|found: &Bitboard| !found.is_empty() && capture.deposed().is_none())
}

/// The squares of the pieces that hold an army, from the one on its square up to one of an owned color.
pub fn chain(position: &Position, army: Color) -> Vec<Square> {
    let holder = |color: Color| {
        let is_controlled =
            position.controller(color).is_some_and(|side| position.controlled(side).contains(color));
        if is_controlled { position.board().holder(color) } else { None }
    };
    std::iter::successors(holder(army), |(_, piece)| holder(piece.color)).map(|(square, _)| square).collect()
}

/// Who moves an army, and through which pieces. `name` says who plays a side.
pub fn holding(
    language: Language,
    position: &Position,
    army: Color,
    name: impl Fn(Side) -> String,
) -> String {
    let color = words::color(language, army);
    let links = chain(position, army);
    let link =
        |square| position.board().piece_at(square).map(|piece| words::piece_on(language, piece, square));
    let through = links.iter().copied().filter_map(link).collect::<Vec<_>>().join(" ← ");
    words::capitalized(match position.controller(army).map(name) {
        None => {
            t!(language, "army-neutral", color = color, squares = words::squares(language, army.squares()))
        }
        Some(player) if links.is_empty() => t!(language, "army-owned", color = color, player = player),
        Some(player) => t!(language, "army-controlled", color = color, player = player, chain = through),
    })
}

pub fn threats(language: Language, position: &Position, side: Side) -> Commentary {
    let reach = reach_against(position, side);
    let mut drawn = Commentary::default();
    let mut own: Vec<_> = position.board().pieces_on(position.pieces(side)).collect();
    own.sort_by_key(|&(square, piece)| {
        std::cmp::Reverse((piece.role == Role::King, armies_held(position, square, side).len(), piece.role))
    });
    let attacks: Vec<_> =
        own.into_iter().filter_map(|(square, _)| Attack::on(position, side, square, &reach)).collect();
    for attack in &attacks {
        attack.draw_on(&mut drawn);
    }
    let mut lines = vec![t!(language, "threats-heading", count = attacks.len())];
    lines.extend(
        attacks.iter().take(MOST_LINES).map(|attack| format!("- {}", attack.line(language, position, side))),
    );

    let wins_an_army = |&&(from, to): &&(Square, Square)| {
        let mover = position.board().piece_at(from).and_then(|piece| position.controller(piece.color));
        let is_owned = |color| position.sides().any(|owner| position.owned(owner) == Some(color));
        to.color().is_some_and(|color| !is_owned(color) && position.controller(color) != mover)
    };
    let open: Bitboard = reach.iter().filter(wins_an_army).map(|&(_, to)| to).collect();
    drawn
        .marks
        .extend((open & !position.board().occupied()).into_iter().map(|square| (square, Mark::Danger)));
    let named = open.into_iter().filter_map(|square| {
        Some(t!(
            language,
            "threat-square",
            square = square.to_string(),
            color = words::color(language, square.color()?)
        ))
    });
    let squares = words::series(language, named);
    lines.push(match position.variant() {
        Variant::TwoPlayer => t!(language, "threats-squares", count = open.len(), squares = squares),
        Variant::Royale => t!(language, "royale-threats-squares", count = open.len(), squares = squares),
    });
    Commentary { text: words::lines(lines), ..drawn }
}

/// Who would attack the mover's own king; empty if nobody would.
pub fn risk(language: Language, turn: &Turn) -> String {
    let attackers = words::pieces_on(language, turn.after(), turn.after().checkers(turn.side()));
    if turn.is_risky() { t!(language, "risk", attackers = attackers) } else { String::new() }
}

/// Lines and arrows for what a turn leaves to be captured: the king, the piece that moved, and any that holds an army.
pub(in crate::view) fn warn(language: Language, turn: &Turn) -> Commentary {
    let mut drawn = Commentary::default();
    let after = turn.after();
    let side = turn.side();
    let reach = reach_against(after, side);
    let matters = |&square: &Square| {
        let has_moved = turn.squares().is_some_and(|(_, to)| to == square);
        Some(square) != after.king(side) && (has_moved || !armies_held(after, square, side).is_empty())
    };
    let mut lines = vec![risk(language, turn)];
    let attacks = after
        .pieces(side)
        .into_iter()
        .filter(matters)
        .filter_map(|square| Attack::on(after, side, square, &reach));
    for attack in attacks.take(MOST_LINES) {
        let line = attack.line(language, after, side);
        if attack.is_loss(after) {
            attack.draw_on(&mut drawn);
            lines.push(format!("⚠️ {line}"));
        } else {
            lines.push(format!("<small>{line}</small>"));
        }
    }
    let text = words::lines(lines);
    Commentary { text, ..drawn }
}
