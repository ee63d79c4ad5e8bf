
## Things

color-white = white
color-black = black
color-ash = ash
color-slate = slate
color-pink = pink
color-red = red
color-orange = orange
color-yellow = yellow
color-green = green
color-cyan = cyan
color-navy = navy
color-violet = violet
role-pawn = pawn
role-knight = knight
role-bishop = bishop
role-rook = rook
role-queen = queen
role-king = king
piece = { $color } { $role }
a-piece =
    { $color ->
        [ash] an
        [orange] an
       *[other] a
    } { $piece }
piece-on = the { $piece } on { $square }
list-separator = { ", " }
list-end = { $rest } and { $last }
computer = Computer (level { $level })
forgotten = Anonymous

## Moves in words. /move must read each of these back.

label-move = { $piece } { $from } to { $to }
label-capture = { $piece } { $from } takes { $victim } on { $to }
label-promotion = { $going }, becomes { $role }
label-castle = Castle, king to { $to }
label-defect = Defect to { $color }
label-defect-step = Defect to { $color }, king to { $to }

## Buttons

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-swap = Swap
button-move = Move
button-confirm = Confirm
button-cancel = Cancel
canceled = Canceled. Nothing has changed.

## Challenges

challenge-named = { $challenger } challenges { $opponent } to **Sovereign Chess**.
challenge-open = { $challenger } challenges anyone to **Sovereign Chess**.
challenge-first =
    { $first ->
        [me] { $challenger } moves first.
        [opponent] Whoever accepts moves first.
       *[random] Who moves first is decided by lot.
    }
challenge-lapses = -# The offer lapses { $when }. New to the game? See `/help`.
challenge-accepted = { $opponent } accepted { $challenger }'s challenge.
challenge-declined = { $opponent } declined { $challenger }'s challenge.
challenge-withdrawn = { $challenger } withdrew the challenge.

## The game as it goes

game-started = **The game is on.** Stand on a colored square to control that color's army, and checkmate the other king.
computer-terms = -# A game against the computer is unrated and has no clock. `/hint` and `/undo` are there to help.
no-reminders = -# I cannot post here on my own, so there will be no reminders. In a server, a moderator can add me and give me Send Messages.
game-elsewhere = The game is in { $channel }.
played = { $player } played `{ $turn }`.
played-capture = { $player } played `{ $turn }`, capturing { $victim }.
last-move = Last move: `{ $turn }`.
effect-coup =
    {"**"}Coup d'état:** the pawn { $tense ->
        [future] will be
       *[past] is
    } the new king, in place of the old one.
effect-overthrow =
    {"**"}Overthrow:** a new king, in { $color }, { $tense ->
        [future] will replace
       *[past] replaces
    } the old one.
effect-defection =
    {"**"}Defection:** the king { $tense ->
        [future] will be
       *[past] is now
    } { $color }.
effect-gained =
    { $player } { $tense ->
        [future] will gain
       *[past] gains
    } **{ $colors }**.
effect-taken =
    { $player } { $tense ->
        [future] will take
       *[past] takes
    } **{ $colors }** from { $from }.
effect-neutral =
    { $colors } { $tense ->
        [future] will turn
       *[past]
            { $count ->
                [1] turns
               *[other] turn
            }
    } **neutral**.
owns = { $player } owns { $owned }.
owns-and-controls = { $player } owns { $owned }, and controls { $controlled }.
check = **Check** from { $checkers }!
to-move = { $player } to move.
swap-offer = -# Answer as Black, or choose Swap to take over White with that move played and let your opponent answer it.
swapped = { $player } swapped and takes over White. { $other } answers as Black.
draw-claimable = -# Either player may claim a draw with `/draw`.
draw-offered = { $player } offers { $other } a draw. The offer stands until { $other } moves.
draw-declined = { $player } declined { $other }'s offer of a draw.
draw-answered = The offer of a draw was answered.
resign-question = Resign this game? { $other } will win.
resign-done = You resigned.

## Results

