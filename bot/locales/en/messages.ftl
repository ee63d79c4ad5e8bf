### The tags, such as <b> and <code>, are those of src/view/markup.rs.

## Choices

choice-first-me = me
choice-first-opponent = opponent
choice-first-random = random
choice-language-en = English
choice-language-ja = 日本語
choice-draw-offer = offer
choice-draw-accept = accept
choice-draw-decline = decline
choice-draw-claim = claim
choice-orientation-own = my own side
choice-orientation-fixed = always the side that starts as White
choice-theme-light = light
choice-theme-dark = dark
choice-topic-control = Control and chains
choice-topic-colored-squares = Colored squares
choice-topic-range = Range
choice-topic-pawns = Pawns
choice-topic-promotion = Promotion
choice-topic-regime-change = Regime change: a new king
choice-topic-castling = Castling
choice-topic-swap = The swap
choice-topic-winning = Winning
choice-topic-royale = Royale: four players
choice-topic-interregnum = Royale: losing a king
choice-topic-escape = Royale: escapes and the end
choice-variant-two-player = Two players
choice-variant-royale = Royale
choice-variant-ladder = Ladder
choice-variant-puzzles = Puzzles
choice-variant-everywhere = All servers
choice-puzzle-mate = Mates
choice-puzzle-army = Winning an army
choice-puzzle-chain = Cutting a chain
choice-puzzle-twins = Closed squares (twins)
choice-puzzle-promotion = Promotion and coup
choice-puzzle-defection = Defection
choice-format-round-robin = Round robin
choice-format-swiss = Swiss
choice-off-defaults = The defaults for games
choice-off-results = The results channel
choice-off-puzzle = The daily puzzle
choice-off-timezone = The time zone
choice-measure-award = Award a result
choice-measure-add-time = Add time
choice-measure-pause = Pause
choice-measure-resume = Resume
choice-measure-abort = Abort
choice-measure-void = Make it unrated
choice-odds-knight = Without a knight (worth almost nothing)
choice-odds-rook = Without a rook (worth little)
choice-odds-queen = Without the queen (about one rung of the ladder)
choice-odds-army = The other side starts with the navy army (half a rung to one)

## Descriptions of commands and their options: 100 characters at most

