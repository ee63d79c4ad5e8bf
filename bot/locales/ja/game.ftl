
## Things

color-white = 白
color-black = 黒
color-ash = 灰色
color-slate = スレート
color-pink = ピンク
color-red = 赤
color-orange = オレンジ
color-yellow = 黄
color-green = 緑
color-cyan = シアン
color-navy = ネイビー
color-violet = バイオレット
role-pawn = ポーン
role-knight = ナイト
role-bishop = ビショップ
role-rook = ルーク
role-queen = クイーン
role-king = キング
piece = { $color }の{ $role }
a-piece = { $piece }
piece-on = { $square }の{ $piece }
list-separator = 、
list-end = { $rest }、{ $last }
computer = コンピューター（レベル{ $level }）
forgotten = 匿名

## Moves in words. /move must read each of these back.

label-move = { $piece } { $from }→{ $to }
label-capture = { $piece } { $from } × { $victim } { $to }
label-promotion = { $going }、{ $role }にプロモーション
label-castle = キャスリング、キングを{ $to }へ
label-defect = { $color }に亡命
label-defect-step = { $color }に亡命、キングを{ $to }へ

## Buttons

button-accept = 承諾
button-decline = 断る
button-withdraw = 取り下げ
button-swap = スワップ
button-move = 指す
button-confirm = 確定
button-cancel = キャンセル
canceled = キャンセルしました。何も変わっていません。

## Challenges

challenge-named = { $challenger } が { $opponent } に**ソブリンチェス**の対局を申し込みました。
challenge-open = { $challenger } が**ソブリンチェス**の対戦相手を募集しています。
challenge-first =
    { $first ->
        [me] 先手は { $challenger } です。
        [opponent] 承諾した人が先手です。
       *[random] 先手はランダムに決まります。
    }
challenge-lapses = -# 申し込みの期限: { $when }。初めての方は `/help` をどうぞ。
challenge-accepted = { $opponent } が { $challenger } の申し込みを承諾しました。
challenge-declined = { $opponent } が { $challenger } の申し込みを断りました。
challenge-withdrawn = { $challenger } が申し込みを取り下げました。

## The game as it goes

game-started = **対局開始。** 色つきのマスに乗ってその色の軍をコントロールし、相手のキングをチェックメイトしましょう。
computer-terms = -# コンピューター戦はレーティングも時計もありません。`/hint` と `/undo` が使えます。
no-reminders = -# ここではボットから投稿できないため、リマインダーは届きません。サーバーなら、モデレーターにボットの追加と「メッセージを送信」権限の付与を頼めます。
game-elsewhere = この対局の場所は { $channel } です。
played = { $player } が `{ $turn }` と指しました。
played-capture = { $player } が `{ $turn }` と指し、{ $victim }を取りました。
last-move = 直前の手: `{ $turn }`
effect-coup =
    {"**"}クーデター:** 元のキングに代わり、ポーンが新しいキングに{ $tense ->
        [future] なります
       *[past] なりました
    }。
effect-overthrow =
    {"**"}転覆:** 元のキングに代わり、{ $color }のキングが{ $tense ->
        [future] 立ちます
       *[past] 立ちました
    }。
effect-defection =
    {"**"}亡命:** キングが{ $color }に{ $tense ->
        [future] なります
       *[past] なりました
    }。
effect-gained =
    { $player } が**{ $colors }**を{ $tense ->
        [future] 獲得します
       *[past] 獲得しました
    }。
effect-taken =
    { $player } が { $from } から**{ $colors }**を{ $tense ->
        [future] 奪います
       *[past] 奪いました
    }。
effect-neutral =
    { $colors }は**ニュートラル**に{ $tense ->
        [future] なります
       *[past] なりました
    }。
owns = { $player } メインカラー: { $owned }
owns-and-controls = { $player } メインカラー: { $owned }／コントロール: { $controlled }
check = { $checkers }による**チェック**！
to-move = { $player } の手番です。
swap-offer = -# 黒で応じるか、「スワップ」を選んでこの初手ごと白を引き継ぎ、相手に黒で応じてもらいます。
swapped = { $player } がスワップして白を引き継ぎました。{ $other } が黒で応じます。
draw-claimable = -# どちらも `/draw` で引き分けを請求できます。
draw-offered = { $player } が { $other } に引き分けを提案しました。{ $other } が次に指すまで有効です。
draw-declined = { $player } が { $other } の引き分けの提案を断りました。
draw-answered = 引き分けの提案は回答済みです。
resign-question = 投了しますか？ { $other } の勝ちになります。
resign-done = 投了しました。

## Results

