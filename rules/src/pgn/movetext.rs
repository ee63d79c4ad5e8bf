//! Groups words into moves. A move may be one word or many ("knight to g3"), so the position
//! decides where each ends.

use super::comment::narrow;
use super::error::{MAX_TURNS, PgnError, PgnFault};
use super::scan::{Word, is_pass};
use crate::reading::named_act;
use crate::{Act, ActError, Forced, Game, Position, ReadError, Side, Square};

const MAX_WORDS_IN_MOVE: usize = 14;
const MAX_QUOTED_CHARS: usize = 60;

/// The acts that go on from a game, each with the index of its first word.
pub(super) fn read(game: Game, words: &[Word]) -> Result<Vec<(Act, usize)>, PgnError> {
    read_to_fault(game, words).map_err(|(error, _)| error)
}

/// The same. An error comes with the index of the word at which it lies, or of that move's number.
pub(super) fn read_to_fault(mut game: Game, words: &[Word]) -> Result<Vec<(Act, usize)>, (PgnError, usize)> {
    let mut acts = Vec::new();
    let mut moves = 0;
    let mut rest = skip_numbers(words);
    let first_label = words.first().and_then(label).unwrap_or(1);
    while let Some(first) = rest.first() {
        let at = words.len() - rest.len();
        let before = words[..at].last().filter(|word| is_number(word));
        let fail = |fault| (PgnError { line: first.line, fault }, at - usize::from(before.is_some()));
        let starts_again =
            before.into_iter().chain([first]).filter_map(label).any(|label| label <= first_label);
        if starts_again && moves >= 2 && game.position().turn() == Side::One {
            return Err(fail(PgnFault::SecondGame));
        }
        let position = game.position();
        let number = position.move_number();
        if is_pass(first.text) && position.forced().is_none() {
            return Err(fail(PgnFault::Pass(first.text.to_owned())));
        }
        // A list may leave out the turns that nobody chose.
        let unwritten = position.forced().map(|forced| (Act::Forced(forced), rest));
        let Some((act, after)) = next_act(position, rest).or(unwritten) else {
            let (text, reason) = blame(position, rest);
            let text = quoted(&text);
            return Err(fail(match game.outcome() {
                Some(_) => PgnFault::Act { number, text, reason: ActError::GameOver.into() },
                None => PgnFault::Move { number, text, reason: reason.into() },
            }));
        };
        game.act(act).map_err(|reason| {
            fail(PgnFault::Act { number, text: quoted(first.text), reason: reason.into() })
        })?;
        if game.turns() > MAX_TURNS {
            return Err(fail(PgnFault::TooLong));
        }
        acts.push((act, at));
        moves += u32::from(matches!(act, Act::Move(_)));
        rest = after;
    }
    Ok(acts)
}

fn skip_numbers<'w, 'a>(words: &'w [Word<'a>]) -> &'w [Word<'a>] {
    &words[words.iter().take_while(|word| is_number(word)).count()..]
}

/// `0-0` is none.
fn is_number(word: &Word) -> bool {
    let number = word.text.trim_matches(['$', '.', '…', ')', ':', '．']);
    number.chars().all(char::is_numeric) && number.chars().any(|digit| !matches!(digit, '0' | '０'))
}

/// The number in `12.` or `12.e4`.
pub(super) fn label(word: &Word) -> Option<u32> {
    let start: String = word.text.chars().take(8).map(narrow).collect();
    start.split_once(['.', ')'])?.0.parse().ok().filter(|&number| number > 0)
}

fn quoted(text: &str) -> String {
    text.chars().take(MAX_QUOTED_CHARS).collect()
}

fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.text).collect::<Vec<_>>().join(" ")
}

/// Each way that the words can begin with a legal act, the shortest first, and the words after it.
fn readings<'w, 'a>(
    position: &Position,
    words: &'w [Word<'a>],
) -> impl Iterator<Item = (Act, &'w [Word<'a>])> {
    (1..=words.len().min(MAX_WORDS_IN_MOVE))
        .filter_map(move |count| Some((read_act(position, &words[..count])?, skip_numbers(&words[count..]))))
}

fn read_act(position: &Position, words: &[Word]) -> Option<Act> {
    let text = joined(words);
    match (words.len(), named_act(&text)) {
        (1, _) if is_pass(&text) => Some(Act::Forced(Forced::Pass)),
        (2.., _) if words.iter().any(|word| is_pass(word.text)) => None,
        (1, Some(act)) | (2, Some(act @ Act::Leave(_))) => Some(act),
        // Stored records are canonical, and that is many times quicker to read.
        (1, None) if let Some(legal) = text.parse().ok().filter(|&played| position.check(played).is_ok()) => {
            Some(Act::Move(legal))
        }
        _ => position.read_move(&text).ok().map(Act::Move),
    }
}

/// The reading that ends with its line or at a comma. Failing that, the shortest that leaves a
/// readable rest: "defect" may be enough to name a move, but
/// then "navy" would be left over.
fn next_act<'w, 'a>(position: &Position, words: &'w [Word<'a>]) -> Option<(Act, &'w [Word<'a>])> {
    let leads_on = |&(act, after): &(Act, &[Word])| match act {
        Act::Move(_) if !after.is_empty() => position
            .after(act)
            .is_ok_and(|next| readings(&next, after).next().is_some() || next.forced().is_some()),
        _ => true,
    };
    let phrase = words
        .iter()
        .take(MAX_WORDS_IN_MOVE)
        .position(|word| word.is_last)
        .map_or(words.len(), |last| last + 1);
    let whole_phrase = if phrase <= MAX_WORDS_IN_MOVE { read_act(position, &words[..phrase]) } else { None };
    whole_phrase
        .map(|act| (act, skip_numbers(&words[phrase..])))
        .or_else(|| readings(position, words).find(leads_on))
        .or_else(|| readings(position, words).last())
}

/// The words that were probably meant as the next move, and why they are none.
fn blame(position: &Position, words: &[Word]) -> (String, ReadError) {
    let on_line = words.iter().take(MAX_WORDS_IN_MOVE).take_while(|word| word.line == words[0].line).count();
    let attempts = (1..=on_line).map(|count| joined(&words[..count])).filter_map(|text| {
        let names_origin =
            Square::read(&text).is_some_and(|square| position.pieces(position.turn()).contains(square));
        let reason = position.read_move(&text).err().filter(|reason| *reason != ReadError::Unreadable)?;
        Some((names_origin, text, reason))
    });
    let likeliest = attempts.min_by_key(|(names_origin, ..)| *names_origin);
    likeliest.map_or((words[0].text.to_owned(), ReadError::Unreadable), |(_, text, reason)| (text, reason))
}
