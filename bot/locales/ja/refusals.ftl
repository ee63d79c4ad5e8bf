
## Moves that break a rule

illegal-empty-square = { $square }に駒はありません。
illegal-neutral-piece = { $square }の{ $piece }はニュートラルです。動かすには、まず{ $color }のマス（{ $squares }）に乗ってください。
illegal-opponent-piece = { $square }の{ $piece }は相手の駒です。{ $color }は今、相手のものです。
illegal-shape = { $role }は{ $from }から{ $to }へは動けません。
illegal-range = { $from }から{ $to }までは{ $distance }マスあります。クイーン、ルーク、ビショップが動けるのは8マスまでです。
illegal-blocked = { $square }の{ $piece }が進路をふさいでいます。
illegal-pawn-direction = ポーンは茶色の中央線のどちらかに近づく必要があります。{ $from }から{ $to }では近づきません。
illegal-double-step = ポーンが2マス進めるのは、外側の2周から、最も近い端と反対の方向へ進むときだけです。{ $from }から{ $to }は当てはまりません。
illegal-nothing-to-capture = ポーンが斜めに進めるのは駒を取るときだけです。{ $square }に駒はありません。
illegal-own-target = { $square }の{ $piece }は自分の駒なので取れません。
illegal-neutral-target = { $square }の{ $piece }はニュートラルです。取れるのは、相手のメインカラーか、相手がコントロールしている駒だけです。
illegal-king-target = 亡命に続く移動で{ $square }のキングを取ることはできません。
illegal-own-color = { $piece }は{ $square }に止まれません。駒は自分と同じ色のマスには止まれません。
illegal-twin-occupied = もう一方の{ $color }のマス{ $twin }に{ $holder }がいる間、{ $square }には入れません。
illegal-promotion-needed = { $square }に入るポーンは、クイーン、ルーク、ビショップ、ナイト、キングのいずれかになる必要があります。
illegal-no-promotion = プロモーションできるのは、中央の枠（g7〜j10）に入るポーンだけです。
illegal-check = { $square }のキングが、{ $from }の{ $piece }にチェックされてしまいます。
illegal-already-owned = あなたのキングはすでに{ $color }です。
illegal-opponent-color = { $color }は相手のメインカラーなので、自分のものにはできません。
illegal-not-controlled = 亡命できるのはコントロール中の色だけです。まず{ $color }のマス（{ $squares }）に乗ってください。
illegal-step-needed = キングが{ $color }のマスにいるので、亡命と同時に1マス動く必要があります。
illegal-no-step = 亡命でキングが動くのは、新しい色のマスにいるときだけです。{ $color }のマスにはいないので、移動先は省いてください。
illegal-no-safe-step = 亡命するとキングは{ $color }のマスを離れる必要がありますが、安全な移動先がありません。
illegal-castling-right = キングかそのルークがすでに動いたか、ルークがいないため、その方向にはキャスリングできません。
illegal-castling-destination = キャスリングでキングが行けるのは、ルークとの間のマスです。{ $square }は当てはまりません。
illegal-rook-not-controlled = { $color }をコントロールしていないため、{ $square }の{ $piece }とはキャスリングできません。

## Text that names no single move

read-unreadable = 手として読み取れませんでした。`e2e4`、`Ng3`、`ナイトをg3へ` のように入力してください。
read-ambiguous = 当てはまる手が複数あります: { $moves }
read-wrong-piece = { $square }にいるのは{ $piece }です。
read-no-destination = { $square }の{ $piece }はあなたの駒です。`e2e4` のように移動先も入力してください。
read-role-out-of-reach = { $square }へ行けるあなたの{ $role }はありません。
read-out-of-reach = その条件で{ $square }へ行けるあなたの駒はありません。
read-nothing-controlled = 亡命できる色がありません。まず色つきのマスに乗ってください。
choose-move = 当てはまる手が複数あります。どれを指しますか？
choose-placeholder = 指す手を選んでください。
choose-step = キングが{ $color }のマスにいるので、亡命と同時に1マス動く必要があります。移動先を選んでください: { $squares }
unknown-color = その色はわかりません。色は{ $colors }です。
unknown-square = そのマスはありません。列はa〜p、段は1〜16です（例: `e12`）。

## The wrong time, place or person

no-game = ここに対局はありません。`/challenge` か `/computer` で始められます。
game-over = その対局は終了しています。
stale = そのメッセージの後に対局が進んだため、何も行いませんでした。
not-playing = あなたはこの対局に参加していません。別のチャンネルやスレッドで `/challenge` をどうぞ。
not-your-turn = あなたの手番ではありません。{ $player } の手番です。
no-swap = スワップできるのは、通常の初期配置からの初手に応じるときだけです。
unknown-button = そのボタンはもう使えません。`/board` で新しいボタンを表示できます。
channel-busy = ここでは対局が進行中です。別のチャンネルで始めてください。サーバーのテキストチャンネルなら、`thread:True` で専用のスレッドを作れます。
self-challenge = 自分には申し込めません。ほかの人を指定するか、相手を省いて募集してください。
bot-challenge = ほかのボットとは対局できません。人に申し込むか、`/computer` をお試しください。
too-many-challenges = 返事待ちの申し込みが{ $limit }件あります。先にどれかを取り下げてください。
too-many-games = 進行中の対局が{ $limit }局あります。先にどれかを終えてください（`/games`）。
challenge-gone = その申し込みは、回答済み、取り下げ済み、または期限切れです。
not-invited = この申し込みは { $invited } 宛てです。`/challenge` で自分から申し込めます。
own-challenge = これはあなた自身の申し込みです。ほかの人の承諾をお待ちください。
open-to-others = この申し込みは誰でも受けられるため、ほかの人のために残します。
not-challenger = 申し込みを取り下げられるのは本人だけです。
too-late-to-abort = 両者が指した後は中止できません。`/draw` か `/resign` を使うか、「メッセージの管理」権限のあるメンバーに頼んでください。
already-offered = すでに提案済みで、相手の返事を待っています。
own-offer = それはあなた自身の提案です。相手の返事をお待ちください。
no-offer = 回答できる提案はありません。手が指されて失効した可能性があります。
no-draw-claim = 引き分けを請求できるのは、同一局面が3回現れたときか、駒取りもポーンの移動もないまま双方が50手指したときだけです。