command-challenge = Challenge someone to Sovereign Chess
command-challenge-opponent = Who to play (default: anyone who accepts)
command-challenge-first = Who makes the first move (default: random)
command-challenge-language = The language of the game's public messages (default: yours)
command-move = Make a move
command-move-move = Such as e2e4, Ng3 or "knight to g3"
command-defect = Change your king to a color that you control
command-defect-color = Your king's new color
command-defect-to = Where the king steps, if it stands on that color
command-swap = Take over White instead of answering the first move
command-board = Show this channel's game
command-board-private = Show it only to you
command-board-flip = Show it to you from the other side
command-board-text = Show it to you as text, for a screen reader
command-resign = Resign the game
command-draw = Offer, accept, decline or claim a draw
command-draw-action = Default: claim a draw if you can, otherwise accept or offer one
command-abort = End the game with no winner and no change of ratings
command-help = How to start a game and make a move
command-learn = Learn the rules in ten short exercises, and then strategy
command-rules = The rules, in short pages with diagrams
command-rules-topic = Which page
command-moves = See where a piece can go
command-moves-square = The piece's square, such as f1 (default: show which pieces can move)
command-settings = Choose how you see the board
command-settings-orientation = Which side is at the bottom
command-settings-theme = The board's colors
command-settings-colorblind = Put each color's letter on its pieces and squares
command-settings-pings = Notify you when it is your turn
command-settings-confirm = Show a picked move and ask before playing it
command-challenge-clock = A time per move (10m to 7d), or minutes plus seconds a move (30+20). Default: none
command-challenge-rated = Whether the result changes ratings (default: yes)
command-challenge-thread = Play in a new thread
command-challenge-position = Start from this position, written as a FEN. The game is unrated
command-undo = Ask to take back your last move
command-games = List your live games
command-history = List finished games, and step through them
command-history-player = Whose games (default: yours)
command-stats = Show a player's record and rating
command-stats-player = Whose record (default: yours)
command-leaderboard = Show this server's ratings
command-export = Get a game as a text file
command-export-game = Its number in /history (default: this channel's latest game)
command-export-all = All of your games and studies, in one file
command-play-clock = Look for an opponent in any server at once, with this clock: 15+10, 1d, 3d…
command-club-anywhere = Whether members may play people in other servers (default: yes)
command-vote = Start a game that this server plays by voting
command-vote-opponent = A member who plays against the server (default: the computer)
command-vote-level = The computer's level. 1 to 5 are like rungs 2, 3, 4, 8 and 18 (default: 2)
command-vote-every = How long after its first ballot a vote closes, from 30s to 3d (default: 1h)
command-vote-anywhere = Play another server that asks for the same pace
command-import = Keep a game as a study: from a file, or with none by pasting it
command-import-file = An exported game, or a list of moves (default: a box to paste into)
command-analyze = Your studies: move for both sides, and ask the engine
command-import-game = Which game, of a file with several, counted from 1
command-replay = Get a game as an animated GIF
command-replay-game = Its number in /history (default: this channel's latest game)
command-forget = End your games and delete what is stored about you
command-computer = Play against the computer, unrated
command-ladder = Play the computer at your own strength, and climb by winning
command-computer-first = Who makes the first move (default: random)
command-computer-thread = Play in a new thread
command-computer-clock = A time per move (10m to 7d), or minutes plus seconds a move (30+20). Default: none
command-computer-position = Start from this position, written as a FEN
command-hint = See a good move, in a game against the computer
command-royale = Open a game for four, Sovereign Chess Royale, with friends or the computer
command-royale-clock = A time per move (10m to 7d), or minutes plus seconds a move (30+20). Default: none
command-royale-rated = Rated if four people play. True also rates three people who play with one computer
command-royale-thread = Play in a new thread
command-royale-language = The language of the game's public messages (default: yours)
command-leaderboard-variant = Which game (default: two players)
command-analyze-game = Its number in /history (default: this channel's latest game, or else the start)
command-analyze-position = A FEN to start from instead; "royale" is the start for four
command-puzzle = Solve a rated puzzle, privately
command-puzzle-theme = What it is about (default: any)
command-puzzle-daily = Your own puzzle of the day, which keeps your streak going
command-computer-level = 1 to 5, which are like the ladder's rungs 2, 3, 4, 8 and 18 (default: 3)
command-royale-level = The computer's level in empty seats. 1 to 5 are like rungs 2, 3, 4, 8 and 18 (default: 3)
command-tournament = Announce a tournament in this channel (needs Manage Events)
command-tournament-format = Round robin for 3 to 16 players, or Swiss for 4 to 256
command-tournament-name = What to call it
command-tournament-clock = Minutes plus seconds a move, or a time per move (10m to 7d). Default: 30+20
command-tournament-rounds = For a Swiss (default: one more than a knockout would need)
command-tournament-rated = Whether its games change ratings (default: yes)
command-tournament-starts = A delay such as 2h, or a time such as Friday 6pm or 2030-05-01 18:00, in the server's zone
command-tournament-every = Make it a league: a round robin that opens one round in each period, such as 7d
command-tournament-cycles = For a round robin: 2 plays each pair twice, with colors changed (default: 1)
command-standings = See how a tournament or a league stands, and whom you play next
command-club-timezone = For the starts of tournaments and the daily puzzle, such as Europe/Berlin (default: UTC)
command-arbiter-reason = Why. It is announced, and kept in the record
command-live = List this server's live games, and watch one
command-club = See or set this server's defaults, results channel and daily puzzle (needs Manage Server)
command-club-clock = The clock for challenges and lobbies that name none
command-club-language = The language of games, tournaments and the daily puzzle
command-club-rated = Whether games are rated unless they say otherwise
command-club-thread = Whether games open in threads unless they say otherwise
command-club-results = Post the result of every game between people here
command-club-hour = Post a daily puzzle at this hour, in the server's time zone
command-club-puzzles = Where to post the daily puzzle (default: this channel)
command-club-off = Unset something
command-arbiter = Rule on a game, as a moderator or its tournament's organizer
command-arbiter-action = What to do
command-arbiter-game = Its number in /live or /history (default: this channel's latest game)
command-arbiter-player = Who gets the win or the time (default: a draw, or time for all)
command-arbiter-time = How much time to add, such as 5m or 1d
command-conditional = Prepare replies: if they play this, I play that
command-conditional-moves = Their move, your reply, and so on: "e13 e5, e12 Ng3" (default: list your lines)
command-conditional-clear = Remove all your lines
command-givetime = Give your opponent more time on the clock
command-away = Stop your clocks in slow games while you are away
command-away-days = For how many days, of 30 a year. 0 ends your time away
command-block = Stop a member from challenging you, or list those you have blocked
command-block-member = Whom to block (default: show the list)
command-block-remove = Lift the block on that member
command-alerts = Get a ping when someone in this server is looking for a game
command-alerts-on = False stops the pings (default: True)
command-settings-challenges = Whether others may challenge you
command-challenge-odds = Give the other player a head start. The game is unrated
command-computer-odds = The computer gives you a head start
menu-Challenge = Challenge
menu-Analyze = Analyze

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
computer-on-rung = Computer (rung { $rung })
computer-of-four = Computer { $letter }
computer-of-four-in-full = Computer { $letter } (level { $level })
forgotten = Anonymous
you = you

## Moves in words. /move must read each of these back.

label-move = { $piece } { $from } to { $to }
label-capture = { $piece } { $from } takes { $victim } on { $to }
label-promotion = { $going }, becomes { $role }
label-castle = Castle, king to { $to }
label-defect = Defect to { $color }
label-defect-step = Defect to { $color }, king to { $to }
label-escape = The king escapes
label-pass = Pass
label-leave = { $side } leaves the game

## Buttons

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-swap = Swap
button-move = Move
button-threats = Threats
button-more = More
button-hint = Hint
button-undo = Undo
button-draw = Offer a draw
button-claim-draw = Claim a draw
button-moves = Moves so far
button-fen = Position as text
button-confirm = Confirm
button-cancel = Cancel
canceled = Canceled. Nothing has changed.

## Challenges

challenge-named = { $challenger } challenges { $opponent } to <b>Sovereign Chess</b>.
challenge-open = { $challenger } challenges anyone to <b>Sovereign Chess</b>.
challenge-first = { $player } moves first.
challenge-first-anyone = Whoever accepts moves first.
challenge-first-random = Who moves first is chosen at random.
challenge-lapses = <small>This offer expires { $when }. New to the game? See <code>/help</code>.</small>
challenge-accepted = { $opponent } accepted { $challenger }'s challenge.
challenge-declined = { $opponent } declined { $challenger }'s challenge.
challenge-withdrawn = { $challenger } withdrew the challenge.
challenge-removed = { $by }, a moderator, removed { $challenger }'s challenge.
lobby-removed = { $by } closed this lobby.
button-close-lobby = Close
lobby-rematch = { $players }: { $host } would like a rematch. Press Join to play.
seekers-ping =
    { $players }: { $host } has posted an open game in this channel.
    <small>You asked for these pings. <code>/alerts on:False</code> stops them.</small>
alerts =
    { $on ->
        [true] I will ping you when someone in this server posts a game that anyone may join, at most once in six hours. <code>/alerts on:False</code> stops it.
       *[false] I will no longer ping you about open games in this server.
    }
blocked = { $player } can no longer challenge you or join your open games. They are not told. Tournaments can still pair you. To undo this, use <code>/block</code> with <code>remove:True</code>.
unblocked = { $player } is not blocked, and can challenge you.
blocks =
    { $count ->
        [0] You have blocked nobody. Name a <code>member</code> to stop their challenges.
       *[other] <b>You have blocked:</b> { $players }. To lift a block, name the <code>member</code> and add <code>remove:True</code>.
    }
self-block = You cannot block yourself.
too-many-blocks = You can block { $limit } people. Lift a block first, or turn all challenges off in <code>/settings</code>.
too-many-posts = You have started { $limit } challenges or games in a row in this server, and can now start one a minute. Try again { $when }.
not-taking-challenges = { $player } is not taking challenges.
already-challenged =
    You have already challenged { $player }, here: { $link }
    Wait for their answer, or withdraw that challenge first.
challenged-too-often = Your last challenges to { $player } were not accepted, so please give them some time. You can challenge them again { $when }.
not-in-server = { $player } is not in this server, so they would not see a challenge here. Invite them first, or challenge them in a DM.
cannot-see-channel = { $player } cannot see this channel, so they would not see your challenge. Challenge them in a channel that you share.
not-host-or-moderator = Only { $host }, or a moderator with Manage Messages, can close this lobby.

## The game as it goes

game-started = <b>The game is on.</b> Stand on a colored square to control that color's army, and checkmate the other king.
no-reminders = <small>I cannot post here on my own, so I try to send reminders by DM. To let me post, a moderator can add me to this server and give me View Channel and Send Messages.</small>
no-reminders-thread = <small>I cannot post in this private thread on my own, so I try to send reminders by DM. Mention me here to add me to it.</small>
no-reminders-dm = <small>I cannot write in this conversation on my own. If a move is late, I try to remind its player by DM.</small>
game-elsewhere = The game is in { $channel }.
played = { $player }: { $told }
told-late = <small>I could not post this when it happened:</small>
last-move = Last move: { $told }
effect-coup =
    <b>Coup d'état:</b> the pawn { $tense ->
        [future] will be
       *[past] is
    } the new king, in place of the old one.
effect-overthrow =
    <b>Overthrow:</b> a new king, in { $color }, { $tense ->
        [future] will replace
       *[past] replaces
    } the old one.
effect-defection =
    <b>Defection:</b> the king { $tense ->
        [future] will be
       *[past] is now
    } { $color }.
effect-gained =
    { $player } { $tense ->
        [future] will gain control of
        [own] gain control of
       *[past] gains control of
    } <b>{ $colors }</b>.
effect-taken =
    { $player } { $tense ->
        [future] will take
        [own] take
       *[past] takes
    } <b>{ $colors }</b> from { $from }.
effect-neutral =
    { $colors } { $tense ->
        [future] will turn
       *[past]
            { $count ->
                [1] turns
               *[other] turn
            }
    } <b>neutral</b>: nobody can move those pieces.
owns =
    { $player } { $you ->
        [true] own
       *[false] owns
    } { $owned }.
check = <b>Check</b> from { $checkers }!
mate = The mate is given by { $checkers }.
to-move = { $player } to move.
your-move = It is your move.
time-runs-out = Time runs out { $when }.
swap-offer = <small>The second player now chooses: move as Black, or press Swap to take over White, with that first move already played.</small>
swapped = { $player } <b>swapped</b> and takes over White. { $other } now has Black, and answers.
swap-meaning = <small>After the very first move, the second player may take that side instead of answering. It keeps the first move fair, and comes only once.</small>
draw-claimable = <small>Either player may claim a draw with <code>/draw</code>.</small>
draw-offered = { $player } offers { $other } a draw. The offer stands until { $other } moves.
draw-declined = { $player } declined { $other }'s offer of a draw.
resign-question = Resign this game? { $other } will win.
resign-ladder-question = Resign this game? It counts as a loss, so you go down the ladder.
resign-done = You resigned.
abort-question = Abort the game between { $players }? It ends with no result, and the channel is told that you did it.
abort-done = You aborted the game.
more = Game <code>#{ $id }</code>. What would you like to do?
more-done = Done.
moves-so-far = <b>The moves so far</b>
moves-so-far-latest = <b>The latest moves.</b> <code>/export</code> has them all.
moves-so-far-none = Nobody has moved yet.
game-waiting = Another game is waiting for your move, against { $other }: { $link }

## What is left of old messages

closed-challenge =
    { $settlement ->
        [accepted] The challenge was accepted.
       *[lapsed] The challenge has expired or was called off.
    }
closed-draw =
    { $settlement ->
        [accepted] The offer of a draw was accepted.
        [declined] The offer of a draw was declined.
       *[lapsed] The offer of a draw has lapsed.
    }
closed-takeback =
    { $settlement ->
        [accepted] The request for a takeback was accepted.
        [declined] The request for a takeback was declined.
       *[lapsed] The request for a takeback has lapsed.
    }

## Threats

threats-heading =
    { $count ->
        [0] <b>None of your pieces is attacked.</b>
        [1] <b>One of your pieces is attacked:</b>
       *[other] <b>{ $count } of your pieces are attacked:</b>
    }
threat-attack =
    Your { $piece } on { $square } { $role ->
        [king] is in check from
       *[other] can be captured by
    } { $attackers }.
threat-army = <b>You would lose control of { $colors } with it.</b>
threat-defended = It is defended: { $defender } could capture back.
threat-bad-trade = You could capture back with { $defender }, but would lose the more valuable piece.
threat-square = { $square } (the { $color } army)
threats-squares =
    { $count ->
        [0] Your opponent can win no army with their next move.
       *[other] <b>Your opponent could win an army next, by moving to:</b> { $squares }.
    }

## Results

result-checkmate =
    <b>Checkmate!</b> { $you ->
        [true] You win
       *[false] { $winner } wins
    } against { $loser }.
result-resignation =
    { $loser } resigned. <b>{ $you ->
        [true] You win
       *[false] { $winner } wins
    }.</b>
result-timeout =
    { $loser } ran out of time. <b>{ $you ->
        [true] You win
       *[false] { $winner } wins
    }.</b>
result-abandonment =
    { $loser } left the game. <b>{ $you ->
        [true] You win
       *[false] { $winner } wins
    }.</b>
result-stalemate = <b>Stalemate:</b> { $winner } and { $loser } draw.
result-agreement = { $winner } and { $loser } agreed to a <b>draw</b>.
result-threefold-repetition = { $winner } and { $loser } <b>draw</b> by a claim: the same position has come up for the third time.
result-fivefold-repetition = { $winner } and { $loser } <b>draw</b>: the same position has come up for the fifth time.
result-fifty-moves = { $winner } and { $loser } <b>draw</b> by a claim: 50 moves each without a capture or pawn move.
result-seventy-five-moves = { $winner } and { $loser } <b>draw</b>: 75 moves each without a capture or pawn move.
result-bare-kings = { $winner } and { $loser } <b>draw</b>: only the kings are left.
result-aborted = The game between { $winner } and { $loser } was <b>aborted</b>, with no result.
result-aborted-by = { $by } <b>aborted</b> the game between { $one } and { $other }, with no result.
result-awarded = The arbiter has awarded the <b>win</b> to { $winner }, against { $loser }.
result-awarded-draw = The arbiter has awarded a <b>draw</b> to { $one } and { $other }.

## The board without its picture

alt-board = A Sovereign Chess board, seen from the { $color } king's side.
alt-last-move = The last move went from { $from } to { $to }.
alt-suggestion = An arrow points from { $from } to { $to }.
alt-defection = In the last turn, the king on { $square } defected.
alt-side =
    The { $color } king is on { $king }{ $count ->
        [0] .
       *[other] , and its side controls { $controlled }.
    }
alt-to-move =
    { $color } is { $checked ->
        [true] in check
       *[false] to move
    }.
alt-text-board = Every piece and its square, as text.
text-army = { $color }: { $pieces }.
text-neutral-army = { $color }, neutral: { $pieces }.

## The picker

picker-destination = <b>Choose where</b> { $piece } goes.
picker-color = <b>Choose your king's new color.</b> You will own that army, and no longer your present one.
picker-defect = Defect: take another army as your own…
picker-rest = Others…
picker-role = <b>Choose what the pawn becomes.</b>
picker-back = Back
picker-piece = <b>Choose a piece,</b> or one of the moves.
picker-pawns = { $color } pawns…
picker-army = { $color } army…
button-type = Type a move
form-move = Your move
button-replay = Replay
brief-move = { $color } { $text }
brief-castle = ♔ castles { $to }
line-separator = {", "}
notation-key = <small>Each move shows its army, its piece and its squares. × is a capture, + a check, and = a change to a new piece or color.</small>
holding = { $color } ({ $holder } on { $square })
moves-holdings = <small>Controlled: { $chains }.</small>
owns-and-controls = { $player } { $you ->
        [true] own { $owned }, and control
       *[false] owns { $owned }, and controls
    } { $controlled }.
setting-orientation = At the bottom: { $value ->
        [fixed] always White
        [own] always my side
       *[auto] as on the public board
    }
choice-orientation-auto = As on the public board
no-assist = This game is played without assistance, so it has no Threats.
no-assist-terms = No assistance: Threats and the picker's warnings are off for everyone.
command-challenge-assist = False turns off Threats and the picker's warnings for both players
command-club-assist = Whether games between people have Threats and the picker's warnings, unless they say otherwise
computer-terms = <small>A game against the computer is unrated. Press Move to play. The More button has hints and Undo.</small>
computer-by-edits = <small>I cannot post here on my own, so I edit the computer's moves into the board. If one does not show, press Move.</small>
moves-by-buttons = <small>In a puzzle, a lesson or an analysis, press its <b>Type a move</b> button.</small>
no-game = There is no game here yet. <code>/play</code> starts one, and leads to those that you have elsewhere.
command-play = Your games, and every way to start one
panel = <h2>Sovereign Chess</h2>{ $waiting ->
        [0] {""}
        [1] {"\u000A"}One game is waiting for you.
       *[other] {"\u000A"}{ $waiting } games are waiting for you.
    }
panel-start = { $has_games ->
        [true] Or start something new.
       *[false] Stand on a colored square to win that color's army, and checkmate the other king. If you are new, start with the lesson.
    }
panel-friend = Challenge a friend…
button-move-against = Move: { $other }
button-other-games = Other games ({ $count })
button-ladder-rung = Ladder: the computer at rung { $rung }
button-game-for-four = A game for four
button-a-puzzle = A puzzle
picker-waiting = Played. Your next choices appear here once the computer has moved.
picker-verdict = This gives <b>{ $verdict }</b>.
picker-confirm = The board shows the position after the move. Nothing counts until you press Confirm.
picker-newer = The game has moved on since that message. This is the board now.
picker-played = Played.
brief-coup = a new king replaces yours (coup d'état)
brief-overthrow = a king of this color replaces yours (overthrow)
brief-capture = takes { $victim }
brief-gain = wins the { $colors } army
brief-loss = gives up the { $colors } army
brief-check = check
brief-checkmate = checkmate
brief-stalemate = stalemate

## The terminal

terminal-player = Player { $number }
terminal-help =
    Type a move: e2e4, Ng3, "knight to g3", "defect navy". Or type moves [square], rules [topic], board, flip, threats,
    history, fen, save FILE, swap, draw, undo, hint, resign, abort, help or quit.
    A number picks one of the choices shown in brackets.
    On the board, (wP) is side 1's white pawn, [bP] is side 2's black pawn, and rP is a neutral red pawn.
    With four players, { "{" }sP{ "}" } is side 3's and <lt>bP> is side 4's.
    A lone letter is that color's square, >< a closed square, :: the promotion zone, and <> a place to go.
    The center lines run between files h and i, and between ranks 8 and 9.
terminal-pick = Type the number of one of the choices, or a move.
terminal-save-where = Name a file, as in: save game.pgn
terminal-saved = Saved the game as { $file }.
terminal-not-saved = Cannot save as { $file }: { $cause }
terminal-countdown = in { $seconds } s
terminal-topics = The topics are: { $topics }.

## Terms and time

challenge-terms =
    { $rated ->
        [true] Rated
       *[false] Unrated
    }. Clock: { $clock }.
challenge-ratings = Ratings: { $ratings }
challenge-thread = The game will open in a thread.
odds-knight = <b>Head start:</b> { $giver } plays without the knight on the queen's side.
odds-rook = <b>Head start:</b> { $giver } plays without the rook on the queen's side.
odds-queen = <b>Head start:</b> { $giver } plays without the queen.
odds-army = <b>Head start:</b> { $giver } lets the other player begin with a pawn on a navy square, and so with the navy army.
odds-with-position = Give either <code>odds</code> or a <code>position</code>, not both. Odds change the usual starting position.
nothing-to-analyze = I found no position (FEN) and no list of moves in that message. To analyze a game that was played here, use <code>/analyze</code> in its channel.
challenge-position = The game starts from this position. { $side } moves first.
clock-none = none
clock-total = { $time } each, for the whole game
clock-increment = { $time } each, plus { $increment } a move
clock-per-move = { $time } per move
length-days =
    { $count ->
        [1] 1 day
       *[other] { $count } days
    }
length-hours =
    { $count ->
        [1] 1 hour
       *[other] { $count } hours
    }
length-minutes =
    { $count ->
        [1] 1 minute
       *[other] { $count } minutes
    }
length-seconds =
    { $count ->
        [1] 1 second
       *[other] { $count } seconds
    }
length-separator = { " " }
reminder = ⏰ { $player }, your time is running out.
nudge = { $player }, this game has been waiting for you for three days.
absence = { $player } has not moved for 14 days, so { $other } may claim the win or abort. After 30 days the game is aborted.
ratings-now = Ratings: { $changes }.
opening = <small>Opening: { $name }</small>
opening-navy = Navy Opening
opening-navy-queen = Navy Opening, with the center
opening-red = Red Opening
opening-red-queen = Red Opening, with the center
opening-violet = Violet Opening
opening-violet-race = Violet Race
opening-pink = Pink Opening
opening-center-race = Center Race
opening-ash = Ash Opening
opening-slate = Slate Opening
opening-queen-knight = Queen's Knight Opening
opening-king-knight = King's Knight Opening
book-heading = In the computer's games against itself:
book-move = { $played } scored { $score }% in { $games } games
button-give-time = Give time
time-given = ⏱ { $giver } gave { $receiver } more time.
time-given-done = You added { $time } to { $player }'s clock.
no-time-to-give = You can give time only to a person, in a game with a clock that is not part of a tournament, and not once they have far more than they began with.
direct-reminder = ⏰ It is your move in Sovereign Chess against { $other }. I cannot post where that game is played, so I am reminding you here: { $link }
away-begun =
    { $count ->
        [0] None of your games can wait for you, so nothing was changed. Time away stops only games with a day or more on the clock, or with no clock, and league games. Other tournaments go on.
        [1] 🌴 <b>You are away until { $until }.</b> Your clock is stopped in one game. A move in it ends your time away, as does <code>/away days:0</code>.
       *[other] 🌴 <b>You are away until { $until }.</b> Your clock is stopped in { $count } games. A move in any of them ends your time away, as does <code>/away days:0</code>.
    }
away-ended = Welcome back. Your clocks are running again.
away-going-on = <b>These games go on.</b> They are quick, out of time, part of a tournament that is not a league, or have waited for a whole period already:
away-game = - <code>#{ $id }</code> against { $other }: { $link }
away-days-left = Days away that you have left this year: { $days } of 30.
away-early = <small>If you come back early, you get the unused days back, except for the first.</small>
gone-away = 🌴 { $others }: { $player } is away until { $until }. Their clock in game <code>#{ $id }</code> is stopped until then, or until they come back. Yours still runs on your turn.
gone-away-unbegun = 🌴 { $others }: { $player } is away, so your league game gets longer to begin.
pairing-void = (not played, so nobody scores)
is-away = 🌴 { $player } is away until { $until }, and the game waits for them.
you-are-away = 🌴 You are away until { $until }, and your clock is stopped. A move ends your time away.
not-away = You are not away. To stop your clocks, give the number of <code>days</code>.
too-long-away = You have 30 days away in any year. Days that you can still take: { $days }.
games-paused = ⏸️ Paused by an arbiter, against { $other }: { $link }
games-away = 🌴 Waiting for { $other }, who is away until { $until }: { $link }
games-own-away = 🌴 Your move against { $other }, but you are away until { $until }: { $link }
pairing-paused = ⏸️ paused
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
taken-back = The game goes back to before { $player }'s last move.
remark-swapped =
    { $you ->
        [true] You swapped sides, and now play White.
       *[false] { $player } swapped sides, and now plays White. The player who made the first move now plays Black.
    }
remark-draw-declined = { $player } declined the draw.
remark-takeback-declined = { $player } declined the takeback.
remark-taken-back =
    { $you ->
        [true] Your last move was taken back.
       *[false] { $player }'s last move was taken back.
    }
remark-time-given = { $player } gave extra time.
remark-prepared =
    { $you ->
        [true] That was your conditional move, played for you.
       *[false] { $player } had set that reply in advance.
    }
remark-rematch-called-off = { $player } called off the rematch.

## Help

button-commands = All commands
help =
    <h1>Sovereign Chess</h1>
    Chess on a 16×16 board, where <b>standing on a colored square gives you that color's army</b>. Checkmate the other king to win. The one command to remember is <code>/play</code>.
    <h2>Your first move</h2>
    1. Start with a button below: short exercises, an easy game against the computer, the ladder, which finds a computer of your strength, or a challenge to anyone here.
    2. Press <b>Move</b> under the board, choose a piece and a square, and press <b>Confirm</b>. Or press <b>Type a move</b> and enter <code>e2e4</code>.
    3. Head for a colored square. A white pawn that goes e2, e4, e5 wins the navy army, and a black one that goes e15, e13, e12 wins red. <b>Threats</b> shows what your opponent can take.
    <h2>Reading the board</h2>
    Pieces on light discs ⚪ are one player's, and those in dark frames 🔲 the other's. With four players, 💠 and ⭕ mark the other two. Small, pale pieces are neutral. A piece with a colored border holds that color's army, and is listed beside its king above or below the board. A padlock marks a closed square.
    <small>Mark Bates invented Sovereign Chess, and Infinite Pi Games publishes it. This bot is unofficial.</small>
commands =
    <h2>To start a game</h2>
    <code>/play</code> everything in one place · <code>/challenge</code> a friend · <code>/computer</code> at a level you choose · <code>/ladder</code> a computer of your strength · <code>/royale</code> four players
    <h2>To play it</h2>
    <code>/move</code> type a move · <code>/defect</code> change your king's color · <code>/swap</code> take over White · <code>/board</code> show it again · <code>/moves</code> where a piece can go · <code>/hint</code> against the computer · <code>/undo</code> ask for a move back · <code>/conditional</code> prepare replies · <code>/givetime</code> add to their clock
    <h2>To end it</h2>
    <code>/draw</code> offer or claim one · <code>/resign</code> give up · <code>/abort</code> before it has begun
    <h2>To get better</h2>
    <code>/learn</code> short lessons · <code>/rules</code> with diagrams · <code>/puzzle</code> one at your level · <code>/analyze</code> try moves, and your studies
    <h2>To look back</h2>
    <code>/games</code> live ones · <code>/history</code> finished ones · <code>/stats</code> a player's record · <code>/leaderboard</code> the best · <code>/replay</code> as a GIF · <code>/export</code> to a file · <code>/import</code> from one
    <h2>To suit yourself</h2>
    <code>/settings</code> looks and pings · <code>/alerts</code> hear of open games · <code>/away</code> stop your clocks · <code>/block</code> refuse a member · <code>/forget</code> delete your data
    <h2>For a server</h2>
    <code>/live</code> watch games · <code>/vote</code> all play one side · <code>/tournament</code> announce one · <code>/standings</code> how it stands · <code>/arbiter</code> rule on a game · <code>/club</code> defaults
button-learn = Learn by playing
button-rules = Rules: { $title }
button-next-page = Next: { $title }
button-play-computer = Play the computer
button-ladder = Climb the ladder
button-next-ladder-game = Next game
button-costs-step = { $label } (a win won't count)
ladder-begun = 🪜 You are on <b>rung { $rung } of { $top }</b>. A win moves you up, and a loss down. After a hint or a takeback, a win does not move you up.
ladder-assisted = <small>You have had a hint or a takeback, so a win will not move you up the ladder.</small>
ladder-up = 🪜 You climb to <b>rung { $rung }</b> of { $top }.{ $note }
ladder-down = 🪜 You step down to <b>rung { $rung }</b> of { $top }.{ $note }
ladder-helped = 🪜 You had a hint or a takeback, so you stay on <b>rung { $rung }</b> of { $top }.
ladder-stays = 🪜 You stay on <b>rung { $rung }</b> of { $top }.
ladder-long-step = { " " }At first you move several rungs at a time, to find your strength quickly.
ladder-game-live = You are playing a game on the ladder already. Finish or resign game <code>#{ $id }</code> first: { $link }
button-challenge = Challenge anyone
button-read-rules = Read the rules
button-lessons = All exercises
button-try-again = Try again

## Lessons

learn = <b>Learn by playing.</b> Each exercise is one move, and your pieces are those on light discs. Solved: { $solved } of { $count }.
lesson-right = ✅ <b>Right!</b>
lesson-wrong = <b>Not yet.</b> You tried: { $tried }.
puzzles = <b>Puzzles.</b> Your rating is { $rating }. Puzzles tried: { $count }. Only your first try at a puzzle changes the rating. Choose a theme, or take any.
puzzle-task =
    <b>Puzzle.</b> You are { $side }. { $mate ->
        [0] Find the best move.
        [1] Give checkmate in one move.
       *[other] Force checkmate in { $mate } moves.
    }
puzzle-sides =
    <small>Your opponent is { $other }, whose pieces all carry that mark.{ $count ->
        [0] { "" }
       *[other] { " " }You also move the { $colors } pieces, as you stand on their squares.
    }</small>
puzzle-right = ✅ <b>Right!</b> They answer: { $defense }.
puzzle-solved = ✅ <b>Solved!</b> { $settlement }
puzzle-defense = { $why } Their best answer: { $defense }.
puzzle-no-mate = They answer: { $answer }. Then there is no mate in time.
puzzle-refuted = They answer: { $answer }
button-themes = Themes
punishment = { $answer }.
punishment-explained = { $answer }. { $why }
puzzle-chance-gone = There is a stronger move. After this one, they answer: { $answer }.
puzzle-solution = <b>The solution:</b> { $right }. { $why }
puzzle-line = Their best answer: { $line }.
puzzle-rating = <small>Your puzzle rating: { $rating } ({ $change })</small>
button-next-puzzle = Next puzzle
button-same-theme = Another: { $theme }
button-solution = Show the solution
miss-capture = That captures nothing.
miss-reach = That does not end on { $square }.
miss-control = That puts no piece of yours on a { $color } square ({ $squares }).
miss-deprive = Your opponent still controls { $color }.
miss-promote = That makes no new { $role }.
miss-own = Your king would not be { $color }.
miss-mate = That is no checkmate.
lesson-range = How far pieces go
lesson-range-task = Queens, rooks and bishops move as in chess, but at most eight squares. <b>Capture the knight that your rook can reach.</b>
lesson-range-hint = The knight above the rook is nine squares away. The one to its right is eight.
lesson-range-moral = Eight squares is the limit. From farther away, a piece neither captures nor checks.
lesson-pawns = Pawns head for the center
lesson-pawns-task = A pawn of any color steps toward one of the brown center lines, so it may go sideways. <b>Move your pawn one square to the left.</b>
lesson-pawns-hint = Choose the pawn on m7, and then l7.
lesson-pawns-moral = Pawns step along a rank or a file, and capture diagonally, always getting closer to a center line.
lesson-army = Taking an army
lesson-army-task = The navy pieces are neutral: nobody moves them. <b>Win them, by standing on a navy square.</b>
lesson-army-hint = The nearest navy square is e5, just above your pawn.
lesson-army-moral = The navy pieces are on light discs now. They are yours for as long as you stand there.
lesson-twins = Twins
lesson-twins-task = Each color has two squares. While one is occupied, its twin is closed, and shows a padlock. <b>Take the red army from your opponent.</b>
lesson-twins-hint = Your rook cannot stop on the closed square. Your bishop can capture the pawn on the other one.
lesson-twins-moral = The only way to a color that someone holds is to capture the holder.
lesson-chains = Chains
lesson-chains-task = Your pawn holds navy, so the navy knight is yours. A controlled piece can win armies too. <b>Win red as well.</b>
lesson-chains-hint = The navy knight can jump to the red square on l5.
lesson-chains-moral = Your pawn holds navy, and a navy knight holds red: that is a chain. If the pawn steps off, you lose both.
lesson-losing = Losing an army
lesson-losing-task = Your opponent's knight stands on a navy square, so they move the navy army. <b>Make them lose that whole army.</b>
lesson-losing-hint = Capturing a navy piece takes only that piece. Capture the knight that stands on the navy square.
lesson-losing-moral = A whole army depends on the one piece that stands on its square. Guard that piece: the Threats button shows when it is attacked.
lesson-promotion = Promotion
lesson-promotion-task = A pawn that enters the outlined box in the center is promoted. <b>Make a queen.</b>
lesson-promotion-hint = Move the pawn up to g7, and choose Queen.
lesson-promotion-moral = A pawn may become a queen, rook, bishop or knight. Or even a king, as the next exercise shows.
lesson-coup = Coup d'état
lesson-coup-task = Your king is being hunted in the corner. A pawn that is promoted to a king replaces the old one: that is a coup d'état. <b>Crown a new king.</b>
lesson-coup-hint = Move the pawn into the box on j7, and choose King.
lesson-coup-moral = The old king has left the board. You may crown a new king even when you are in check.
lesson-defection = Defection
lesson-defection-task = The knight is about to capture the pawn that holds navy. Instead of moving, you may <b>defect</b>: your king changes to a color that you control. <b>Make navy your own.</b>
lesson-defection-hint = Do not move a piece. Choose to defect, and then choose navy.
lesson-defection-moral = You own navy now, and need no square to keep it. White is neutral, like any other color.
lesson-mate = Checkmate
lesson-mate-task = Any piece that you own or control can give check. <b>Checkmate in one move.</b>
lesson-mate-hint = Your pawn holds red. The red rook reaches the top rank, where the king is shut in by its pawns.
lesson-mate-moral = That is all that you need for a first game.
lesson-notation = Reading the notation
lesson-notation-task = A square is named by its file, a letter from a to p, and its rank, a number from 1 to 16. A move names the square that it leaves, and then the one that it reaches. In chat, Type a move opens a box for that. <b>Play <code>i2i4</code>.</b>
lesson-notation-task-2 = That answer is typed <code>i15i13</code>. A list of moves adds the army and the piece, as in black ♙i15–i13. <b>Play white ♙i4–i5.</b>
lesson-notation-task-3 = When you type a move, the square that it reaches is often enough. A capital letter before it names a piece, as in <code>Ng3</code> for a knight, and with none it is a pawn. <b>Play <code>i6</code>.</b>
lesson-notation-task-4 = A letter at the end says what a pawn becomes: q, r, b, n or k. <b>Play <code>i6i7q</code>.</b>
lesson-notation-moral = A defection is written with its color, as in <code>defect:navy</code>. With that, you can read any record.
lesson-opening = How to open
lesson-opening-task = The best first moves head for a colored square. The pawns on the h and i files have two aims at once: a colored square, and the promotion zone right behind it. <b>Start the pawn that can reach violet.</b>
lesson-opening-task-2 = Black is heading for violet too, on i11. Whoever gets there first closes the other violet square. <b>Keep your lead.</b>
lesson-opening-task-3 = Black is one step away, and so are you. <b>Get there first.</b>
lesson-opening-moral = You have an army, and i11 is closed, so the black pawn cannot go straight on. In the opening, one move of time can be worth a whole army.
lesson-when-to-swap = When to swap
lesson-when-to-swap-task = This time you are Black, at the top. White has played one of the strongest first moves. Instead of answering, you may swap sides and have that move for yourself. <b>Take the better side.</b>
lesson-when-to-swap-task-2 = You are White now, and a move ahead in the race for violet. <b>Use that move.</b>
lesson-when-to-swap-moral = Swap when the first move is a long step by the e, h, i or l pawn, since each heads straight for a colored square. After a quiet first move, keep Black.
lesson-closing = Closing the twin
lesson-closing-task = Both sides have a pawn one step from navy: yours from e5, and Black's from l12. Only one of the two squares can be occupied. <b>Do not leave it to Black.</b>
lesson-closing-task-2 = Black's two pawn steps toward l12 were wasted. But your navy queen is still shut in behind its pawns. <b>Open a way for it.</b>
lesson-closing-moral = Taking a square that your opponent wants counts twice. A new army then needs a move or two before it can fight.
lesson-race = The race to promote
lesson-race-task = Both pawns are two steps from the promotion zone, and it is your move. <b>Win the race.</b>
lesson-race-task-2 = Your pawn holds pink, but the pink pieces are still at home. A queen in the center could fight at once. <b>Choose what is worth more.</b>
lesson-race-moral = You gave up pink, but a queen in the center is one move from several colored squares. The first queen usually counts for more than the first army.
lesson-guard-holder = Guarding a holder
lesson-guard-holder-task = Your pawn on h6 holds violet, and the new black rook on h10 attacks it. Whoever captures a holder stands on its square, and gets its army. The black queen stands behind the rook, so a costly guard would be lost too. <b>Guard h6 with a pawn.</b>
lesson-guard-holder-task-2 = Black has taken the pawn anyway, and has violet for the moment. <b>Take it back.</b>
lesson-guard-holder-moral = You have violet again, and a rook for a pawn. Guard a holder as you would guard the whole army, because that is what it is worth.
lesson-attack-holder = Attacking a holder
lesson-attack-holder-task = The black pawn on i11 holds violet, and nothing guards it. If you only attack it, Black has time to answer. <b>Attack it and give check with the same move.</b>
lesson-attack-holder-task-2 = The king had to move, so the pawn is still unguarded. <b>Collect.</b>
lesson-attack-holder-moral = One capture took an army from Black and gave it to you. An unguarded holder is the best target for a double attack.
lesson-exposed = What an army exposes
lesson-exposed-task = Nobody can capture a neutral piece. But once navy is yours, the black bishop on d10 can capture its queen. <b>Deal with the bishop before you take navy.</b>
lesson-exposed-task-2 = Nothing aims at the navy pieces any more. <b>Now take the army.</b>
lesson-exposed-moral = Before you take an army, look at each of its pieces as if it were yours already. Do the same for the armies that your opponent takes.
lesson-build-chain = Building a chain
lesson-build-chain-task = Your queen on l5 holds red, and the red bishop on a3 has an open diagonal. <b>Win violet with it.</b>
lesson-build-chain-task-2 = The violet queen on p8 is yours now, and it has an open diagonal toward the top of the board. <b>Add a third army.</b>
lesson-build-chain-moral = Two moves won two armies, and no white piece had to move. But all three now hang on your queen on l5, so keep it guarded.
lesson-cut-chain = Cutting a chain
lesson-cut-chain-task = Black's pawn on e12 holds red, and the red knight on l12 holds navy. A chain is only as strong as its first link. <b>Cut it at the root.</b>
lesson-cut-chain-task-2 = Both armies are yours now, and they stand among Black's pieces. The red knight attacked the rook, which has moved. <b>Take the piece that Black could not save.</b>
lesson-cut-chain-moral = Capturing one pawn won two armies, and then a bishop. Against a chain, always look for the piece that holds the first army.
lesson-backward = Pawns that capture backward
lesson-backward-task = A pawn captures on every diagonal that takes it nearer to one of the center lines, so it has three. One of them looks backward. <b>Attack the king and the rook with one pawn.</b>
lesson-backward-task-2 = The rook is behind your pawn, but it is nearer to the line between the h and i files. <b>Take it.</b>
lesson-backward-moral = A piece is not safe just because it has passed a pawn. The only diagonal that a pawn leaves alone is the one toward its own corner.
lesson-when-to-defect = When to defect
lesson-when-to-defect-task = Your best pieces are navy, and they all hang on the pawn on e5, which the knight attacks. A navy piece cannot guard it: once the knight has taken the pawn, that piece is Black's. <b>Make navy yours for good.</b>
lesson-when-to-defect-task-2 = Your old white pieces are neutral now, so the knight has nothing to capture there. Navy needs no holder any more. <b>Capture the knight with a navy piece.</b>
lesson-when-to-defect-moral = You gave up a bishop and some pawns, and kept a queen, a rook and a knight. Defect when a holder is about to fall, and the army that it holds is most of your strength. At other times it is nearly always a mistake.
lesson-lone-king = Mating a lone king
lesson-lone-king-task = Two rooks drive a king to the edge, one rank at a time. A rook reaches only eight squares, so they must stay near. The one on i13 already keeps the king from coming down. <b>Check with the other.</b>
lesson-lone-king-task-2 = Now the rook on j14 is the fence. <b>Drive the king to the last rank.</b>
lesson-lone-king-task-3 = The king has no rank left to go to. <b>Give checkmate.</b>
lesson-lone-king-moral = One rook fences and the other checks, in turn. Count the squares each time: a king that is nine away walks through the fence.
learn-strategy = <b>Strategy.</b> Each lesson takes a few moves, and the computer answers. A move that is as good as the lesson's own is accepted too. Solved: { $solved } of { $count }.
button-strategy = Strategy course
button-rules-course = Exercises on the rules
lesson-as-good = ✅ <b>{ $tried } is as good.</b> The board goes on with the lesson's own move: { $own }.
lesson-solved-otherwise = ✅ <b>{ $tried } is as good</b> as the lesson's own move, and solves it.
lesson-answered = The computer answers: { $reply }.
lesson-try-piece = Try { $piece }.
lesson-right-piece = That is the right piece, but there is a better square for it.
button-all-lessons = All lessons
mistake-attack-allowed = It let the opponent attack.
review-two-arrows = <small>The red arrow is the move played, and the green one the better move.</small>
lesson-try-swap = White stands better here, so choose Swap.
lesson-try-defecting = Try defecting.

## The rules. The tests check each diagram against what its caption says.

rules-control =
    You <b>own</b> your king's color. You <b>control</b> another color while a piece of yours stands on one of its two squares, and you may then move that whole army.
    A controlled piece can win a further color, so control runs down <b>chains</b>. When a link steps off or is captured, everything below it is lost.
    All other armies are <b>neutral</b>: they block, but never attack and cannot be captured. The color of your opponent's king is never yours.
rules-control-diagram = The white pawn on e5 controls navy. The navy knight has gone to l5, and so adds red. Pink and violet are neutral.
rules-colored-squares =
    Each color has two squares, its <b>twins</b>.
    - No piece may stop on a square of <b>its own color</b>. So a king on a colored square is safe from that color's pieces.
    - While one twin is occupied, by anyone, the other is <b>closed</b> and shows a padlock. To take such a color, capture the piece that holds it.
    Pieces may pass over both kinds of square.
rules-colored-squares-diagram = The white rook passes over h9, which is white, and over l5, which the pawn on e12 closes. It stops on neither.
rules-range =
    Queens, rooks and bishops move as in chess, but at most <b>eight squares</b>. From farther away they neither check nor pin.
    Knights and kings move as usual. Any piece blocks the way, a neutral one too.
rules-range-diagram = The rook on c3 gets as far as c11 and k3.
rules-pawns =
    Every pawn, whatever its color, heads for the <b>center</b>: each move must bring it closer to one of the two brown lines.
    - It steps one square along a rank or a file, and never across a line.
    - It captures one square diagonally, in any direction that gets closer to a line.
    - On the two outer rings it may step twice, straight away from the nearest edge.
    There is no en passant.
rules-pawns-diagram = The pawn on d5 steps up or right, or captures on c6. The one on k12 steps down or left. The one on l2 may step twice.
rules-promotion =
    A pawn that enters the <b>black box</b> in the center, g7 to j10, must become a queen, rook, bishop, knight or <b>king</b> of its own color.
    Choosing a king is a regime change: your old king leaves the board.
rules-promotion-diagram = The pawn has stepped from f7 into the box and become a queen.
rules-regime-change =
    There are three ways to get a new king, even in check.
    - <b>Coup d'état:</b> promote a pawn of your own color to king. The old king leaves.
    - <b>Overthrow:</b> do so with a pawn that you control. You now own its color.
    - <b>Defection:</b> instead of moving, change your king to a color that you control. If your king stands on a square of its new color, it must step off in the same turn. A defection without such a step does not get you out of check.
    Your old color is then like any other: neutral, until someone stands on its squares.
rules-regime-change-diagram = The white king has defected to navy. Its side now owns navy, with no need to hold a square, and the white army is neutral.
rules-castling =
    You may castle with any rook on your home rank that you own or control, if neither it nor the king has moved and the squares between are empty.
    The king goes to <b>any square between</b> them, and the rook jumps to its other side. The king may not start in check, cross an attacked square or end in check.
rules-castling-diagram = The king can castle to f1, g1 or h1 with one rook, and to j1 or k1 with the other.
rules-swap =
    One player makes White's first move. The other then chooses: answer as Black, or <b>swap</b> and take over White with that move played.
    So too strong a first move only helps your opponent. The offer comes once, and not in a game from a set-up position.
rules-swap-diagram = After this first move, the second player may still choose a side.
rules-winning =
    <b>Checkmate</b> the other king. Any piece that you own or control can give check.
    Besides the usual ways, a check ends if the checked player captures a link in the chain that controls the checker, or crowns a new king.
    Stalemate is a draw. You may claim a draw when the same position comes up for the third time, or after 50 moves each without a capture or pawn move.
rules-winning-diagram = The white pawn on e12 controls red, and the red rook gives checkmate.

## Where a piece can go

moves-overview =
    There { $count ->
        [1] is
       *[other] are
    } { $count } legal { $count ->
        [1] move
       *[other] moves
    }, for the pieces on { $squares }. Name a square to see where its piece can go.
moves-list = The { $piece } on { $square } can go to { $squares }.
moves-none = The { $piece } on { $square } has nowhere to go just now.
moves-in-place = The { $piece } on { $square } cannot move just now, but it can defect:
moves-attacks = The check must be answered first. Until then, the { $piece } on { $square } covers the marked squares.
moves-after-check = Your opponent must answer the check first. Name a square to see what its piece covers.
moves-neutral = The { $piece } on { $square } is neutral: nobody can move or capture it.
moves-win-army = To win the { $color } army, stand on one of its squares: { $squares }.
moves-army-held = The { $color } squares ({ $squares }) win its army, but { $holder }, also neutral, stands on { $square }. Win { $holder_color } ({ $holder_squares }), and you get both.

## Settings

settings = <b>Your settings.</b> Press one to change it. A board that everyone sees uses the theme and letters of whoever is to move.
setting-theme =
    Theme: { $value ->
        [dark] dark
       *[light] light
    }
setting-color-blind =
    Color-blind letters: { $value ->
        [true] on
       *[false] off
    }
setting-pings =
    Turn pings: { $value ->
        [true] on
       *[false] off
    }
setting-confirm =
    Confirm moves: { $value ->
        [true] on
       *[false] off
    }
setting-challenges =
    Challenges from others: { $value ->
        [true] on
       *[false] off
    }

## Hints and reviews

hint = Try { $told }. { $why }
hint-idea = <b>The idea:</b> find a move for { $piece }. { $why }
hint-line = I expect: { $line }.
button-show-move = Show the move
why-mate =
    { $turns ->
        [1] It is checkmate.
       *[other] It forces checkmate in { $turns } moves.
    }
why-gain = It wins control of { $colors }.
why-capture = It captures { $victim }.
why-escape = It gets the king out of check.
why-parry = It stops a threat of checkmate.
why-regime = It makes a new king, in { $color }.
why-defect = The { $color } army then belongs to the king for good, and no piece has to hold its square.
why-defect-saves = The { $color } army depends on { $holder }, which is about to be captured. Defecting keeps { $color } without it.
why-promotion = The pawn becomes a { $role }.
why-check = It gives check.
why-retreat = It moves an attacked piece to safety.
why-guard = It guards { $holder }, which holds an army.
why-threat = Then the { $piece } can go to { $square }, which would win { $colors }.
why-advance = It brings a pawn nearer to the center.
why-position = It wins nothing at once, but leaves the best position that I can find.
button-play-it = Play it
button-review = Review
review-clean = I found no big mistake that I am sure of. Small ones can still add up.
review-heading = { $id ->
        [none] <b>Review.</b>
       *[other] <b>Review of game</b> <code>#{ $id }</code>.
    }
review-graph = <small>The graph shows ⚪ White's winning chances, move by move. The mistakes are numbered from the costliest.</small>
review-point = { $player }, move { $number }: { $played }{ $cost ->
        [0] .
       *[other] {" "}(chances −{ $cost }%).
    }
alt-review = A graph of White's winning chances after each move, with the mistakes numbered.
story-even = Neither side was clearly ahead at the end.
story-lead = { $player } stood better from move { $number } on.
story-turning-point = The turning point was move { $number }: { $played }.
story-slide = No one move made the difference: between moves { $from } and { $to }, { $winner } { $gains }{ $meanwhile }.
story-wandering = , while { $loser } moved one { $role } { $count } times
story-let-go = , while { $loser } lost { $colors }
story-won = won { $colors }
story-queens = made { $count ->
        [1] a queen
       *[other] { $count } queens
    }
story-took = led by { $taken } to { $lost } in captures
story-placed = brought pieces to better squares
story-and = {" "}and{" "}
story-defection = On move { $number }, a defection threw away control of { $colors }.
story-mate = The game ended in checkmate on move { $number }: { $played }.
story-stalemate = The game ended in stalemate, a draw, on move { $number }: { $played }.
story-stopped = Play stopped at move { $number }, after { $played }.
story-finished = The game ended at move { $number }. { $result }
mistake-bad-defection = The defection threw an army away.
mistake-stalemate = It left the opponent no move, which is stalemate, and a draw.
puzzle-as-good = That is as good as the move that I had in mind. { $why }
button-own-daily = Daily puzzle{ $streak ->
        [0] {""}
       *[other] {" "}🔥 { $streak }
    }
button-due-mistakes = Your mistakes: { $count } to retry
no-mistakes-due = None of your mistakes is due. Those that <b>Review</b> finds in your games come back the next day.
review-allowed = It allowed: { $answer }.
review-and-then = { $reply }, and then { $later }
review-costs = That costs { $colors }.
review-they-gain = That wins them { $colors }.
review-gave-up = The move itself gave up { $colors }.
review-better = Better was { $better }.
review-good = 👍 A good one was move { $number }: { $played }. { $why }
review-accuracy = Accuracy: { $shares }. 100% means that no move gave up any winning chances.
mistake-missed-defection = It was the moment to defect.
mistake-chain-cut = It let the opponent capture a piece that held several armies.
mistake-loose-holder = It let the opponent capture a piece that held an army.
mistake-army-given-up = It stepped off a square that held an army.
mistake-promotion-race = It lost the race to promote.
mistake-square-lost = It left a colored square to the opponent.
mistake-piece-lost = It let the opponent win a piece.
mistake-mate-allowed = It left the king to be mated.
mistake-missed-chance = It missed something stronger.
button-practice-lesson = Lesson: { $title }
button-practice-puzzles = Practice: { $theme }
retry-task = <b>Try again.</b> On move { $number } you played: { $played }. Find a better move. Any that is about as good as the best is right.
retry-returns = <small>A mistake comes back after some days, until you have solved it twice running.</small>
daily-terms = <small>Today's puzzle counts toward your streak, unless you look at its solution.</small>
retry-right = ✅ <b>Right!</b> { $tried } is about as good as any move here.
retry-best = ✅ <b>Right!</b> { $tried } is the best move here.
retry-weaker = There is a clearly stronger move.
puzzle-dropped = That puzzle has been withdrawn, because a deeper search did not confirm its solution. <code>/puzzle</code> gives you another.
puzzle-lead-in = Your opponent has just played: { $played }.
puzzle-then = They answer: { $defense }. Then: { $right }. { $why }
review-arrows = <small>The red arrows are the move played and what it allowed. The green one is the better move.</small>
button-show-mistake = Show { $number }: { $played }
button-what-followed = What followed

## Lists

versus = { $one } vs { $two }
button-first = First
button-back = Back
button-next = Next
button-last = Last
games-heading = <b>Your live games</b>
games-none = You have no live game. Start one with <code>/challenge</code> or <code>/computer</code>.
games-challenges = <b>Your open challenges</b>
games-challenge = - To { $other }: { $link }
games-challenge-open = - To anyone: { $link }
games-challenged = - <b>From</b> { $other }: { $link }
games-your-turn = <b>Your move</b> against { $other }: { $link }
games-their-turn = Waiting for { $other }: { $link }
games-unreachable = <small>🔕 I cannot post there on my own, so I try to remind you by DM. Use <code>/board</code> there to see how the game stands.</small>
games-placeholder = End a game…
games-end = How do you want to end game <code>#{ $id }</code>, against { $other }?
history-heading = <b>Finished games of</b> { $player }
history-none = { $player } has no finished game that you can see.
history-heading-own = <b>Your finished games</b>
history-none-own = You have no finished game yet.
history-line =
    { $outcome ->
        [win] Won
        [loss] Lost
        [draw] Drew
        [forfeit] A double forfeit
       *[aborted] Aborted
    } against { $other }, { $moves } { $moves ->
        [1] move
       *[other] moves
    }
history-placeholder = Step through a game…

## Ratings

leaderboard-line =
    <code>{ $place }.</code> { $player } <b>{ $rating }</b>, { $games } { $games ->
        [1] game
       *[other] games
    }
leaderboard-two-player =
    { $is_empty ->
        [true] Nobody is listed here yet. Finish a rated two-player game to get a rating.
       *[false] <b>This server's ratings</b>
    }
leaderboard-royale =
    { $is_empty ->
        [true] Nobody is listed here yet. Finish a rated <code>/royale</code> to get a rating.
       *[false] <b>This server's Royale ratings</b>
    }
leaderboard-everywhere =
    { $is_empty ->
        [true] Nobody is listed here yet. <code>/play</code> finds you an opponent in any server.
       *[false] <b>Ratings in games between servers</b>
    }
leaderboard-ladder =
    { $is_empty ->
        [true] Nobody is listed here yet. Finish a <code>/ladder</code> game in this server.
       *[false] <b>This server on the ladder</b>
    }
leaderboard-puzzles =
    { $is_empty ->
        [true] Nobody is listed here yet. Try a <code>/puzzle</code> in this server.
       *[false] <b>This server's puzzle ratings</b>
    }
leaderboard-solver = <code>{ $place }.</code> { $player } <b>{ $rating }</b>, { $count } tried
leaderboard-climber =
    <code>{ $place }.</code> { $player } is on rung <b>{ $rung }</b>{ $best ->
        [0] {""}
       *[other] , and has beaten rung { $best }
    }
provisional = <small>A ? marks a provisional rating, which rests on few results.</small>
stats-heading = { $player }: <b>{ $record }</b>
stats-record = { $wins } won, { $draws } drawn, { $losses } lost
stats-rating = Rating in this server: <b>{ $rating }</b>
stats-opponent = - Against { $other }: { $record }
stats-computer = Against the computer: <b>{ $record }</b>
stats-ladder =
    Ladder: <b>rung { $rung }</b> of { $top }{ $best ->
        [0] {""}
       *[other] . Best win: against rung { $best }
    }
stats-puzzles = Puzzle rating: <b>{ $rating }</b> (puzzles tried: { $count })
alt-rating-graph = A graph of the rating after each game, from { $first } to { $last }.

## One game's record

step-start =
    { $last ->
        [0] The starting position. No move has been played.
       *[other] The starting position. The game goes on to move { $last }.
    }
step-turn = Move { $number } of { $last }: { $told }
as-sentence = { $text }.
import-result = The result in the file: { $result }.
import-draw = a draw
import-forfeit = both players forfeited
import-placing =
    { $side } { $placing ->
        [win] won
        [tie] tied
        [left] left
       *[loss] lost
    }
button-continue = Continue as { $color }
alt-export = The game's moves, as text.
alt-replay = An animation of the game, to move { $moves }.

## Leaving

forget-done = Done. Nothing that is stored names you any more.
forget-question = <b>Delete all that is stored about you?</b> You resign your live games. Your settings, ratings, studies and votes are deleted, and you become anonymous in the games that your opponents keep. This cannot be undone.

## Moves that break a rule

illegal-empty-square = There is no piece on { $square }.
illegal-neutral-piece = The { $piece } on { $square } is neutral. To move it, first stand on one of the { $color } squares ({ $squares }).
illegal-opponent-piece = The { $piece } on { $square } is not yours to move: an opponent has the { $color } army.
illegal-shape = A { $role } cannot go from { $from } to { $to }.
illegal-range = { $to } is { $distance } squares from { $from }, and a queen, rook or bishop goes at most eight.
illegal-blocked = The { $piece } on { $square } is in the way.
illegal-pawn-direction = A pawn must get closer to one of the brown center lines, and { $from } to { $to } does not.
illegal-double-step = A pawn steps twice only from the two outer rings, straight away from the nearest edge. { $from } to { $to } is not such a step.
illegal-nothing-to-capture = A pawn goes diagonally only to capture, and { $square } is empty.
illegal-own-target = The { $piece } on { $square } is on your side, so you cannot capture it.
illegal-neutral-target = The { $piece } on { $square } is neutral. Only pieces that an opponent owns or controls can be captured.
illegal-king-target = The step after a defection cannot capture the king on { $square }.
illegal-own-color = The { $piece } cannot stop on { $square }: no piece may end a move on a square of its own color.
illegal-twin-occupied = { $square } is closed while { $holder } stands on the other { $color } square, { $twin }.
illegal-promotion-needed = A pawn that reaches { $square } must become a queen, rook, bishop, knight or king.
illegal-no-promotion = Only a pawn that enters the boxed center, g7 to j10, promotes.
illegal-check = Your king would be in check on { $square }, from the { $piece } on { $from }.
illegal-already-owned = Your king is { $color } already.
illegal-opponent-color = An opponent owns { $color }, so that color cannot be yours.
illegal-not-controlled = You can defect only to a color that you control. For { $color }, first stand on one of its squares ({ $squares }).
illegal-step-needed = Your king stands on { $color }, so it must step off as it defects.
illegal-no-step = A defecting king steps only if it stands on its new color, and yours is not on { $color }. Leave the square out.
illegal-no-safe-step = Your king would have to step off its { $color } square as it defects, and it has no step that it may take.
illegal-castling-right = You cannot castle that way: the king or that rook has moved, or the rook is gone.
illegal-castling-destination = The king castles to a square between itself and the rook, and { $square } is not one.
illegal-rook-not-controlled = You cannot castle with the { $piece } on { $square }, as you do not control { $color }.

## Text that names no single move

read-unreadable = I cannot read that as a move. Write it like <code>e2e4</code>, <code>Ng3</code> or <code>knight to g3</code>.
read-ambiguous = Several moves fit: { $moves }
read-wrong-piece = The piece on { $square } is { $piece }.
read-no-destination = The { $piece } on { $square } is yours. Add the square that it goes to, as in <code>e2e4</code>.
read-role-out-of-reach = No { $role } of yours can go to { $square }.
read-out-of-reach = No such piece of yours can go to { $square }.
read-nothing-controlled = You control no color to defect to. First stand on a colored square.
choose-move = Several moves fit. Which one do you mean?
choose-placeholder = Choose the move to play.
choose-step = Your king is changing to { $color } (a defection), and must step off its square, since no piece may stand on its own color. Choose where it goes: { $squares }.
unknown-color = I do not know that color. The colors are { $colors }.
unknown-square = There is no such square. Files run from a to p and ranks from 1 to 16, as in <code>e12</code>.

## The wrong time, place or person

game-has-ended = The game here is over. <code>/challenge</code> or <code>/computer</code> starts a new one.
no-game-here = There is no game here, but you have some elsewhere. Open one below, and type your move there.
game-over = That game is over.
stale = The game has moved on since that message, so nothing was done.
not-playing = You are not playing in this game. Start your own with <code>/challenge</code> or <code>/computer</code>.
not-your-turn = It is not your turn: { $player } is to move.
no-swap = The swap is open only in a game for two, in answer to the very first move from the standard start.
unknown-button = That button no longer works. <code>/board</code> shows the game with fresh ones.
unknown-button-board = That button no longer works. Here is the game as it stands.
record-not-text = it is not plain text. If it comes from a text editor, save it as UTF-8.
lost-in-restore = That button is stale: my records have been restored from a backup since it was made, so nothing was done. <code>/games</code> lists the games that you have now.
channel-busy = A game is already being played here, and a channel holds one at a time. Start yours in another channel or a thread.
thread-tip = Or add <code>thread:True</code> to the command, and it gets a thread of its own.
self-challenge = You cannot challenge yourself. Name someone else, or leave the opponent out to challenge anyone.
bot-challenge = Other bots cannot play. Challenge a person, or try <code>/computer</code>.
too-many-challenges = You have { $limit } challenges waiting. Withdraw one first.
too-many-games-today = You have begun { $limit } games in 24 hours, which is the limit. You can begin the next one { $when }.
too-many-games = You have { $limit } live games. Finish one first; <code>/games</code> lists them.
challenge-gone = That challenge is no longer open: it was answered or withdrawn, or it lapsed.
not-invited = This challenge is for { $invited }. You can make your own with <code>/challenge</code>.
own-challenge = This is your own challenge. Someone else has to accept it.
open-to-others = This challenge is for anyone, so it stays open for others.
not-challenger = Only the challenger, or a moderator with Manage Messages, can withdraw a challenge.
too-late-to-abort = Everyone has moved, so you cannot abort. Use <code>/draw</code> or <code>/resign</code>. In a server, a member with Manage Messages who is not playing can abort it.
already-offered = You have asked already, and are waiting for an answer.
offered-this-move = You have asked for that since your last move. You may ask again after your next one.
own-offer = You have agreed to that already. It is for the others to answer.
no-offer = There is no such offer to answer. It may have lapsed with a move.
no-draw-claim = You can claim a draw only when the same position has come up three times, or after 50 moves each without a capture or pawn move. <code>/draw</code> with no option offers one.

## Trouble

internal = Something went wrong on my side. <code>/board</code> shows where the game stands.
storage-locked = My database is locked by another program, so nothing was changed. Please try again in a moment.
storage-full = My disk is full or cannot be written, so nothing was changed. Please tell whoever runs this bot.
storage-damaged = This game's record is damaged, and I cannot read it. <code>/abort</code> in its channel frees the channel for a new game.
damaged-aborted = I could not read the game that was stored for this channel, so it has been aborted. You can start a new one here.
cannot-attach = <small>I cannot show the board here. A moderator can give me the Attach Files permission.</small>
uploads-limited = <small>Discord has limited uploads in this server, so the picture or file is missing. Its owner can ask Discord to lift that. <code>/board text:True</code> shows a game in words.</small>
upload-failed = <small>I could not upload the picture or file. Please ask again.</small>
reply-automod = This server's AutoMod blocked my reply. A moderator can exempt my role or this channel from the rule. <code>/board private:True</code> shows where the game stands.
reply-unseen = <b>Only you can see this, so your opponent has not seen it.</b> This server does not give you Use External Apps. Tell them to use <code>/board</code>, or play in a DM or a server that I am in.
cannot-post = I cannot post about your game in { $channel }. A moderator can give me View Channel, Send Messages, Send Messages in Threads and Attach Files there. You can also end the game from <code>/games</code>.
cannot-post-locked = I cannot post about your game, because the thread { $channel } is locked. A moderator can unlock it. You can also end the game from <code>/games</code>.
cannot-post-automod = I cannot post about your game in { $channel }, because the server's AutoMod blocks my messages. A moderator can exempt my role or that channel from the rule. You can also end the game from <code>/games</code>.
cannot-post-dm = I cannot post in this DM on my own, because we have no server in common. Join a server that I am in, or add me to one of yours. Until then, <code>/board</code> shows what is new.

## Terms, takebacks and records

bad-clock = I cannot use that clock. Write <code>none</code>, a time per move from <code>10 minutes</code> to <code>7 days</code>, or a total like <code>30+20</code>: minutes (up to 7 days) plus seconds a move (up to a day).
position-over = The game is already over in that position.
no-thread = I cannot open a thread here. That needs a server's text or announcement channel where I have View Channel, Create Public Threads and Send Messages in Threads.
thread-failed = Discord did not open the thread, so the game has not started. Please try again.
no-rematch = A rematch needs a finished game whose other player is still around. Use <code>/challenge</code>.
nothing-to-undo = You have no move to take back.
nothing-to-claim = You can claim the win only in a game with no clock, once the other player has not moved for 14 days.
no-server = Ratings belong to servers, so use this in one.
no-such-game = There is no game with that number that you can see. You can see your own games, and those in channels that are open to you. For a game in a private thread, ask in that thread.
file-too-large = That file is larger than { $limit } MB, far more than any tournament needs.
game-too-large = That game is larger than { $limit } KB, far more than any needs.
several-games = Choose a game of that file with the <code>game</code> option of <code>/import</code>, from 1 to { $count }:
download-failed = I could not download that file from Discord. Please try again.
time-out-pending = The clock has run out. I am making sure that no move was delayed on its way to me, and the result will follow within a minute.
repeated = That has already been done.
too-often = You have asked for that several times in a row. Try again { $when }.
busy = I have too many hints and reviews to work out just now. Please try again in a minute.
stopping = I am restarting, so nothing was done. Please ask again in a moment. No clock runs until I am back.
bad-record = I cannot read that record. Line { $line }: { $cause }
record-move = move { $number }, { $text }. { $reason }
record-empty = there are no moves in it.
record-unclosed = a <code>{ $bracket }</code> is never closed, or it cannot be told where it ends, as moves or tags follow inside it.
record-after-end = The game was over before it.
record-second-game = a second game begins here, or something follows the end of the first. In a file with several, each needs its own tags.
record-pass = { $text } is a pass, which the rules do not allow there.
record-two-results = the Result tag says { $tagged }, but the moves end in { $last }.
record-too-long = the game has more than { $limit } turns.
record-too-deep = variations lie within each other more than { $limit } deep.
unread-at = Line { $line }: { $cause }
record-too-large = A record holds at most { $acts } turns, in variations up to { $depth } deep. Delete some lines first.
variations-unread = { $count ->
    [one] One variation cannot be played, and is kept as a comment.
   *[other] { $count } variations cannot be played, and are kept as comments.
}

## Positions

bad-fen = That position is not valid: { $cause }.
fen-rank-count = the board needs 16 ranks separated by slashes, not { $count }
fen-rank-length = rank { $rank } does not add up to 16 squares (the ranks are written from 16 down to 1)
fen-piece = the piece on { $square } is not a color letter and a piece letter, such as <code>wq</code>
fen-turn = the side to move must be 1 or 2
fen-color = side { $side }'s color must be one color letter, such as <code>w</code>
fen-castling = the castling rights must be letters from <code>CELNceln</code>, or <code>-</code>
fen-turns-played = the count of turns played must be a whole number
fen-extra-field = it has more than six fields
fen-shared-color = two sides own { $color }
fen-missing-king = there is no { $color } king
fen-twins = both { $color } squares are occupied
fen-extra-king = there is one king too many, on { $square }
fen-own-color = the piece on { $square } stands on its own color
fen-pawn-in-zone = the pawn on { $square } is in the promotion zone
fen-opposite-check = the side not to move is in check, from { $square }

## The computer

no-computer-here = The computer cannot post its moves here. Play it in a DM with me, or in a server channel where I have Send Messages.
no-computer-hidden = The computer cannot post its moves here, as this channel is hidden from me. A moderator can give me View Channel. Or play it in a DM with me.
no-computer-uninvited = The computer cannot post its moves here, as I am not a member of this private thread. Mention me in it to add me, and try again.
no-hints = Hints are only for games in which you are the only person, against the computer.
still-live = A game can be reviewed once it is over.

## Royale

button-join = Join
button-leave = Leave
button-start = Start
button-put-out = Make them leave
button-continue-royale = Continue in a lobby
royale-label = Royale:
royale-of = Royale: { $players }
lobby =
    <b>Sovereign Chess Royale</b>, for four: the last king on the board wins.
    Playing: { $members }. <b>{ $free } { $free ->
        [1] seat is
       *[other] seats are
    } free:</b> press Join. The game starts when all are taken, with the seats given out at random.
lobby-start =
    { $host } can Start now, and the computer (level { $level }) takes the free seats{ $rated ->
        [no-longer] , unrated.
        [still] . The game is then rated by the three people's places.
        [with-three] . The game is rated only if at least three people play.
       *[never] .
    }
lobby-closed = Everyone has left the lobby, so it is closed.
lobby-started = Royale began between { $players }.
lobby-gone = That lobby is no longer open: its game began, everyone left, or it lapsed. Open a new one with <code>/royale</code>.
already-joined = You have a seat already. The game starts when the others have joined.
lobby-not-for-you = You cannot join this lobby, as one of its players is not taking games with you. You can open your own with <code>/royale</code>.
not-joined = You have not joined this lobby.
not-host = Only { $host } can start the game before the lobby is full.
royale-position = That is a position for four players, and this command starts games for two. <code>/royale</code> starts a game for four.
games-lobby = - Royale, waiting for { $free } more: { $link }
royale-started = <b>Royale is on.</b> Stand on a colored square to control that army. There is no checkmate: kings are captured, and the last one wins.
royale-solo-terms = <small>A game with the computer is unrated. Press Move to play. The More button has hints and Undo.</small>
order-of-play = <small>Then: { $players }.</small>
has-left =
    { $player } { $you ->
        [true] have
       *[false] has
    } left.
no-king = <b>Has no king,</b> and must promote a pawn to one to win.
king-escaped = <b>The king has escaped.</b>
check-of = <b>Check:</b> the king of { $player } is attacked by { $checkers }!
check-own = <b>Check:</b> your king is attacked by { $checkers }!
effect-deposed =
    👑 <b>{ $tense ->
        [future] This captures the king of { $player }.
       *[past] The king of { $player } is captured.
    }</b>
effect-own-deposed = 👑 <b>Your king is captured.</b>
effect-own-interregnum = You keep your armies and play on. To win you need a new king: bring a pawn into the center box, and make it one.
effect-interregnum = <b>Interregnum:</b> { $player } keeps their armies and plays on, but must promote a pawn to king before they can win or defect.
effect-crown =
    👑 <b>A new king,</b> in { $color }: { $player } { $tense ->
        [future] will be able to
       *[past] can
    } win and defect again.
played-escape =
    { $player } is not in check, but has no safe move, so their king <b>escapes</b> from the board.{ $goes_on ->
        [true] { " " }They play on without it, and will tie. By promoting a pawn to king they can play for a win again.
       *[false] { "" }
    }
played-pass = { $player } has no legal move, and <b>passes</b>.
played-leave =
    { $player } { $reason ->
        [timeout] ran out of time, and <b>leaves</b>
        [abandonment] was away for 14 days, and is made to <b>leave</b>
       *[resignation] resigns, and <b>leaves</b>
    } the game.
risk = ⚠️ <b>This leaves your king in check</b> from { $attackers }. It can be captured before your next turn.
risk-question = Nothing has been played yet. Press Confirm to take the risk.
brief-risky = leaves your king in check
brief-crown = new king
royale-threats-squares =
    { $count ->
        [0] No other side can win an army with its next move.
       *[other] <b>Another side could win an army next, by moving to:</b> { $squares }.
    }
royale-draw-offered = <b>A draw is on offer.</b> It needs everyone, and stands until someone moves without agreeing.
royale-draw-losers = ⚠️ With no king, { $players } would <b>lose</b>.
abridged = <small>Some earlier turns are left out here. <code>/export</code> has them all.</small>
royale-history-line =
    { $outcome ->
        [win] Won
        [loss] Lost
        [tie] Tied
        [left] Left
       *[aborted] Aborted
    }, in a game of { $moves } { $moves ->
        [1] move
       *[other] moves
    } with { $other }.
royale-history-winner = { " " }{ $winner } won.
royale-draw-declined = { $other }: { $player } declined the draw, so the game goes on.
royale-takeback-asked = { $player } asks to <b>take back</b> their last move, and all moves since.
royale-takeback-declined = { $other }: { $player } declined the takeback, so the game goes on as it stands.
consent =
    ✅ Agreed: { $agreed }.
    ⏳ Waiting for { $waiting }.
royale-absence = { $player } has not moved for 14 days, so any of { $other } may make them leave. After 30 days the game is aborted.
leave-question = Resign and leave this game? You will finish behind everyone who stays, and cannot come back.
leave-too-question = Resign and leave this game? You will share place { $place } of 4 with { $others }, who left before you. You cannot come back.
leave-early-question = Not everyone has moved yet, so resigning aborts the game for all, with no result. Abort it?
you-have-left = You have left this game. The others are playing on, and <code>/board</code> shows it.
result-last-king =
    👑 <b>{ $you ->
        [true] You win
       *[false] { $winner } wins
    },</b> with the last king on the board.
result-repetition = <b>Drawn:</b> the same position has come up for the third time.
result-two-hundred-turns = <b>Drawn:</b> 200 turns without a capture or pawn move.
result-only-computers = Only computers are left, so the game is <b>drawn</b> among them.
placing =
    { $placing ->
        [tie] Tied
        [loss] Lost
       *[left] Resigned or left
    }: { $players }.
undo-past-leaving = Someone has left the game since your last move, and a takeback cannot go back past that.
other-request = Someone else's request for a takeback is open. Answer that first.
no-royale-claim = With four players there is no draw to claim. A third repetition, or 200 turns without a capture or pawn move, draws by itself. <code>/draw</code> offers one.
no-royale-review = I can review only games for two. <code>/history</code> steps through this one, and <code>/replay</code> animates it.
royale-stats = Royale: <b>{ $wins } won, { $ties } tied, { $losses } lost, { $left } left</b>
royale-stats-rating = Royale rating in this server: <b>{ $rating }</b>
royale-stats-graph = <small>The graph shows the Royale rating.</small>
alt-plain-board = A Sovereign Chess board.
alt-king-gone = The king on { $square } has just left the board.
alt-kingless-side =
    The { $color } side has no king{ $count ->
        [0] .
       *[other] , and controls { $controlled }.
    }
illegal-no-king = You have no king, to move or to defect with. First promote a pawn to king.
illegal-must-escape = Every move would put your king in check, so it must escape.
illegal-no-escape = Your king cannot escape. That happens by itself, in Royale, when it is not in check and has no safe move.
illegal-no-pass = You cannot pass while you have a legal move.
illegal-no-leaving = Only a side that is still in a game for four can leave it.
illegal-last-king = Only one king is left, so the game is over.
fen-royale-fields = <code>royale</code> must stand alone or before eight fields, not { $count }: the board, the side to move, four colors, the castling squares and the turns played
fen-royale-turn = the side to move must be 1, 2, 3 or 4
fen-royale-color = side { $side }'s color must be a color letter such as <code>w</code>, with <code>*</code> if it has escaped, or <code>-</code> if it has left
fen-royale-castling = the castling squares must be ones where a castling rook starts, as in <code>c1,a5</code>, or <code>-</code>
fen-no-king = there is no king
fen-unowned-king = no side owns the color of the king on { $square }
fen-escaped-king = the king on { $square } belongs to a side that is marked as escaped
fen-mover-has-left = the side to move has left the game
rules-royale =
    <b>Royale</b> is the game for four. Start one with <code>/royale</code>. Pieces move and win armies as with two, and there is no swap.
    The sides move in order: ⚪ 1 from rank 1, 🔲 2 from file a, 💠 3 from file p, and ⭕ 4 from rank 16. Nobody can control a color that another side owns.
    <b>Check binds nobody.</b> You may move into check, stay in it, or castle through it, and I warn you first. But a king is captured like any other piece, and three others move before you do again.
    <b>The last king on the board wins.</b>
rules-royale-diagram = Side 1 has moved. The strips above and below show what each side holds, and the lit one is to move.
rules-interregnum =
    A side that loses its king is in an <b>interregnum</b>, and plays on. It still owns its color and controls others, and its pieces give check, capture and can be captured.
    It cannot change its color (defect), and it cannot win until it <b>promotes a pawn to king</b>. If that pawn is of a color that it controls, it then owns that color instead.
    A player who resigns or runs out of time <b>leaves</b>: their king goes off the board, and their army is neutral until someone stands on a square of its color.
rules-interregnum-diagram = The white rook has captured the ash king, which the strip shows struck out. The ash pawn on f10 can step to g10 and be crowned.
rules-escape =
    If your king is not in check, but every move would put it there, it <b>escapes</b> from the board, and you play on without it. Any other side with no move <b>passes</b>. Both happen by themselves.
    The game ends when one king is left. Its side <b>wins</b>, a side whose king escaped <b>ties</b> (which ranks just below a win), any other <b>loses</b>, and one that <b>left</b> ranks last.
    It is drawn when all agree, when the same position comes up for the third time, or after 200 turns without a capture or pawn move. Every side with a king then ties too.
rules-escape-diagram = The black queen on b3 covered every square around the white king on a1, but not a1 itself. So the king has escaped.

## Links, analysis and conditional moves

button-open-board = Open board
button-open-in-browser = Open in the browser
button-revoke = Revoke all my links
button-engine = Engine
button-drop-line = Remove { $number }
accept-in-chat = This game needs a thread of its own, so accept it in Discord.
no-board = This bot has no board in the browser just now.
link-to-game =
    { $moves ->
        [true] <b>Your board.</b> Tap a piece, and then its square.
       *[false] <b>The board,</b> for you to watch.
    }
link-to-analysis = Your study <b>{ $title }</b>, on a board with the engine.
link-terms = <b>Do not share this link:</b> it signs a browser in as you. It works once, within 15 minutes.
link-used = A browser has signed in as you with this link. If that was not you, or it is not your device, sign it out.
button-sign-out = Sign that browser out
signed-out = That browser is signed out.
links-revoked = Every browser is signed out, and none of your links works any more. Open board gives you a new one.
link-gone = This link has expired or was revoked. If someone sent it to you, ask them for another. For one of your own, press Open board under a game in Discord.
link-spent = This link has been used, or is over 15 minutes old. For another, press Open board under a game in Discord, or use <code>/analyze</code>. A browser that is signed in has Open on another device in its menu.
not-signed-in = This browser is not signed in. To see your games here, press Open board under a game in Discord.
not-signed-in-locally = This browser is not signed in. Open the link that <code>sovereign-chess web</code> has printed.
outside-link = That is not one of your games. To watch it, press Open board under it in Discord.
analysis-more = <small>You move for every side, and each move is kept. More leads back to the study.</small>
imported = <b>Imported.</b> It is kept among your studies, which are in the menu under <code>/analyze</code>.
other-studies = <small>Your other studies are in the menu below.</small>
moves-unread = ⚠️ The game stops before a move that cannot be played. The rest is kept as a comment.
gone-study = That study has been deleted, or is not yours.
gone-study-move = That move has since been deleted from the study. <code>/analyze</code> opens it again.
too-many-studies = You have { $limit } studies, which is the limit. Delete one to keep another. <code>/export all:True</code> saves them all first.
studies-too-large = That would take your studies past { $limit } MB, so it was not kept. Delete one to make room.
unnamed-study = A position
studies-placeholder = Your studies
variations-placeholder = Choose how it goes on
button-in-chat = Stay in chat
button-save-as = Save as…
button-export = Export
button-post-position = Post the position
button-post-replay = Post a replay
button-delete = Delete
button-next-part = Next part
paste-title = Import a game
paste-label = Its moves, or a position
name-title = Save the study
name-label = Its name
saved-study = Saved. <code>/analyze</code> lists it by that name.
exported-study = Your study, with its variations and comments. <code>/import</code> reads it back.
delete-study-question = Delete the study <b>{ $name }</b>? That cannot be undone.
deleted-study = The study is deleted.
archive = Your games and studies, { $first } to { $last } of { $count }. <code>/import</code> reads any of them back.
archive-empty = You have no games or studies yet.
games-in-browser = in the browser
live-position = That is a position from a game that you are playing, against a person or on the ladder, so the engine stays out of it until that game is over.
watched-position = That position is from a rated game that is still being played, so the engine stays out of it until the game is over.
analysis-heading = Analysis.
analysis-mate = <b>Checkmate:</b> { $side } wins.
analysis-drawn = The game is <b>drawn</b>.
evaluation = { $side } stands at <b>{ $pawns }</b>, counted in pawns. At 0 the game is even.
evaluation-mate = { $side } can force <b>checkmate</b>. Moves needed: { $turns }.
evaluation-mated = { $side } cannot avoid being <b>checkmated</b>. Moves left: { $turns }.
evaluation-line = Best play, looking { $depth } turns ahead: { $line }.
evaluation-others = Next best: { $moves }.
plans =
    { $count ->
        [0] <b>You have no conditional moves in this game.</b>
       *[other] <b>Your conditional moves.</b> Only you can see them.
    }
plans-how = <small>Add a line with <code>/conditional moves:</code> their move, your reply, and so on. I play a reply at once, and drop the lines if the game goes another way.</small>
plan-step = If { $theirs }, then { $reply }.
no-lines-here = Conditional moves are for games between two people.
lines-on-own-turn = It is your move. Make it first, and then prepare your replies.
bad-line = Nothing was saved, as { $text } cannot be played at that point of the line. { $reason }
unpaired-line = A line is their move and then your reply, as often as you like, so it ends with a move of yours. For example: <code>e13 e5, e12 Ng3</code>
too-many-lines = You can have { $lines } lines of up to { $moves } moves, theirs included.
foreign-request = This request is not from the board's own address. If you run the board, check WEB_URL.
body-too-large = That is more than the { $limit } KB that the board takes at once.
body-too-slow = The request took too long to arrive.
too-fast = That was too many requests at once. Try again in a moment.
too-many-boards = Too many boards are open. Close one of yours, or try again in a while.
someone = someone
at-move = Under way, at move { $number }.
home-lobby = A game for four, with free seats: { $free }
home-challenged = { $other } challenges you
home-challenge = Your challenge is waiting for an answer
home-challenge-open = Your challenge to anyone
home-rating = { $label } ({ $count } played)
wants-rematch = Asking for a rematch: { $players }. It starts when everyone has pressed Rematch, here or in the chat.
new-king-warning = This gives you a new king, in place of the one that you have.
army-neutral = { $color } is neutral. Stand on one of its squares ({ $squares }) to win it.
army-owned = { $color } is owned by { $player }.
army-controlled = { $color } is controlled by { $player }, through { $chain }.

## The board in the browser. The page gets all of these, so they take no variables and no tags.
## The page itself fills in each [name].

web-title = Sovereign Chess
web-turn-away = Away
web-turn-paused = Paused
web-turn-theirs = Their move
web-turn-own = Your move
web-replace-plan-question = You have saved another reply to the same move. This line will replace:
web-replace-plan = Replace
web-plan-saved = The line is saved.
web-plan-overtaken = The game has moved on, so this line was not saved.
web-back-to-game = Back to the game
web-plan-length = Nothing is played yet. A line can have [most] moves.
web-plan-full = The line is as long as it can be.
web-plan-own = Now play your reply.
web-plan-theirs = Play the move that you expect from your opponent.
web-plans-explained = Prepare your replies, and they are played the moment that they apply. You have [count] of [most] lines.
web-download-replay = Save as a GIF
web-download-record = Save the moves
web-watch-link-revoked = The link for watching no longer works.
web-watch-link-copied = The link is copied. Anyone with it can watch, and cannot move.
web-revoke-watch-link = Revoke the link
web-copy-watch-link = Copy the link
web-share-game = Let others watch
web-back-to-review = Back to the review
web-withdraw = Withdraw
web-accept-rematch = Play again
web-rematch-offered = { "[" }name] wants a rematch.
web-rematch-asked = You have asked for a rematch.
web-short-over = Over
web-short-aborted = Aborted
web-short-drawn = Draw
web-short-lost = Lost
web-short-won = Won
web-verdict-over = Game over
web-verdict-aborted = Aborted
web-verdict-drawn = Draw
web-verdict-lost = You lost
web-verdict-won = You won
web-new-rating = Rating [rating]
web-abort-confirm = End this game with no result?
web-claim-confirm = The other player has not moved for 14 days. End their game?
web-claim-draw-confirm = End this game in a draw?
web-draw-confirm = Offer to end this game in a draw?
web-undo-confirm = Ask to take back your last move?
web-swap-confirm = Take over White, with the first move already played? Your opponent then plays Black, and moves next.
web-awaiting-takeback = Waiting for an answer about the takeback.
web-awaiting-draw = You have offered a draw.
web-offered-draw = { "[" }name] offers you a draw. The offer stands until you move.
web-offered-takeback = { "[" }name] asks to take back their last move, and any reply of yours.
web-result = Result
web-next-waiting = Next game
web-to-present = To the latest move
web-no-king-tip = You have no king: bring a pawn into the center box to make one.
web-you-have-left = You have left this game.
web-is-away = { "[" }name] is away until [date].
web-paused = An arbiter has paused this game.
web-your-turn = Your move
web-time-given-back = The server was restarted. The time that it was down has been given back.
web-move-overtaken = The game changed before your move arrived, so it was not played.
web-premove-impossible = That move cannot become legal on your next turn.
web-still-sending = Your move is still on its way.
web-position-changed = The position has changed, so nothing was done.
web-rules = Rules
web-board-as-text = Board as text
web-type-example = Such as e2e4
web-zoom-out = Zoom out
web-hide-threats = Hide threats
web-show-threats = Show threats
web-promote-to = What does the pawn become?
web-doubt = Did you mean [move]?
web-move-in-words = { "[" }piece] [from] to [to]
web-go-back = Go back
web-not-here = Does not have the board open
web-here = Has the board open
web-captured = Pieces captured: [count]
web-is-next = Next
web-days-and-hours = { "[" }days]d [hours]h
web-hours-and-minutes = { "[" }hours]h [minutes]m
web-copy-by-hand = Copy this
web-setting-buzz = Vibration
web-setting-sound = Sounds
web-setting-confirm = Confirm every move
web-setting-letters = Color-blind letters
web-system = System
web-sign-out = Sign out
web-storage-blocked = This browser blocks cookies or storage for this site, and the board needs both. Allow them, and open your link again. Or play in Discord.
web-switch = Switch
web-switch-question = This browser is signed in as [from], and the link is for [to]. Sign in as [to] instead?
web-hand-over = Open on another device
web-hand-over-terms = Scan this with your other device. It signs that browser in as you, so do not share it. It works once, within 15 minutes.
web-standings = Standings
web-your-vote = The move that you make is your vote.
web-block = Block opponent
web-block-confirm = Never be paired with this opponent again? They are not told.
web-blocked = Your opponent is blocked.
web-awaits-players = This game begins when both players are ready, by [date].
web-signed-in = You are signed in as [name].
web-ready = Ready
web-awaits-ready = It begins when both press Ready, by [date].
web-you-are-ready = You are ready. It begins if your opponent soon is too.
web-other-is-ready = Your opponent is ready. Press Ready to begin.
web-turn-unbegun = Not begun
web-menu = Menu
web-you = You
web-tagline = Chess on a 16×16 board, where standing on a colored square gives you that color's army.
web-home = Home
web-new-game = New game
web-players = Game
web-for-two = Two players
web-for-four = Royale, for four
web-level = The computer's level. 1 to 5 are like rungs 2, 3, 4, 8 and 18 of the ladder.
web-first = First move
web-first-me = Me
web-first-opponent = Computer
web-first-random = Random
web-clock = Clock: minutes each, plus seconds a move
web-no-clock = None
web-play-computer = Play the computer
web-play-here = Play at one screen
web-analysis = Analysis
web-editor = Set up a position
web-settings = Settings
web-theme = Theme
web-light = Light
web-dark = Dark
web-language = Language
web-revoke = Revoke all my links
web-revoke-question = Revoke all your links, this one too, and sign out of every browser?
web-keys = By keyboard: on the board, arrows move and Enter chooses. Escape cancels. Elsewhere, the left and right arrows step through the moves.
web-board = The board. Arrow keys move, and Enter chooses a piece and then its square.
web-empty = empty
web-closed = closed
web-can-go = a legal move
web-selected = Selected
web-flip = Turn board
web-zoom = Zoom
web-threats = Threats
web-type-move = Type a move
web-play = Play
web-confirm = Confirm
web-cancel = Cancel
web-close = Close
web-accept = Accept
web-decline = Decline
web-choose = Which move?
web-defect = Defect…
web-defect-to = Defect: your king changes to a color that you control.
web-defect-step = Your king stands on its new color, so it must step off. Choose its square.
web-castle-tip = To castle, take the king to any square with a small rook on it.
web-your-move = Your move.
web-to-move = { "[" }name] to move.
web-not-your-turn = It is not your turn.
web-watching = You are watching this game.
web-premove = This move is played when your turn comes. Tap the board to drop it.
web-premove-dropped = The move that you had set in advance was not played.
web-game-begun = A new game has begun. Your pieces are at the bottom.
web-offline = The connection is lost. Trying again…
web-check = Check
web-interregnum = No king
web-escaped = King escaped
web-left = Left
web-moves = Moves
web-previous = Back
web-next = Forward
web-past = An earlier position.
web-swap = Swap sides
web-swap-tip = Move as Black, or swap sides to take White with that move.
web-hint = Hint
web-undo = Undo
web-draw = Offer a draw
web-claim-draw = Claim a draw
web-at-one-screen = At one screen
web-give-time = Give time
web-claim = Put out the absent player
web-abort = Abort
web-draw-question = End this game in a draw?
web-resign = Resign
web-rematch = Rematch
web-next-ladder-game = Next game
web-help-costs-step = After a hint or a takeback, a win in this game does not move you up the ladder.
web-next-game = Go to the new game
web-review = Review
web-graph = The light part is White's winning chances, move by move. Tap it to go to a move.
web-thinking = Thinking…
web-plans = Conditional moves
web-add-plan = Add a line
web-save-plan = Save the line
web-remove = Delete
web-copy-position = Copy the position
web-copied = Copied.
web-try-again = Try again
web-next-lesson = Next exercise
web-puzzles = Puzzles

