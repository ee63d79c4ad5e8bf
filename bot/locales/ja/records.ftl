
## Lists

versus = { $one } 対 { $two }
button-first = 最初
button-back = 前へ
button-next = 次へ
button-last = 最後
games-heading = {"**"}進行中の対局**
games-none = 進行中の対局はありません。`/challenge` か `/computer` で始められます。
games-your-turn = {"**"}あなたの手番**（相手: { $other }）{ $link }
games-their-turn = { $other } の手番 { $link }
games-unreachable = -# 🔕 ボットから投稿できない場所のため通知はなく、期限は次に誰かが操作したときに処理されます。
games-placeholder = 対局を終える…
games-end = { $other } との対局 `#{ $id }` をどう終えますか？
history-heading = { $player } の**終了した対局**
history-none = { $player } の終了した対局で、あなたが見られるものはありません。
history-line =
    { $outcome ->
        [won] 勝ち
        [lost] 負け
        [drew] 引き分け
       *[aborted] 中止
    }（相手: { $other }、{ $turns }手）
history-placeholder = 棋譜をたどる…

## Ratings

leaderboard-heading = {"**"}ランキング**
leaderboard-none = まだ誰も載っていません。レーティング対局を終えると載ります。
leaderboard-line = `{ $place }.` { $player } **{ $rating }**（{ $games }局）
provisional = -# 「?」は対局数が少ない暫定レーティングの印です。
stats-heading = { $player }: **{ $record }**
stats-record = { $wins }勝 { $draws }分 { $losses }敗
stats-rating = このサーバーでのレーティング: **{ $rating }**
stats-opponent = - 対 { $other }: { $record }
alt-rating-graph = 対局ごとのレーティングのグラフ。{ $first }から{ $last }まで。

## One game's record

step-start = 開始局面（全{ $last }手）
step-turn = { $turn }／{ $last }手目: `{ $notation }`（{ $label }）
import-open = {"**"}読み込みました。** 棋譜をたどるか、ここで続きの対戦相手を募集できます（レーティングなし）。
import-finished = {"**"}読み込みました。** この対局は終了しています。棋譜をたどれます。
import-result = ファイルに記録された結果: { $result }
button-continue = { $color }で続ける
alt-export = 棋譜のテキスト。
alt-replay = { $turns }手目までの対局のアニメーション。

## Leaving

forget-question = {"**"}あなたについて保存された情報をすべて削除しますか？** 進行中の対局は投了となり、設定とレーティングは削除され、相手側に残る棋譜では匿名になります。元には戻せません。
forget-done = 削除しました。あなたを特定する情報はもう保存されていません。