result-checkmate = **Checkmate!** { $winner } wins against { $loser }.
result-resignation = { $loser } resigned. **{ $winner } wins.**
result-timeout = { $loser } ran out of time. **{ $winner } wins.**
result-abandonment = { $loser } left the game. **{ $winner } wins.**
result-stalemate = **Stalemate:** { $winner } and { $loser } draw.
result-agreement = { $winner } and { $loser } agreed to a **draw**.
result-threefold-repetition = { $winner } and { $loser } **draw** by a claim: the position stands for the third time.
result-fivefold-repetition = { $winner } and { $loser } **draw**: the position stands for the fifth time.
result-fifty-moves = { $winner } and { $loser } **draw** by a claim: 50 moves each without a capture or pawn move.
result-seventy-five-moves = { $winner } and { $loser } **draw**: 75 moves each without a capture or pawn move.
result-bare-kings = { $winner } and { $loser } **draw**: only the kings are left.
result-aborted = The game between { $winner } and { $loser } was **aborted**, with no result.

## The board without its picture

alt-board = A Sovereign Chess board, seen from the { $color } king's side.
alt-last-move = The last move went from { $from } to { $to }.
alt-defection = In the last turn, the king on { $square } defected.
alt-side =
    The { $color } king is on { $king }{ $count ->
        [0] .
       *[other] , and its side controls { $controlled }.
    }
alt-to-move =
    { $color } is { $status ->
        [check] in check
        [checkmate] checkmated
        [stalemate] stalemated
       *[normal] to move
    }.
alt-text-board = Every piece and its square, as text.
text-army = { $color }: { $pieces }.
text-neutral-army = { $color }, neutral: { $pieces }.

## The picker

picker-army = Choose an army.
picker-piece = Choose a piece.
picker-files = Choose a part of the board.
picker-destination = Choose where it goes.
picker-color = Choose your king's new color.
picker-count =
    { $count } { $count ->
        [1] move
       *[other] moves
    }
picker-defect = Defect
picker-defect-detail = Change your king to a color that you control
picker-file-range = Files { $first } to { $last }
picker-verdict = This gives **{ $verdict }**.
picker-confirm = The board shows the position after the move. Press Confirm to play it.
picker-newer = The game has moved on since that message. This is the board now.
picker-played = Played.
brief-coup = coup d'état
brief-overthrow = overthrow
brief-capture = takes { $victim }
brief-gain = gains { $colors }
brief-loss = gives up { $colors }
brief-check = check
brief-checkmate = checkmate
brief-stalemate = stalemate

## The terminal

terminal-player = Player { $number }
terminal-help =
    Type a move: e2e4, Ng3, "knight to g3", "defect navy". Or type moves [square], rules [topic], board, swap,
    draw, undo, hint, resign, abort, help or quit. A number picks one of the choices shown in brackets.
    On the board, (wP) is side 1's white pawn, [bP] is side 2's black pawn, and rP is a neutral red pawn.
    A lone letter is that color's square, >< a closed square, :: the promotion zone, and <> a place to go.
    The center lines run between files h and i, and between ranks 8 and 9.
terminal-pick = Type the number of one of the choices, or a move.
terminal-topics = The topics are: { $topics }.

## Terms and time

challenge-terms =
    { $rated ->
        [true] Rated
       *[false] Unrated
    }. Clock: { $clock }.
challenge-thread = The game will open in a thread.
challenge-position = The game starts from this position, with the lit side to move.
clock-none = none
clock-minutes = { $count } minutes per move
clock-hours =
    { $count } { $count ->
        [1] hour
       *[other] hours
    } per move
clock-days =
    { $count } { $count ->
        [1] day
       *[other] days
    } per move
to-move-by = { $player } to move. Time runs out { $when }.
reminder = ⏰ { $player }, your time is running out.
nudge = { $player }, this game has been waiting for you for three days.
absence = { $player } has not moved for 14 days, so { $other } may claim the win or abort. After 30 days the game is aborted.
ratings-now = Ratings: { $changes }.
button-claim = Claim the win
button-abort = Abort
button-resign = Resign
button-rematch = Rematch

## Takebacks

takeback-asked =
    { $other }, may { $player } take back their last move{ $reply ->
        [true] , and your reply to it?
       *[false] ?
    }
takeback-declined = { $player } declined { $other }'s request for a takeback.
takeback-answered = The request for a takeback was answered.
taken-back = The game goes back to before { $player }'s last move.