## The club

club =
    <b>This server's club.</b> Change any of it with this command's options.
    - Clock: { $clock }
    - Language: { $language }
    - Rated: { $rated }
    - Threads: { $thread }
    - Assistance: { $assist }
    - Games with other servers: { $anywhere }
    - Results: { $results }
    - Time zone: { $zone }
    - Daily puzzle: { $puzzle }
    <small>To post in a channel I need View Channel, Send Messages and Attach Files there. To keep me to some channels or members, open Server Settings, then Integrations.</small>
club-unset = none
club-any-language = that of whoever starts a game
club-switch =
    { $value ->
        [true] yes
       *[false] no
    }
club-puzzle = in { $channel } at { $hour }:00 ({ $zone }). The next is on { $time }, your time
daily-heading = <h2>🧩 Puzzle of the day</h2>
daily-solvers =
    { $count ->
        [0] Nobody has solved it yet. Only you see your tries.
       *[other] Solved by <b>{ $count }</b>. Longest streaks: { $streaks }
    }
daily-streak =
    { $streak ->
        [0] You had seen the solution, so this daily puzzle does not count toward your streak.
       *[other] 🔥 Daily puzzles solved in a row: <b>{ $streak }</b>
    }
button-solve = Solve it
tournament-unnamed =
    { $format ->
        [swiss] Swiss tournament
        [league] League
       *[other] Round-robin tournament
    }
