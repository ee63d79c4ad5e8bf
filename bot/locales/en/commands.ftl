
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
command-abort = Call the game off, with no result
command-help = How to start a game and make a move
command-rules = The rules, in short pages with diagrams
command-rules-topic = Which page
command-moves = See where a piece can go
command-moves-square = The piece's square, such as f1 (default: show which pieces can move)
command-settings = Choose how you see the board
command-settings-orientation = Which side is at the bottom
command-settings-theme = The board's colors
command-settings-colorblind = Put each color's letter on its pieces and squares
command-settings-pings = Notify you when it is your turn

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
choice-orientation-fixed = always side 1 (rank 1)
choice-theme-light = light
choice-theme-dark = dark
choice-topic-control = Control and chains
choice-topic-colored-squares = Colored squares
choice-topic-range = Range
choice-topic-pawns = Pawns
choice-topic-promotion = Promotion
choice-topic-regime-change = Regime change
choice-topic-castling = Castling
choice-topic-swap = The swap
choice-topic-winning = Winning