## Trouble

internal = ボット側で問題が起きました。`/board` で対局の状況を確認できます。
storage-locked = データベースがほかのプログラムにロックされているため、何も変更していません。少し待ってからもう一度お試しください。
storage-full = ディスクがいっぱいか書き込めないため、何も変更していません。ボットの管理者に知らせてください。
storage-damaged = この対局の記録が壊れていて読み取れません。対局のチャンネルで `/abort` を使うと、新しい対局を始められます。
damaged-aborted = 記録の壊れた対局を中止しました。このチャンネルで新しい対局を始められます。
cannot-attach = -# ここでは盤面を表示できません。モデレーターに「ファイルを添付」権限の付与を頼んでください。
cannot-post = { $channel } に対局のお知らせを投稿できません。モデレーターに「チャンネルを見る」「メッセージを送信」「スレッドでメッセージを送信」「ファイルを添付」権限の付与を頼んでください。`/games` から対局を終えることもできます。
cannot-post-locked = スレッド { $channel } がロックされているため、対局のお知らせを投稿できません。モデレーターにロックの解除を頼んでください。`/games` から対局を終えることもできます。

## Terms, takebacks and records

bad-clock = その持ち時間は使えません。`なし`、`10分`〜`7日`の1手あたりの時間、または `30+20` のような「分（7日まで）+1手ごとの加算秒（1日まで）」で指定してください。
position-over = その局面ではすでに対局が終わっています。
no-thread = ここではスレッドを作れません。ボットに「公開スレッドの作成」権限のある、サーバーのテキストチャンネルが必要です。
no-rematch = 再戦できるのは、相手が残っている終了済みの対局だけです。`/challenge` を使ってください。
nothing-to-undo = 戻せる手がありません。
nothing-to-claim = 勝ちを請求できるのは、相手が14日間指していないときだけです。
no-server = レーティングはサーバーごとです。サーバー内で使ってください。
no-such-game = その番号の対局は、このサーバーにもあなたの対局にもありません。`/history` で確認できます。
file-too-large = ファイルが{ $limit } KBを超えています。
download-failed = Discordからファイルをダウンロードできませんでした。もう一度お試しください。
import-gone = その読み込みはもう保存されていません。もう一度 `/import` してください。
too-often = 短時間に何度も使われました。次に使えるのは { $when } です。
busy = 混み合っています。1分ほど待ってからお試しください。
bad-record = そのファイルは読み込めません。{ $line }行目: { $cause }
record-move = { $number }手目の { $text }。{ $reason }
record-empty = 手が書かれていません。
record-not-text = テキストファイルではありません。
record-unclosed = `{ $bracket }` が閉じられていません。
record-after-end = その前に対局が終わっています。
record-second-game = 対局の終わりの後に続きがあります。1つのファイルには1局だけ入れてください。
record-too-long = { $limit }手を超えています。

## Positions

bad-fen = その局面は正しくありません: { $cause }。
fen-rank-count = 盤面にはスラッシュで区切った16段が必要ですが、{ $count }段です
fen-rank-length = { $rank }段目が16マスになりません
fen-piece = { $square }の駒が `wq` のような色と駒の文字になっていません
fen-turn = 手番は1か2です
fen-color = サイド{ $side }の色は `w` のような1文字です
fen-castling = キャスリング権は `CELNceln` の文字か `-` です
fen-turns-played = 手数は0以上の整数です
fen-extra-field = 項目が6つより多くあります
fen-shared-color = 両者のメインカラーが{ $color }です
fen-missing-king = { $color }のキングがありません
fen-twins = { $color }のマスの両方に駒があります
fen-extra-king = { $square }に余分なキングがあります
fen-own-color = { $square }の駒が自分と同じ色のマスにいます
fen-pawn-in-zone = { $square }のポーンがプロモーションの枠の中にいます
fen-opposite-check = 手番でない側が{ $square }からチェックされています
fen-castling-right = { $square }とのキャスリングには、そこにルークがあり、キングが初期位置にいる必要があります

## The computer

no-computer-here = ここではコンピューターが手を投稿できません。ボットとのDMか、ボットに「メッセージを送信」権限のあるチャンネルで対局してください。
no-hints = ヒントはコンピューターとの対局でのみ使えます。
still-live = 検討できるのは対局が終わってからです。