tournament-terms = { $format }. { $terms }
tournament-starts = It begins on { $time } ({ $when }), or sooner if { $organizer } presses Start.
tournament-awaits-start = It begins when { $organizer } presses Start.
tournament-length =
    With these players it has { $rounds } rounds{ $at_once ->
        [true] , all played at once
       *[false] {""}
    }, and should take about <b>{ $length }</b>.
tournament-needs =
    It needs { $count } more { $count ->
        [1] player
       *[other] players
    }. Press Join to play.
tournament-entrants =
    { $count ->
        [0] Nobody has joined yet. There is room for { $most }.
       *[other] <b>Joined ({ $count }):</b> { $names }
    }
tournament-duty = <small>Each game opens in a thread and pings you. Press Ready there, or move, to show that you have turned up. If your clock runs out, even before your first move, you lose. Miss two games in a row, and you are withdrawn.</small>
and-more = … and { $count } more
tournament-round = <b>Round { $round } of { $rounds }</b>
tournament-all-at-once = <b>All games are played at once.</b>
tournament-final = <b>The tournament is over.</b>
tournament-canceled = The tournament is <b>canceled</b>.
tournament-called-off = 🏆 { $title } has been <b>canceled</b>, and its unfinished games with it. { $players }
standings-heading =
    <small>Points. The number in brackets breaks ties: { $format ->
        [swiss] it adds up the opponents' points, with a stand-in figure for a bye or a forfeit (Buchholz)
       *[other] it adds up the points of the opponents beaten, and half of those drawn with (Sonneborn–Berger)
    }.</small>
