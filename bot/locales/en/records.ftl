
## Lists

versus = { $one } vs { $two }
button-first = First
button-back = Back
button-next = Next
button-last = Last
games-heading = {"**"}Your live games**
games-none = You have no live game. Start one with `/challenge` or `/computer`.
games-your-turn = {"**"}Your move** against { $other }: { $link }
games-their-turn = Waiting for { $other }: { $link }
games-unreachable = -# 🔕 I cannot post there on my own, so there are no reminders, and a deadline is settled when someone next uses the game.
games-placeholder = End a game…
games-end = How do you want to end game `#{ $id }`, against { $other }?
history-heading = {"**"}Finished games of** { $player }
history-none = { $player } has no finished game that you can see.
history-line =
    { $outcome ->
        [won] Won
        [lost] Lost
        [drew] Drew
       *[aborted] Aborted
    } against { $other }, { $turns } { $turns ->
        [1] turn
       *[other] turns
    }
history-placeholder = Step through a game…

## Ratings

leaderboard-heading = {"**"}Leaderboard**
leaderboard-none = Nobody is listed here yet. Finish a rated game to get a rating.
leaderboard-line =
    `{ $place }.` { $player } **{ $rating }**, { $games } { $games ->
        [1] game
       *[other] games
    }
provisional = -# A ? marks a provisional rating, which rests on few games.
stats-heading = { $player }: **{ $record }**
stats-record = { $wins } won, { $draws } drawn, { $losses } lost
stats-rating = Rating in this server: **{ $rating }**
stats-opponent = - Against { $other }: { $record }
alt-rating-graph = A graph of the rating after each game, from { $first } to { $last }.

## One game's record

step-start = The start. Turns to come: { $last }.
step-turn = Turn { $turn } of { $last }: `{ $notation }` ({ $label })
import-open = {"**"}Imported.** Step through the game, or offer to continue it here, unrated, against whoever accepts.
import-finished = {"**"}Imported.** This game is over, but you can step through it.
import-result = The file gives the result as { $result }.
button-continue = Continue as { $color }
alt-export = The game's moves, as text.
alt-replay = An animation of the game, turn by turn, to turn { $turns }.

## Leaving

forget-question = {"**"}Delete all that is stored about you?** You resign your live games, your settings and ratings are deleted, and you become anonymous in the games that your opponents keep. This cannot be undone.
forget-done = Done. Nothing that is stored names you any more.
