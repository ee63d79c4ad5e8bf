
## Help

help =
    ## Sovereign Chess
    Chess on a 16×16 board, where **standing on a colored square gives you that color's army**. Checkmate the other king to win.
    ### Your first move
    1. Use `/challenge` to play a friend, or `/computer` to start at once.
    2. Press **Move** under the board, choose a piece and a square, and press **Confirm**. Or type it: `/move e2e4`.
    3. Head for a colored square. A white pawn that goes e2, e4, e5 wins the navy army, and a black one that goes e15, e13, e12 wins red.
    ### Reading the board
    Pieces on light discs ⚪ are one player's, and those on dark plates ⚫ are the other's. The small ones with no plate are neutral. A padlock marks a closed square.
    A move is written with its color and piece: `rBa3-f8` is the red bishop from a3 to f8.
    ### More commands
    - Looking: `/board`, `/moves`, `/rules`, `/settings`, `/hint`
    - Playing: `/defect`, `/swap`, `/undo`, `/draw`, `/resign`, `/abort`
    - Your games: `/games`, `/history`, `/stats`, `/leaderboard`, `/export`, `/import`, `/replay`, `/forget`
    -# Mark Bates invented Sovereign Chess, and Infinite Pi Games publishes it. This bot is unofficial.
button-learn = Learn the rules
button-rules = Rules: { $title }
button-next-page = Next: { $title }

## The rules. The tests check each diagram against what its caption says.

rules-control =
    You **own** your king's color. You **control** another color while a piece of yours stands on one of its two squares, and you may then move that whole army.
    A controlled piece can win a further color, so control runs down **chains**. When a link steps off or is captured, everything below it is lost.
    All other armies are **neutral**: they block, but never attack and cannot be captured. The color of your opponent's king is never yours.
rules-control-diagram = The white pawn on e5 controls navy. The navy knight has gone to l5, and so adds red. Pink and violet are neutral.
rules-colored-squares =
    Each color has two squares, its **twins**.
    - No piece may stop on a square of **its own color**. So a king on a colored square is safe from that color's pieces.
    - While one twin is occupied, by anyone, the other is **closed** and shows a padlock. To take such a color, capture the piece that holds it.
    Pieces may pass over both kinds of square.
rules-colored-squares-diagram = The white rook passes over h9, which is white, and over l5, which the pawn on e12 closes. It stops on neither.
rules-range =
    Queens, rooks and bishops move as in chess, but at most **eight squares**. From farther away they neither check nor pin.
    Knights and kings move as usual. Any piece blocks the way, a neutral one too.
rules-range-diagram = The rook on c3 gets as far as c11 and k3.
rules-pawns =
    Every pawn, whatever its color, heads for the **center**: each move must bring it closer to one of the two brown lines.
    - It steps one square along a rank or a file, and never across a line.
    - It captures one square diagonally, in any direction that gets closer to a line.
    - On the two outer rings it may step twice, straight away from the nearest edge.
    There is no en passant.
rules-pawns-diagram = The pawn on d5 steps up or right, or captures on c6. The one on k13 steps down or left. The one on l2 may step twice.
rules-promotion =
    A pawn that enters the **black box** in the center, g7 to j10, must become a queen, rook, bishop, knight or **king** of its own color.
    Choosing a king is a regime change: your old king leaves the board.
rules-promotion-diagram = The pawn has stepped from f7 into the box and become a queen.
rules-regime-change =
    There are three ways to get a new king, even in check.
    - **Coup d'état:** promote a pawn of your own color to king. The old king leaves.
    - **Overthrow:** do so with a pawn that you control. You now own its color.
    - **Defection:** instead of moving, change your king to a color that you control. If it stands on that color's square, it must step off at once. Only a defection with that step can end a check.
    Your old color is then like any other: neutral, until someone stands on its squares.
rules-regime-change-diagram = The white king has defected to navy. Its side now owns navy for good, and the white army is neutral.
rules-castling =
    You may castle with any rook on your home rank that you own or control, if neither it nor the king has moved and the squares between are empty.
    The king goes to **any square between** them, and the rook jumps to its other side. The king may not start in check, cross an attacked square or end in check.
rules-castling-diagram = The king can castle to f1, g1 or h1 with one rook, and to j1 or k1 with the other.
rules-swap =
    One player makes White's first move. The other then chooses: answer as Black, or **swap** and take over White with that move played.
    So too strong a first move only helps your opponent. The offer comes once, and not in a game from a set-up position.
rules-swap-diagram = After this first move, the second player may still choose a side.
rules-winning =
    {"**"}Checkmate** the other king. Any piece that you own or control can give check.
    Besides the usual ways, a check ends if the checked player captures a link in the chain that controls the checker, or crowns a new king.
    Stalemate is a draw. You may claim a draw when a position stands for the third time, or after 50 moves each without a capture or pawn move.
rules-winning-diagram = The white pawn on l5 controls red, and the red rook gives checkmate.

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

settings = **Your settings.** Press one to change it. A public board follows the settings of the player to move.
setting-orientation =
    Bottom: { $value ->
        [fixed] always side 1
       *[own] my side
    }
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

## Hints and reviews

hint = Try **{ $label }** (`{ $notation }`). { $why }
why-mate =
    { $turns ->
        [1] It is checkmate.
       *[other] It forces checkmate in { $turns } moves.
    }
why-gain = It wins control of { $colors }.
why-capture = It captures { $victim }.
why-escape = It gets the king out of check.
why-regime = It makes a new king, in { $color }.
why-promotion = The pawn becomes a { $role }.
why-check = It gives check.
why-retreat = It moves an attacked piece to safety.
why-threat = It prepares to take { $square }, and with it { $colors }.
why-advance = It brings a pawn nearer to the center.
why-position = It wins nothing at once, but leaves the best position that I can find.
button-play-it = Play it
button-review = Review
button-show-turn = Turn { $turn }
review-heading = {"**"}Review of game** `#{ $id }`. The graph shows the lead in pawns, turn by turn: up is good for ⚪, and down for ⚫.
review-point =
    { $number }. Turn { $turn }: { $player } played `{ $played }`{ $mate ->
        [0] .
        [1] , which allowed checkmate at once.
       *[other] , which allowed checkmate in { $mate } moves.
    } Better was `{ $better }`. { $why }
review-clean = I found no turning point in this game.
alt-review = A graph of the evaluation after each turn, with the turning points numbered.