standings-line =
    <code>{ $place }.</code> { $player } <b>{ $points }</b> ({ $tie_break }){ $state ->
        [withdrawn] , withdrawn
        [absent] , no bye or forfeit counts until they turn up for a game
       *[present] {""}
    }
standings-own = <b>Your own part</b>
pairings-heading = <b>Games</b>
pairing-bye = - { $player } has no opponent this round (a bye, for one point)
pairing = Round { $round }: { $one } vs { $two }
tournament-game-started = <b>Your tournament game is on,</b> and the clock runs. It cannot be aborted.
tournament-thread-trouble =
    ⚠️ { $trouble ->
        [rate-limit] Discord has asked me to wait before I open more threads. The other games will open by themselves, and no clock runs until they do.
        [no-room] This server has as many active threads as Discord allows. I am archiving those of finished games, and a moderator can close others. The other games will open as soon as there is room.
        [outage] Discord is not answering just now. I keep trying to open the other games, and no clock runs until they open.
       *[permissions] I cannot open the games' threads. I need Send Messages and Create Public Threads here, and keep trying for half an hour.
    }
tournament-shortage = { $organizer } { $title } has not begun: it needs { $needed } players, and has { $joined }. The sign-up stays open, for you to Start or cancel.
tournament-over =
    <h2>🏆 { $title }: the result</h2>
    { $is_early ->
        [true] It ended after round { $rounds }, as no further round could be paired.
       *[false] Rounds played: { $rounds }.
    }
