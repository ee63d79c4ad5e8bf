
## Moves that break a rule

illegal-empty-square = There is no piece on { $square }.
illegal-neutral-piece = The { $piece } on { $square } is neutral. To move it, first stand on one of the { $color } squares ({ $squares }).
illegal-opponent-piece = The { $piece } on { $square } is your opponent's: { $color } is theirs for now.
illegal-shape = A { $role } cannot go from { $from } to { $to }.
illegal-range = { $to } is { $distance } squares from { $from }, and a queen, rook or bishop goes at most eight.
illegal-blocked = The { $piece } on { $square } is in the way.
illegal-pawn-direction = A pawn must get closer to one of the brown center lines, and { $from } to { $to } does not.
illegal-double-step = A pawn steps twice only from the two outer rings, straight away from the nearest edge. { $from } to { $to } is not such a step.
illegal-nothing-to-capture = A pawn goes diagonally only to capture, and { $square } is empty.
illegal-own-target = The { $piece } on { $square } is on your side, so you cannot capture it.
illegal-neutral-target = The { $piece } on { $square } is neutral. Only pieces that your opponent owns or controls can be captured.
illegal-king-target = The step after a defection cannot capture the king on { $square }.
illegal-own-color = The { $piece } cannot stop on { $square }: no piece may end a move on a square of its own color.
illegal-twin-occupied = { $square } is closed while { $holder } stands on the other { $color } square, { $twin }.
illegal-promotion-needed = A pawn that reaches { $square } must become a queen, rook, bishop, knight or king.
illegal-no-promotion = Only a pawn that enters the boxed center, g7 to j10, promotes.
illegal-check = Your king would be in check on { $square }, from the { $piece } on { $from }.
illegal-already-owned = Your king is { $color } already.
illegal-opponent-color = Your opponent's king is { $color }, so that color can never be yours.
illegal-not-controlled = You can defect only to a color that you control. For { $color }, first stand on one of its squares ({ $squares }).
illegal-step-needed = Your king stands on { $color }, so it must step off as it defects.
illegal-no-step = A defecting king steps only if it stands on its new color, and yours is not on { $color }. Leave the square out.
illegal-no-safe-step = Your king would have to step off its { $color } square as it defects, and it has no safe step.
illegal-castling-right = You cannot castle that way: the king or that rook has moved, or the rook is gone.
illegal-castling-destination = The king castles to a square between itself and the rook, and { $square } is not one.
illegal-rook-not-controlled = You cannot castle with the { $piece } on { $square }, as you do not control { $color }.

## Text that names no single move

read-unreadable = I cannot read that as a move. Write it like `e2e4`, `Ng3` or `knight to g3`.
read-ambiguous = Several moves fit: { $moves }
read-wrong-piece = The piece on { $square } is { $piece }.
read-no-destination = The { $piece } on { $square } is yours. Add the square that it goes to, as in `e2e4`.
read-role-out-of-reach = No { $role } of yours can go to { $square }.
read-out-of-reach = No such piece of yours can go to { $square }.
read-nothing-controlled = You control no color to defect to. First stand on a colored square.
choose-move = Several moves fit. Which one do you mean?
choose-placeholder = Choose the move to play.
choose-step = Your king stands on { $color }, so it must step off as it defects. Choose the square: { $squares }.
unknown-color = I do not know that color. The colors are { $colors }.
unknown-square = There is no such square. Files run from a to p and ranks from 1 to 16, as in `e12`.

## The wrong time, place or person

