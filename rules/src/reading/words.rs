//! The words that may appear in a typed move, in English and Japanese.

use crate::{Color, ColorSet, RegimeChange, Role, Wing};

/// What a word, a letter or a number in a typed move means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A file, a color or a role, in the case that it was typed in.
    Letter(char),
    Number(u32),
    Colors(ColorSet),
    Role(Role),
    Capture,
    Becomes,
    /// A promotion to king, which the word may call a coup or an overthrow.
    Crown(Option<RegimeChange>),
    Defect,
    Castle,
    /// `O-O` or `O-O-O`.
    Zeros(Wing),
    Wing(Wing),
}

const fn color(color: Color) -> Option<Token> {
    Some(Token::Colors(ColorSet::of(color)))
}

const fn either(one: Color, other: Color) -> Option<Token> {
    Some(Token::Colors(ColorSet::of(one).with(other)))
}

const fn role(role: Role) -> Option<Token> {
    Some(Token::Role(role))
}

/// Each meaning with its words, separated by `|`. A space stands for any punctuation, or none.
const VOCABULARY: &[(Option<Token>, &str)] = &[
    (color(Color::White), "white|白|白色|しろ|ホワイト"),
    (color(Color::Black), "black|黒|黒色|くろ|ブラック"),
    (
        color(Color::Ash),
        "ash|ash gray|ash grey|light gray|light grey|silver|灰色|灰|はいいろ|アッシュ|ライトグレー",
    ),
    (color(Color::Slate), "slate|slate gray|slate grey|dark gray|dark grey|charcoal|スレート|ダークグレー"),
    (color(Color::Pink), "pink|rose|magenta|ピンク|桃色|桃"),
    (color(Color::Red), "red|crimson|赤|赤色|あか|レッド"),
    (color(Color::Orange), "orange|オレンジ|オレンジ色|橙|橙色"),
    (color(Color::Yellow), "yellow|gold|黄|黄色|きいろ|イエロー"),
    (color(Color::Green), "green|緑|緑色|みどり|グリーン"),
    (color(Color::Cyan), "cyan|light blue|sky blue|aqua|teal|turquoise|シアン|水色|みずいろ"),
    (color(Color::Navy), "navy|navy blue|dark blue|ネイビー|紺|紺色"),
    (color(Color::Violet), "violet|purple|lavender|バイオレット|ヴァイオレット|紫|紫色|むらさき|パープル"),
    (either(Color::Ash, Color::Slate), "gray|grey|グレー"),
    (either(Color::Cyan, Color::Navy), "blue|青|青色|あお|ブルー"),
    (role(Role::Pawn), "pawn|ポーン|歩|♙|♟"),
    (role(Role::Knight), "knight|horse|night|ナイト|桂馬|♘|♞"),
    (role(Role::Bishop), "bishop|ビショップ|角|♗|♝"),
    (role(Role::Rook), "rook|tower|ルーク|飛車|♖|♜"),
    (role(Role::Queen), "queen|クイーン|クィーン|女王|♕|♛"),
    (role(Role::King), "king|キング|王|♔|♚"),
    (Some(Token::Crown(Some(RegimeChange::Coup))), "coup|coup d etat|coup d état|クーデター"),
    (Some(Token::Crown(Some(RegimeChange::Overthrow))), "overthrow|転覆"),
    (Some(Token::Crown(None)), "crown"),
    (Some(Token::Defect), "defect|defects|defection|亡命"),
    (Some(Token::Castle), "castle|castles|castling|キャスリング|キャッスリング"),
    (Some(Token::Zeros(Wing::Kingside)), "o o|0 0"),
    (Some(Token::Zeros(Wing::Queenside)), "o o o|0 0 0"),
    (Some(Token::Wing(Wing::Kingside)), "king side|short|キングサイド|ショート"),
    (Some(Token::Wing(Wing::Queenside)), "queen side|long|クイーンサイド|ロング"),
    (Some(Token::Capture), "takes|take|captures|capture|×|✕|✖|取"),
    (Some(Token::Becomes), "=|promote|promotes|promoting|promotion|becomes|プロモーション|昇格|成"),
    (None, "to|onto|into|from|at|the|my|and|then|with|move|moves|goes|play|plays|step|steps"),
    (None, "check|mate|checkmate|移動|動|進|行|駒|チェック|チェックメイト|メイト"),
];

/// Every word with its meaning; `None` for those that only join the others.
pub(super) fn all() -> impl Iterator<Item = (&'static str, Option<Token>)> {
    VOCABULARY.iter().flat_map(|&(meaning, words)| words.split('|').map(move |word| (word, meaning)))
}