tournament-games = Every game of { $title }. <code>/import</code> reads one by its <code>game</code> number, from 1 to { $count }.
alt-cross-table = The cross table, as text.
cross-table-key =
    { $format ->
        [swiss] Each column is a round: the opponent's row, w for the first move or b for the second, and the points won.
       *[other] Each row has one player's results. Column 1 is against the player in row 1, and so on.
    } A + is a point without a game (a bye or a forfeit), a - is a game that was missed or aborted, and a dot is no result so far.
button-cancel-tournament = Call it off
button-standings = Standings
button-withdraw-entry = Withdraw
cancel-tournament-question = Cancel { $title }? Its games that are still being played are aborted. This cannot be undone.
withdraw-question =
    Withdraw from { $title }? A game that has begun goes on until you finish or resign it. { $format ->
        [swiss] You are paired no more, unless you join again.
        [all-at-once] In this tournament all of your games begin at the start, so <b>resign each one</b> to spare your opponents the wait. <code>/games</code> lists them.
       *[other] You lose the others, and cannot come back.
    }
withdrawn = You have withdrawn.
live-heading = <b>Live in this server</b>
live-none = No game is being played in a channel that you can see. Start one with <code>/challenge</code>.
live-line = - <code>#{ $id }</code> { $players }, move { $number }, { $place }
live-choose = Watch a game
button-refresh = Refresh
ruling-win = award the win to { $player }
ruling-award = award a draw
ruling-time = add { $time } to the clock of { $player }
ruling-everyone = each player
ruling-pause = pause the game and its clocks
ruling-resume = resume the game
ruling-abort = abort the game, so that nobody scores
ruling-void = make it unrated, which restores the ratings and keeps the result
ruling-void-in-record = void its rating, so that the points are moved back
ruling-question = Game <code>#{ $id }</code>, { $players }: <b>{ $ruling }</b>? It is announced with your name, and kept in the record.
ruling-made = ⚖️ As the arbiter of game <code>#{ $id }</code>, { $arbiter } has decided to <b>{ $ruling }</b>.
ruling-made-void = ⚖️ { $arbiter } made game <code>#{ $id }</code> <b>unrated</b>. The players' ratings are restored, and the result stands.
ruling-in-record = Ruling by { $arbiter } at move { $number }: { $ruling }.
ruling-done = Done. I announce it in the game's channel.
paused = ⏸️ An arbiter has <b>paused</b> this game. Nobody can move until it is resumed.
no-club-here = That works only in a server that I have been added to.
not-server-manager = That needs the Manage Server permission.
puzzle-hour-missing = Give the <code>hour</code> for the daily puzzle too, from 0 to 23.
daily-over = That puzzle is no longer kept. <code>/puzzle</code> gives you another.
not-event-manager = Announcing a tournament needs the Manage Events or Manage Server permission.
no-tournament-here = A tournament needs a text or announcement channel, not a thread, where I have View Channel, Send Messages, Create Public Threads and Send Messages in Threads.
too-many-tournaments = This server has { $limit } tournaments open. Finish or cancel one first.
tournament-needs-clock = A tournament needs a clock, or one absent player would hold up everyone. Try <code>30+20</code> or <code>1d</code>.
rounds-are-fixed = In a round robin everyone plays everyone, so leave <code>rounds</code> out.
bad-start = I cannot read that start. Give a delay such as <code>2h</code>, or a day and a time such as <code>Friday 6pm</code> or <code>2030-05-01 18:00</code>. A zone such as <code>Europe/Berlin</code> or <code>+09:00</code> may follow.
start-out-of-range = That is { $time } in your time. A start must be in the next 90 days.
tournament-gone = That tournament is over.
tournament-begun = That tournament has begun. Only a Swiss with rounds to come can be joined late.
tournament-full = It is full, with { $most } players.
too-few-entrants = It needs { $needed } players, and has { $joined }. The organizer plays only by pressing Join too.
already-entered = You have joined already.
not-entered = You are not playing in this tournament.
not-organizer = Only its organizer, or someone with Manage Server, can do that.
tournament-abort = A tournament game cannot be aborted. A player can <code>/resign</code>, and an arbiter can use <code>/arbiter</code>.
not-arbiter = To rule on a game you need Manage Messages, and to use this command in the game's own channel. Someone with Manage Server, or the organizer of the game's tournament, can rule from anywhere.
interested-arbiter = You play in this tournament, so you cannot rule on its games. Ask a moderator who is not in it.
not-in-game = { $player } does not play in that game.
no-clock-to-add-to = That game has no clock.
bad-length = Give the <code>time</code> to add, from <code>1m</code> to <code>7d</code>.
pairing-thread = This thread is kept for a tournament game that is about to begin. Start yours in another channel.
not-paused = That game is not paused.
nothing-to-void = That game has moved no ratings: it is live or unrated, ended before all had moved, or has been voided.
no-game-to-rule-on = There is no game in this channel. Use <code>/arbiter</code> in the game's own channel or thread, or give <code>game</code> its number from <code>/live</code> or <code>/history</code>. To remove a challenge or a lobby, press Withdraw or Close on it.
no-royale-award = A result can be awarded only in a game for two. A game for four can be aborted.
ruling-stale = Another ruling, a swap or the end of the game came in between, so nothing was done. Use <code>/arbiter</code> again.
channels-unknown = Discord did not tell me this server's channels, so I cannot know which games you may see. Please try again.
channels-unchecked = <small>I could not check this server's other channels just now, so what happened there is left out.</small>
tournament-season = { $name }, season { $season }
double-round-robin = Round robin, each pair twice
league-terms = One round opens every { $period }, whether or not earlier games have ended.
league-duty = <small>Each game gets a thread and pings you. Agree on a time there, and both press Ready to begin. A game that has not begun when its period ends is forfeited by both, or won by the only one who turned up. Miss two in a row, and you are withdrawn.</small>
league-next-round = { $round }. The next round opens { $when }.
league-game-opened = <b>Your league game is ready to be arranged.</b>
league-game-unplayed = ⏰ <b>Your league game has not been played yet.</b> If you need longer, or your opponent does not answer, ask a moderator to use <code>/arbiter</code>.
appointment =
    { $one } (White) and { $two } (Black): agree on a time here. The game begins when you both press <b>Ready</b>, within ten minutes of each other. Clock: { $clock }.
    If it has not begun by { $time } ({ $when }), you both forfeit it, unless only one of you has turned up: then that one wins.