no-game = There is no game here. Start one with `/challenge` or `/computer`.
game-over = That game is over.
stale = The game has moved on since that message, so nothing was done.
not-playing = You are not playing in this game. Start your own in another channel or a thread, with `/challenge`.
not-your-turn = It is not your turn: { $player } is to move.
no-swap = The swap is open only in answer to the very first move from the standard start.
unknown-button = That button no longer works. `/board` shows the game with fresh ones.
channel-busy = A game is being played here. Start yours in another channel. In a server's text channel, `thread:True` gives it a thread of its own.
self-challenge = You cannot challenge yourself. Name someone else, or leave the opponent out to challenge anyone.
bot-challenge = Other bots cannot play. Challenge a person, or try `/computer`.
too-many-challenges = You have { $limit } challenges waiting. Withdraw one first.
too-many-games = You have { $limit } live games. Finish one first; `/games` lists them.
challenge-gone = That challenge is no longer open: it was answered or withdrawn, or it lapsed.
not-invited = This challenge is for { $invited }. You can make your own with `/challenge`.
own-challenge = This is your own challenge. Someone else has to accept it.
open-to-others = This challenge is for anyone, so it stays open for others.
not-challenger = Only the challenger can withdraw a challenge.
too-late-to-abort = Both players have moved, so you cannot abort. Use `/draw` or `/resign`, or ask a member with Manage Messages.
already-offered = You have asked already, and your opponent has not answered yet.
own-offer = That offer is yours. Your opponent has to answer it.
no-offer = There is no such offer to answer. It may have lapsed with a move.
no-draw-claim = You can claim a draw only when the position stands for the third time, or after 50 moves each without a capture or pawn move.

## Trouble

internal = Something went wrong on my side. `/board` shows where the game stands.
storage-locked = My database is locked by another program, so nothing was changed. Please try again in a moment.
storage-full = My disk is full or cannot be written, so nothing was changed. Please tell whoever runs this bot.
storage-damaged = This game's record is damaged, and I cannot read it. `/abort` in its channel frees the channel for a new game.
damaged-aborted = The damaged game was aborted, and this channel is free for a new one.
cannot-attach = -# I cannot show the board here. A moderator can give me the Attach Files permission.
cannot-post = I cannot post about your game in { $channel }. A moderator can give me View Channel, Send Messages, Send Messages in Threads and Attach Files there. You can also end the game from `/games`.
cannot-post-locked = I cannot post about your game, because the thread { $channel } is locked. A moderator can unlock it. You can also end the game from `/games`.

## Terms, takebacks and records

bad-clock = I cannot use that clock. Write `none`, a time per move from `10 minutes` to `7 days`, or a total like `30+20`: minutes (up to 7 days) plus seconds a move (up to a day).
position-over = The game is already over in that position.
no-thread = I cannot open a thread here. That needs a server's text channel where I have Create Public Threads.
no-rematch = A rematch needs a finished game whose other player is still around. Use `/challenge`.
nothing-to-undo = You have no move to take back.
nothing-to-claim = You can claim the win only when your opponent has not moved for 14 days.
no-server = Ratings belong to servers, so use this in one.
no-such-game = There is no game with that number in this server or among your own. `/history` lists them.
file-too-large = That file is larger than { $limit } KB, far more than any game needs.
download-failed = I could not download that file from Discord. Please try again.
import-gone = That import is no longer kept. `/import` the file again.
too-often = You have asked for that several times in a row. Try again { $when }.
busy = Many people are waiting for such answers. Please try again in a minute.
bad-record = I cannot import that file. Line { $line }: { $cause }
record-move = move { $number }, { $text }. { $reason }
record-empty = there are no moves in it.
record-not-text = it is not plain text.
record-unclosed = a `{ $bracket }` is never closed.
record-after-end = The game was over before it.
record-second-game = something follows the end of the game. A file may hold only one.
record-too-long = the game has more than { $limit } turns.

## Positions

bad-fen = That position is not valid: { $cause }.
fen-rank-count = the board needs 16 ranks separated by slashes, not { $count }
fen-rank-length = rank { $rank } does not add up to 16 squares
fen-piece = the piece on { $square } is not a color letter and a piece letter, such as `wq`
fen-turn = the side to move must be 1 or 2
fen-color = side { $side }'s color must be one color letter, such as `w`
fen-castling = the castling rights must be letters from `CELNceln`, or `-`
fen-turns-played = the count of turns played must be a whole number
fen-extra-field = it has more than six fields
fen-shared-color = both sides own { $color }
fen-missing-king = there is no { $color } king
fen-twins = both { $color } squares are occupied
fen-extra-king = there is one king too many, on { $square }
fen-own-color = the piece on { $square } stands on its own color
fen-pawn-in-zone = the pawn on { $square } is in the promotion zone
fen-opposite-check = the side not to move is in check, from { $square }
fen-castling-right = castling with { $square } needs a rook there and that side's king at home

## The computer

no-computer-here = The computer cannot post its moves here. Play it in a DM with me, or in a server channel where I have Send Messages.
no-hints = Hints are only for games against the computer.
still-live = A game can be reviewed once it is over.