result-checkmate = **チェックメイト！** { $winner } が { $loser } に勝ちました。
result-resignation = { $loser } が投了しました。**{ $winner } の勝ち**です。
result-timeout = { $loser } の時間切れです。**{ $winner } の勝ち**です。
result-abandonment = { $loser } が対局を放棄しました。**{ $winner } の勝ち**です。
result-stalemate = **ステイルメイト**で、{ $winner } と { $loser } は引き分けです。
result-agreement = { $winner } と { $loser } は合意により**引き分け**です。
result-threefold-repetition = 同一局面3回の請求により、{ $winner } と { $loser } は**引き分け**です。
result-fivefold-repetition = 同一局面が5回現れたため、{ $winner } と { $loser } は**引き分け**です。
result-fifty-moves = 50手ルールの請求により、{ $winner } と { $loser } は**引き分け**です。
result-seventy-five-moves = 駒取りもポーンの移動もないまま75手が過ぎたため、{ $winner } と { $loser } は**引き分け**です。
result-bare-kings = キングだけが残ったため、{ $winner } と { $loser } は**引き分け**です。
result-aborted = { $winner } と { $loser } の対局は、勝敗なしで**中止**されました。

## The board without its picture

alt-board = { $color }のキングの側から見たソブリンチェスの盤面。
alt-last-move = 直前の手は{ $from }から{ $to }。
alt-defection = 直前の手で{ $square }のキングが亡命。
alt-side =
    { $color }のキングは{ $king }{ $count ->
        [0] 。
       *[other] 、コントロールは{ $controlled }。
    }
alt-to-move =
    { $color }{ $status ->
        [check] はチェックされています
        [checkmate] はチェックメイトされました
        [stalemate] はステイルメイトです
       *[normal] の手番
    }。
alt-text-board = すべての駒とマスのテキスト。
text-army = { $color }: { $pieces }。
text-neutral-army = { $color }（ニュートラル）: { $pieces }。

## The picker

picker-army = 軍を選んでください。
picker-piece = 駒を選んでください。
picker-files = 移動先の範囲を選んでください。
picker-destination = 移動先を選んでください。
picker-color = キングの新しい色を選んでください。
picker-count = { $count }通り
picker-defect = 亡命
picker-defect-detail = キングをコントロール中の色に変えます
picker-file-range = { $first }列〜{ $last }列
picker-verdict = **{ $verdict }**になります。
picker-confirm = 盤面は指した後の局面です。「確定」を押すと指します。
picker-newer = そのメッセージの後に対局が進みました。これが現在の盤面です。
picker-played = 指しました。
brief-coup = クーデター
brief-overthrow = 転覆
brief-capture = { $victim }を取る
brief-gain = { $colors }を獲得
brief-loss = { $colors }を手放す
brief-check = チェック
brief-checkmate = チェックメイト
brief-stalemate = ステイルメイト

## The terminal

terminal-player = プレイヤー{ $number }
terminal-help =
    手を入力してください: e2e4、Ng3、「ナイトをg3へ」、「ネイビーに亡命」。ほかに moves [マス]、rules [項目]、board、swap、
    draw、undo、hint、resign、abort、help、quit が使えます。番号を入力すると [ ] の選択肢を選べます。
    盤上の (wP) はサイド1の白のポーン、[bP] はサイド2の黒のポーン、rP はニュートラルの赤のポーンです。
    1文字だけのマスはその色のマス、>< は入れないマス、:: はプロモーションゾーン、<> は移動先です。
    中央線はh列とi列の間、8段と9段の間にあります。
terminal-pick = 選択肢の番号か、手を入力してください。
terminal-topics = 項目: { $topics }

## Terms and time

challenge-terms =
    レーティング{ $rated ->
        [true] あり
       *[false] なし
    }。持ち時間: { $clock }
challenge-thread = 対局はスレッドで行います。
challenge-position = この局面から、帯が光っている側の手番で始めます。
clock-none = なし
clock-minutes = 1手{ $count }分
clock-hours = 1手{ $count }時間
clock-days = 1手{ $count }日
to-move-by = { $player } の手番です。期限: { $when }
reminder = ⏰ { $player } 残り時間が少なくなっています。
nudge = { $player } この対局は3日間あなたの手を待っています。
absence = { $player } が14日間指していないため、{ $other } は勝ちを請求するか対局を中止できます。30日たつと自動で中止されます。
ratings-now = レーティング: { $changes }
button-claim = 勝ちを請求
button-abort = 中止
button-resign = 投了
button-rematch = 再戦

## Takebacks

takeback-asked =
    { $player } が { $other } に、直前の手{ $reply ->
        [true] とその応手の
       *[false] の
    }「待った」を頼んでいます。
takeback-declined = { $player } が { $other } の「待った」を断りました。
takeback-answered = 「待った」は回答済みです。
taken-back = { $player } の直前の手の前まで戻しました。