awaits-ready = This game has not begun. It must begin by { $time }, when both players press Ready.
not-begun = This game has not begun. It begins when both players have pressed Ready. <code>/board</code> shows that button.
button-find-opponent = Find an opponent
button-searching = Looking for an opponent…
button-stop-searching = Stop looking
button-ladder-meanwhile = Play the computer meanwhile
button-take-up = Play it here
button-block = Block opponent
button-seek-elsewhere = Other servers too
pace = { $name } (others waiting: { $count })
pace-1 = Live, 15 min +10 s
pace-2 = A day a move
pace-3 = Three days a move
queue-terms = <b>Play someone in any server.</b> You each get a board in a thread where you asked, which others there can watch, and the game is rated. Your display name and your moves will be seen in their server. Nothing else is passed on.
queue-waiting = <b>Looking for an opponent:</b> { $clock }. The game opens where you asked, as soon as someone wants the same. The search ends { $when }.
queue-delayed = You missed your last few games, so you can be paired only { $when }.
queue-rematch = You have asked for a rematch. It begins if your opponent agrees, and the request ends { $when }.
queue-rematch-wanted = { $player }, { $other } wants a rematch.
queue-paired =
    <b>You play { $other }.</b> The game is opening here{ $is_live ->
        [true] : press Ready in it within three minutes.
       *[false] .
    }
queue-left = You are no longer looking for an opponent.
queue-lapsed = Nobody came for a game at your pace, so I have stopped looking. A slower pace waits longer.
queue-ping = { $player }, someone is waiting for a game: { $clock }. <code>/alerts on:False</code> stops these pings.
queue-table = <b>An opponent is found:</b> { $players }. The game is in the thread below.
alerts-elsewhere = I will also ping you in this channel when someone in any server is waiting for a game, still at most once in six hours.
opponent-found = <b>Your opponent is here.</b>
appointment-now = { $one } and { $two }, press <b>Ready</b> by { $time } ({ $when }). The clocks start once you both have: { $clock }.
result-never-began = <b>The game never began,</b> and nobody's rating changes. Unless it was a rematch, whoever was left waiting is back at the head of the queue, which <code>/play</code> shows.
opponent-blocked = You will not be paired with this opponent again, and they are not told. <code>/block</code> lists those you have blocked.
table-lost = Your game <code>#{ $id }</code> has lost its table: I can no longer show it where it was. <b>It goes on, and your clock runs.</b> Play it here, or use <code>/games</code> to take it up in another place or on the page.
table-taken-up = The game is moving here.
table-resumed = { $player }, your game goes on here.
table-closed = The table is closed. The game goes on outside this server.
close-table-question = This game is played between servers, so no moderator can end it. Close its table in this server? Its player can go on elsewhere.
search-needs-clock = A game with a stranger needs a clock, such as <code>15+10</code> or <code>1d</code>.
no-table-here = I could not post your opponent's moves here. Ask in a channel where I can write, or in a DM with me.
club-closed = This server has turned off games with other servers. You can still ask in a DM with me.
between-servers = No moderator can rule on a game between servers. <code>/abort</code> in its thread takes it out of this server.
crowd = this server
other-crowd = the other server
game-in-a-sentence = <small>Sovereign Chess is chess on a big board: put a piece on a colored square, and that color's army is yours too. Checkmate the other king to win.</small>
vote-heading = <b>Vote for our next move!</b> We play { $side }, against { $other }. Each lettered arrow is a button below, and one press is your vote.
vote-tally = Votes: { $counts } ({ $ballots } in all)
vote-previous = We chose: { $played }.
vote-rules = <small>The most votes win. A tie goes to the move that got a vote first. A draw or resigning needs two thirds.</small>
vote-closes = The vote closes { $when }.
vote-awaits-ballot = The vote closes { $length } after someone first votes.
vote-draw-offered = The other side offers a draw. More has the vote to accept it.
voted = You voted for <b>{ $choice }</b>. Vote again to change that.
vote-preview = <small>This is how the board would look. Only you see it.</small>
vote-needs-most = That needs two thirds of the votes.
ballot-swap = Swap sides, and take over White
ballot-draw =
    { $is_offered ->
        [true] Accept the draw
       *[false] Offer a draw
    }
ballot-resign = Resign
button-vote-for = Vote: { $choice }
button-other-move = Another move…
button-how-to-play = How to play
button-follow = 🔔 Follow
button-close-vote = Close the vote now
button-vote-again = Play again
button-own-game = Try a game of your own
following =
    { $follows ->
        [false] You no longer follow this game.
       *[true] { $is_vote ->
            [true] I will ping you each time that a vote opens, and with the result.
           *[false] I will ping you with this game's result.
        } Press Follow again to stop.
    }
vote-again = No move was chosen, so the vote begins again.
vote-reminder = ⏰ Nobody has voted for three days. After a week, the game ends.
vote-closed-early = The vote is closed.
vote-turnout =
    🗳️ { $count ->
        [1] One member
       *[other] { $count } members
    } took part.
vote-most-agreed = Voted most often for the move that was played: { $players }
vote-offer = { $player }, will you play against this whole server? Its members vote on each move, for { $length }. The game is unrated.
vote-offer-anywhere = <b>This server is looking for another server to play,</b> by votes of { $length }. Only the moves pass between the two. The game begins here, or the search ends { $when }.
vote-offer-closed =
    { $is_accepted ->
        [true] The vote game is on.
       *[false] The vote game is called off.
    }
crowd-gives-up-question = End this vote game? This server then loses it.
vote-closed = That vote has closed. The newest post in the channel has the next one.
no-ballots = Nobody has voted yet, so there is nothing to play.
playing-the-crowd = You play against the server in this game, so you cannot vote.
voted-for-other-side = You have voted for the other side in this game, and nobody votes for both.
no-takeback-in-vote = A vote game has no takebacks.
decline-by-voting = To decline the draw, vote for a move.
not-vote-organizer = That needs Manage Events or Manage Server. Anyone can start a game of their own with <code>/play</code>.
vote-needs-channel = A vote game is played in the channel itself, and this one has a game already. Use another channel, or a thread.
bad-vote-length = <code>every</code> is a time from 30 seconds to three days, such as <code>90s</code>, <code>10m</code> or <code>1h</code>.
one-vote-opponent = Choose just one of <code>opponent</code>, <code>level</code> and <code>anywhere</code>.
one-is-ready = { $other }: { $player } is ready to play now. To begin, press <b>Ready</b> before they stop waiting ({ $when }).
you-are-ready =
    You are ready, and { $other } has been told. The game begins if they press Ready too, before you stop waiting ({ $when }).{ $may_repeat ->
        [true] { " " }After that, press Ready again.
       *[false] { "" }
    }
turned-up =
    You have turned up, so you win if { $other } runs out of time.{ $own_turn ->
        [true] { " " }<b>It is your move,</b> and your own clock is running.
       *[false] {""}
    }
press-ready = <small>Press Ready, or move, to show that you have turned up. Only a player who has turned up can win by forfeit.</small>
not-turned-up = { $player }, press <b>Ready</b> now. If your opponent runs out of time and you have not turned up, you both forfeit.
button-ready = Ready
button-cross-table = Cross table
button-next-season = Open the next season
result-both-forfeit =
    { $league ->
        [true] The game was not played in time. An arbiter can still award it, until the league ends.
       *[false] Time ran out for the first move, and the other player had not turned up.
    } <b>Both forfeit,</b> and neither { $one } nor { $other } scores.
result-no-show =
    { $loser } did not turn up in time. <b>{ $you ->
        [true] You win
       *[false] { $winner } wins
    } by forfeit.</b>
result-in-tournament = 🏆 { $title }, round { $round }
bye =
    { $player }: you have no opponent in round { $round } of { $title }, as the number of players is odd. { $scores ->
        [true] That is a bye, and gives you one point, if you turn up for any of your games.
       *[false] Everyone sits out one round in turn, for no points.
    }
withdrawn-for-absence =
    { $player }: you have missed two games in a row, and so have been withdrawn from { $title }.{ $may_return ->
        [true] { " " }To play on, press Join under its standings.
       *[false] {""}
    }
tournament-stalled = ⏸️ { $organizer } { $title } cannot go on while these games are paused: { $games }. Use <code>/arbiter</code> there to resume them.
podium-line =
    { $medal } { $player } <b>{ $points }</b>{ $is_out ->
        [true] { " " }(withdrawn)
       *[false] {""}
    }
podium-empty = Nobody has scored, so there is no winner.
podium-tie-break =
    <small>Among players with equal points, the one whose { $format ->
        [swiss] opponents
       *[other] beaten opponents
    } scored more comes first. <code>/standings</code> shows the figures, and how they are counted.</small>
walkover = { $player }: your opponent in round { $round } of { $title } has withdrawn, so you win that game without playing.
joined-late = You have joined. You get your first game when the next round is paired.
games-not-turned-up = <b>Press Ready</b> to show that you have turned up for your game against { $other }: { $link }
ruling-deadline = give the players { $time } more in which to begin
ruling-resumes-clock = ⚠️ The clock of { $player } runs as soon as you confirm, so make sure that they are there.
nothing-to-pause = This league game has not begun, so no clock runs. To give its players longer, use <code>add-time</code>.
own-game-arbiter = Nobody rules on their own game. Ask another moderator.
too-much-time = You play in this tournament, so you may add at most { $time }, which is what the clock began with. For more, ask a moderator who is not in it.
no-time-of-day = I find no time of day in that start. Write one such as <code>Friday 19:00</code> or <code>tomorrow 7pm</code>, or a delay such as <code>2h</code>.
stats-uncounted = <small>A game counts once both players have moved.</small>
season-invitation = { $players } You played the last season. Press Join to play this one.
season-open = The next season has been opened already. <code>/standings</code> shows it.
tournament-not-begun = The sign-up is open.
pairing-result =
    <b>{ $score }</b>{ $is_forfeit ->
        [true] { " " }(forfeit)
       *[false] {""}
    }
pairing-unbegun = (to be played by { $date })
pairing-away = 🌴 a player is away until { $date }
next-opponent = Your next game is in round { $round }, against { $other }.
next-opponent-unknown = You get your next opponent when this round is over.
no-next-opponent = You have no more games to play.
other-tournaments = Another tournament…
tournament-detail =
    { $phase ->
        [sign-up] Sign-up open
        [running] Being played
       *[finished] Finished
    }, with { $count } players
games-tournaments = <b>Your tournaments</b> (<code>/standings</code> shows more)
games-unbegun = Agree on a time with { $other }. The chance to play ends { $when }: { $link }
stats-medals = Tournament podiums: 🥇 { $gold }, 🥈 { $silver }, 🥉 { $bronze }
no-tournament = There is no tournament here that you can see. Someone with Manage Events can announce one with <code>/tournament</code>.
ambiguous-date = That date could be <code>{ $one }</code> or <code>{ $other }</code>. Write it in one of those ways.
ambiguous-zone = That time zone could be <code>{ $one }</code> or <code>{ $other }</code>. Write the one that you mean.
zone-out-of-season = That abbreviation belongs to the other half of the year, so it could mean the local time in <code>{ $place }</code>, or <code>{ $offset }</code>, which is an hour apart. Write the one that you mean.
unknown-zone = I do not know that time zone. Write one such as <code>Europe/Berlin</code> or <code>UTC+9</code>, or choose from the list.
bad-period = For <code>every</code>, give a time from <code>1h</code> to <code>60d</code>, such as <code>7d</code>.
league-is-round-robin = The options <code>every</code> and <code>cycles</code> are only for a round robin. Choose that <code>format</code>, or leave them out.
playing-organizer = You play in this tournament, so in the others' games you may only pause, resume and add time. For any other ruling, ask a moderator who is not in it.
result-stands = That game is over. A result can be corrected only in a tournament, and only until the tournament ends.
already-awarded = That is already the game's result, so nothing was changed.
ruling-corrects = This replaces the game's earlier result. The standings and the ratings follow.
ruling-reason = Reason: { $reason }
cannot-post-in = I cannot post in { $channel }, so nothing was changed. Give me View Channel, Send Messages and Attach Files there, or choose another channel.
thread-must-wait = Discord has asked me to wait before I open another thread here, so the game has not started. Try again { $when }.
no-room-for-thread = This server has as many active threads as Discord allows, so the game has not started. I am archiving those of any finished games. Try again in a minute, or ask a moderator to close some threads.
away-begun-idle = 🌴 <b>You are away until { $until }.</b> You have no game to stop just now, but a slow one that begins meanwhile will wait for you. <code>/away days:0</code> ends your time away.
away-in-league =
    { $is_sooner ->
        [true] ⚠️ <b>Your league games wait only until { $until },</b> which is one of the league's periods. After that your clock runs again. A game that has not begun gets that much longer to begin, and <code>/games</code> shows by when.
       *[false] A league game waits for you too, also one that opens while you are away.
    }
away-in-tournament = ⚠️ <b>A tournament that is not a league does not wait for you,</b> and nor do its rounds still to come. You can withdraw from it under its standings.

## The page: analysis, the editor and the exercises

study-position = Sides
study-skip = Skip
study-start-over = Start over
study-book = In the computer's games against itself
study-engine = Engine
study-paste-here = Paste a position (FEN) or a game record
study-load = Load
study-copy-record = Copy the record
study-share = Share
study-delete-line = Delete from here
study-shared = The link is copied. It shows this study as it changes, and lets others make a copy.
study-stop-sharing = Revoke its link
study-unshared = Its link no longer works.
study-rename = Name…
study-keep-copy = Keep a copy
study-state-saved = Saved
study-state-unsaved = Not saved yet
study-state-unkept = You are not signed in, so your changes are not kept.
study-state-shared = Someone’s study. A change makes a copy of your own.
study-state-new = It is saved at your first change.
study-preface = Before the move
study-color-follows-king = A side’s color is that of its king. Put down a king of that color first.
study-play-on = Play on against the computer
study-erase = Erase
study-clear = Clear
study-side-to-move = Side to move
study-castling = Rooks that may still castle
study-editor-tip = Choose a piece, then tap squares.
study-legal = This position is legal.
study-analyze-it = Analyze it
study-next-puzzle = Next puzzle
study-solution = Solution
study-retry-task = The move played was [move]. Find a better move.
study-retry-due = This is from one of your games. It comes back after some days, until you have solved it twice running.
study-daily-terms = Today's puzzle counts toward your streak of days, unless you look at its solution.
study-rating = Rating
study-streak = Right in a row
study-a-position = A set-up position
study-engine-off = Turn on the engine to see who is ahead.
study-share-of-point = White can expect [percent] of a point.
study-reviewing = Reviewing the game. That takes some seconds…
study-ink-g = Green
study-ink-r = Red
study-ink-y = Yellow
study-ink-b = Blue
study-pen-tip = Drag for an arrow, and tap for a circle. The same again rubs it out.
study-done = Done
study-edit = Edit
study-redo = Redo
study-details = About this game
study-draw-on-board = Draw on the board
study-make-main-line = Make it the main line
study-promote = Promote it one level
study-first-position = The first position
study-comment = Write a comment
study-mark-1 = Brilliant
study-mark-2 = Good
study-mark-3 = Interesting
study-mark-4 = Doubtful
study-mark-5 = Mistake
study-mark-6 = Blunder
study-delete = Delete
study-delete-question = Delete [count] moves, with their comments?
study-deleted = Deleted. Undo brings it back.
study-undone = Your last change is undone. Redo is in the menu.
study-choose-game = Which game?
study-open = Open
study-open-record = Paste or open…
study-open-file = Choose a file…
study-record-copied = The record is copied, with all its variations and comments.
study-save-file = Save as a file
study-owned-by = { "[" }side] has the color
study-has-escaped = The king of [side] has escaped
study-no-castling = No rook stands where it could castle.
study-turns-played = Turns played so far
study-fen-tip = Paste a FEN, and press Enter
study-start-for-two = The start, for two
study-start-for-four = The start, for four
study-take-back = Undo

## The page: its home

homepage-first-step = Learn it in ten moves
homepage-come-back = I am back
homepage-go-away = Stop my clocks…
homepage-away-until = You are away until [date].
homepage-away-left = Your slow games can wait while you are away. Days left this year: [days]
homepage-stop-clocks = Stop my clocks
homepage-away-days = Days
homepage-away-explained = Your clock stops in games with a day or more on it, or none, and your opponents are told. League games wait for up to a period. Other tournament games go on.
homepage-time-away = Time away
homepage-finished = Finished games
homepage-ratings = Ratings
homepage-challenges = Challenges
homepage-in-discord = In Discord
homepage-read-rules = Read the rules
homepage-not-signed-in = To see your games and studies here, press Open board under a game in Discord.
homepage-your-studies = Your studies
homepage-remove-study = Delete the study “[title]”? That cannot be undone.
homepage-in-this-browser = Only in this browser
homepage-export-all = Download all my games and studies
homepage-find-opponent = Find an opponent
homepage-begin-by = Begin by [date]
homepage-start-game = Start a game
homepage-credit = Mark Bates invented Sovereign Chess, and Infinite Pi Games publishes it. This board is unofficial.
homepage-your-games = Your games
homepage-lessons = Learn by playing
homepage-ladder = Play the ladder
homepage-play-rung = Play rung { "[" }rung] of the ladder
homepage-strategy = Strategy
homepage-any-theme = Any theme
homepage-show-more = Show more
