### The tags, such as <b> and <code>, are those of src/view/markup.rs.

## Choices

choice-first-me = 自分
choice-first-opponent = 相手
choice-first-random = ランダム
choice-language-en = English
choice-language-ja = 日本語
choice-draw-offer = 提案
choice-draw-accept = 承諾
choice-draw-decline = 断る
choice-draw-claim = 請求
choice-orientation-own = 自分の側
choice-orientation-fixed = 常に白で始めた側
choice-theme-light = ライト
choice-theme-dark = ダーク
choice-topic-control = 味方の軍と連鎖
choice-topic-colored-squares = 色つきのマス
choice-topic-range = 駒の届く距離
choice-topic-pawns = ポーン
choice-topic-promotion = プロモーション
choice-topic-regime-change = 政権交代: 新しいキング
choice-topic-castling = キャスリング
choice-topic-swap = スワップ
choice-topic-winning = 勝敗
choice-topic-royale = ロワイヤル: 4人対局
choice-topic-interregnum = ロワイヤル: キングを失ったとき
choice-topic-escape = ロワイヤル: 脱出と終局
choice-variant-two-player = 2人対局
choice-variant-royale = ロワイヤル
choice-variant-ladder = ラダー
choice-variant-puzzles = パズル
choice-variant-everywhere = 全サーバー
choice-puzzle-mate = メイト
choice-puzzle-army = 軍を味方にする
choice-puzzle-chain = 連鎖を切る
choice-puzzle-twins = 対のマス
choice-puzzle-promotion = プロモーションとクーデター
choice-puzzle-defection = 亡命
choice-format-round-robin = 総当たり
choice-format-swiss = スイス式
choice-off-defaults = 対局の既定値
choice-off-results = 結果チャンネル
choice-off-puzzle = 今日のパズル
choice-off-timezone = タイムゾーン
choice-measure-award = 結果を裁定
choice-measure-add-time = 時間を追加
choice-measure-pause = 中断
choice-measure-resume = 再開
choice-measure-abort = 中止
choice-measure-void = レーティング対象外にする
choice-odds-knight = ナイト落ち（差はほぼなし）
choice-odds-rook = ルーク落ち（差はわずか）
choice-odds-queen = クイーン落ち（ラダーの約1ステージ分）
choice-odds-army = ネイビーの軍をもらって開始（ラダーの0.5〜1ステージ分）

## Descriptions of commands and their options: 100 characters at most

command-challenge = ソブリンチェスの対局を申し込みます
command-challenge-opponent = 対戦相手（省略すると誰でも）
command-challenge-first = 先手（省略するとランダム）
command-challenge-language = 対局の公開メッセージの言語（省略するとあなたの言語）
command-move = 手を指します
command-move-move = 例: e2e4、Ng3、「ナイトをg3へ」
command-defect = 亡命: キングを味方の軍の色に変えます
command-defect-color = キングの新しい色
command-defect-to = キングがその色のマスにいる場合の移動先
command-swap = 初手に応じる代わりに白を引き継ぎます
command-board = このチャンネルの対局を表示します
command-board-private = 自分だけに表示します
command-board-flip = 反対側から見た盤面を自分だけに表示します
command-board-text = スクリーンリーダー向けのテキストで表示します
command-resign = 投了します
command-draw = 引き分けを提案・承諾・拒否・請求します
command-draw-action = 省略すると、請求できれば請求し、できなければ承諾または提案します
command-abort = 勝敗をつけずに対局を中止します（レーティングは変わりません）
command-help = 対局の始め方と指し方を表示します
command-learn = 10問の短いレッスンでルールを覚え、続いて戦略を学びます
command-rules = ルールを図つきで短く説明します
command-rules-topic = 読むページ
command-moves = 駒の動ける場所を表示します
command-moves-square = 駒のあるマス。例: f1（省略すると動かせる駒を表示）
command-settings = 盤面の見え方を設定します
command-settings-orientation = 手前に表示する側
command-settings-theme = 盤の配色
command-settings-colorblind = 駒とマスに色の頭文字を表示します
command-settings-pings = 手番になったら通知します
command-settings-confirm = 選んだ手を、指す前に盤面で確認します
command-challenge-clock = 1手の持ち時間（10分〜7日）、または「分+加算秒」（30+20）。省略すると時計なし
command-challenge-rated = レーティング対局にするか（省略するとレーティングあり）
command-challenge-thread = 新しいスレッドで対局します
command-challenge-position = このFENから始めます（レーティングなし）
command-undo = 直前の手の「待った」を頼みます
command-games = 進行中の対局を一覧で表示します
command-history = 終わった対局を一覧で表示し、棋譜をたどります
command-history-player = 誰の対局か（省略すると自分）
command-stats = 成績とレーティングを表示します
command-stats-player = 誰の成績か（省略すると自分）
command-leaderboard = このサーバーのランキングを表示します
command-export = 棋譜をテキストファイルに書き出します
command-export-game = /history の対局番号（省略するとこのチャンネルの最新の対局）
command-export-all = 自分の対局と研究をすべて1つのファイルにまとめます
command-play-clock = この持ち時間で、全サーバーからすぐに相手を探します（15+10、1d、3dなど）
command-club-anywhere = メンバーがほかのサーバーの人と対局できるか（初期設定では可）
command-vote = サーバーのみんなで投票して指す対局を始めます
command-vote-opponent = サーバーの相手をするメンバー（省略するとコンピューター）
command-vote-level = コンピューターのレベル。1〜5はステージ2・3・4・8・18相当（省略すると2）
command-vote-every = 最初の1票から締め切りまでの時間。30s〜3d（省略すると1h）
command-vote-anywhere = 同じペースを希望するほかのサーバーと対局します
command-import = 棋譜を研究として保存します（ファイルか貼り付け）
command-import-file = 書き出した棋譜や指し手の一覧（省略すると貼り付け欄が開きます）
command-analyze = 研究を開きます。両方の手を指したり、エンジンに聞いたりできます
command-import-game = 複数の対局があるファイルで、何局目を読むか
command-replay = 対局をアニメーションGIFにします
command-replay-game = /history の対局番号（省略するとこのチャンネルの最新の対局）
command-forget = 対局を終え、あなたについて保存された情報を削除します
command-computer = コンピューターと対局します（レーティングなし）
command-ladder = 自分の強さに合ったコンピューターと対局し、勝って上のステージを目指します
command-computer-first = 先手（省略するとランダム）
command-computer-thread = 新しいスレッドで対局します
command-computer-clock = 1手の持ち時間（10分〜7日）、または「分+加算秒」（30+20）。省略すると時計なし
command-computer-position = このFENから始めます
command-hint = コンピューターとの対局で、良い手を表示します
command-royale = 4人対局「ソブリンチェス・ロワイヤル」の参加者を募集します（空席はコンピューター）
command-royale-clock = 1手の持ち時間（10分〜7日）、または「分+加算秒」（30+20）。省略すると時計なし
command-royale-rated = 4人で指すときはレーティング対象。True なら3人＋コンピューターでも対象
command-royale-thread = 新しいスレッドで対局します
command-royale-language = 対局の公開メッセージの言語（省略するとあなたの言語）
command-leaderboard-variant = どちらのゲームか（省略すると2人対局）
command-analyze-game = /history の対局番号（省略するとこのチャンネルの最新の対局、なければ初期局面）
command-analyze-position = 代わりに始める局面のFEN。「royale」は4人対局の初期局面です
command-puzzle = 実力に合ったパズルを解きます（自分だけに表示）
command-puzzle-theme = テーマ（省略するとおまかせ）
command-puzzle-daily = あなたの今日のパズル。解くと連続記録が伸びます
command-computer-level = 1〜5。それぞれステージ2・3・4・8・18くらいの強さです（省略すると3）
command-royale-level = 空席のコンピューターのレベル。1〜5はステージ2・3・4・8・18くらい（省略すると3）
command-tournament = このチャンネルで大会の参加者を募ります（「イベントの管理」権限が必要）
command-tournament-format = 総当たり（3〜16人）またはスイス式（4〜256人）
command-tournament-name = 大会の名前
command-tournament-clock = 「分+加算秒」、または1手の持ち時間（10分〜7日）。省略すると30+20
command-tournament-rounds = スイス式のラウンド数（省略するとトーナメント方式より1つ多い数）
command-tournament-rated = レーティング対局にするか（省略するとレーティングあり）
command-tournament-starts = 2h のような待ち時間か、2030/5/1 18:00 のような日時（サーバーのタイムゾーン）
command-tournament-every = リーグ戦にする: この期間（例: 7d）ごとに総当たりの1ラウンドを開始
command-tournament-cycles = 総当たり用: 2 にすると先後を替えて2局ずつ対戦（省略すると1）
command-standings = 大会やリーグ戦の順位と、次の対戦相手を表示します
command-club-timezone = 大会の開始時刻と今日のパズルに使うタイムゾーン（例: Asia/Tokyo。初期設定はUTC）
command-arbiter-reason = 理由（告知され、棋譜に残ります）
command-live = このサーバーで進行中の対局を一覧で表示し、観戦します
command-club = サーバーの既定値、結果チャンネル、今日のパズルを設定します（「サーバー管理」権限が必要）
command-club-clock = 指定のない対局の持ち時間
command-club-language = 対局、大会、今日のパズルの言語
command-club-rated = 指定のない対局をレーティング対局にするか
command-club-thread = 指定のない対局をスレッドで始めるか
command-club-results = 人同士の対局の結果を投稿するチャンネル
command-club-hour = 毎日この時刻（サーバーのタイムゾーン）に今日のパズルを投稿
command-club-puzzles = 今日のパズルを投稿するチャンネル（省略するとこのチャンネル）
command-club-off = 解除する設定
command-arbiter = モデレーターまたは大会の主催者として対局を裁定します
command-arbiter-action = 裁定の内容
command-arbiter-game = /live や /history の対局番号（省略するとこのチャンネルの最新の対局）
command-arbiter-player = 勝ちまたは時間を与える相手（省略すると引き分け、または全員に時間）
command-arbiter-time = 追加する時間（5m、1d など）
command-conditional = 応手の予約: 「相手がこう指したらこう指す」を決めておきます
command-conditional-moves = 相手の手と自分の応手を交互に: 「e13 e5, e12 Ng3」（省略すると一覧を表示）
command-conditional-clear = 予約した手順をすべて消します
command-givetime = 対戦相手の持ち時間を増やします
command-away = 不在の間、持ち時間の長い対局の時計を止めます
command-away-days = 日数（1年に30日まで）。0で不在を終了します
command-block = メンバーからの申し込みを止めます。指定しなければブロック中の一覧を表示します
command-block-member = ブロックする相手（省略すると一覧を表示）
command-block-remove = そのメンバーのブロックを解除します
command-alerts = このサーバーで対戦相手を探している人がいたら通知します
command-alerts-on = Falseで通知を止めます（省略するとTrue）
command-settings-challenges = ほかの人からの申し込みを受け付けるかどうか
command-challenge-odds = 相手にハンデを与えます（レーティング対象外）
command-computer-odds = コンピューターがあなたにハンデを与えます
menu-Challenge = 対局を申し込む
menu-Analyze = 検討する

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
computer-on-rung = コンピューター（ステージ{ $rung }）
computer-of-four = コンピューター{ $letter }
computer-of-four-in-full = コンピューター{ $letter }（レベル{ $level }）
forgotten = 匿名
you = あなた

## Moves in words. /move must read each of these back.

label-move = { $piece } { $from }→{ $to }
label-capture = { $piece } { $from } × { $victim } { $to }
label-promotion = { $going }、{ $role }にプロモーション
label-castle = キャスリング、キングを{ $to }へ
label-defect = { $color }に亡命
label-defect-step = { $color }に亡命、キングを{ $to }へ
label-escape = キングが脱出
label-pass = パス
label-leave = { $side } が離脱

## Buttons

button-accept = 承諾
button-decline = 断る
button-withdraw = 取り下げ
button-swap = スワップ
button-move = 指す
button-threats = 相手の狙い
button-more = その他
button-hint = ヒント
button-undo = 待った
button-draw = 引き分けを提案
button-claim-draw = 引き分けを請求
button-moves = これまでの棋譜
button-fen = 局面をテキストで
button-confirm = 確定
button-cancel = キャンセル
canceled = キャンセルしました。何も変わっていません。

## Challenges

challenge-named = { $challenger } が { $opponent } に<b>ソブリンチェス</b>の対局を申し込みました。
challenge-open = { $challenger } が<b>ソブリンチェス</b>の対戦相手を募集しています。
challenge-first = 先手は { $player } です。
challenge-first-anyone = 承諾した人が先手です。
challenge-first-random = 先手はランダムに決まります。
challenge-lapses = <small>申し込みの期限: { $when }。初めての方は <code>/help</code> をどうぞ。</small>
challenge-accepted = { $opponent } が { $challenger } の申し込みを承諾しました。
challenge-declined = { $opponent } が { $challenger } の申し込みを断りました。
challenge-withdrawn = { $challenger } が申し込みを取り下げました。
challenge-removed = モデレーターの { $by } が { $challenger } の申し込みを取り下げました。
lobby-removed = { $by } がこの募集を締め切りました。
button-close-lobby = 閉じる
lobby-rematch = { $players }: { $host } が再戦を希望しています。「参加」を押してください。
seekers-ping =
    { $players }: { $host } がこのチャンネルで対戦相手を探しています。
    <small>この通知は <code>/alerts on:False</code> で止められます。</small>
alerts =
    { $on ->
        [true] このサーバーで誰でも参加できる対局が募集されたら通知します（6時間に1回まで）。<code>/alerts on:False</code> で止められます。
       *[false] このサーバーの対局の募集は、もう通知しません。
    }
blocked = { $player } は、あなたに対局を申し込んだり、あなたの募集に参加したりできなくなりました。相手には通知されません。大会では当たることがあります。解除するには <code>/block</code> で <code>remove:True</code> を指定してください。
unblocked = { $player } はブロックされていません。あなたに対局を申し込めます。
blocks =
    { $count ->
        [0] ブロックしている人はいません。<code>member</code> を指定すると、その人からの申し込みを止められます。
       *[other] <b>ブロック中:</b> { $players }。解除するには <code>member</code> と <code>remove:True</code> を指定してください。
    }
self-block = 自分をブロックすることはできません。
too-many-blocks = ブロックできるのは{ $limit }人までです。誰かのブロックを解除するか、<code>/settings</code> ですべての申し込みを止めてください。
too-many-posts = このサーバーで申し込みや対局の開始が{ $limit }回続いたため、しばらくは1分に1回までです。次に始められるのは { $when } です。
not-taking-challenges = { $player } は対局の申し込みを受け付けていません。
already-challenged =
    { $player } にはすでに申し込んでいます: { $link }
    返事を待つか、先にその申し込みを取り下げてください。
challenged-too-often = { $player } への申し込みが続けて成立しなかったため、少し時間をおいてください。次に申し込めるのは { $when } です。
not-in-server = { $player } はこのサーバーにいないため、ここで申し込んでも届きません。先に招待するか、DMで申し込んでください。
cannot-see-channel = { $player } はこのチャンネルを見られないため、申し込みが届きません。2人とも見られるチャンネルで申し込んでください。
not-host-or-moderator = この募集を閉じられるのは、{ $host } か「メッセージの管理」権限のあるモデレーターだけです。

## The game as it goes

game-started = <b>対局開始。</b>色つきのマスに乗ってその色の軍を味方にし、相手のキングをチェックメイトしましょう。
no-reminders = <small>ここではボットから投稿できないため、リマインダーはDMで送ります。投稿できるようにするには、モデレーターにボットの追加と「チャンネルを見る」「メッセージを送信」権限の付与を頼んでください。</small>
no-reminders-thread = <small>このプライベートスレッドにはボットから投稿できないため、リマインダーはDMで送ります。ここでボットをメンションすると参加します。</small>
no-reminders-dm = <small>この会話にはボットから書き込めません。手番が遅れているときは、本人へのDMでお知らせを試みます。</small>
game-elsewhere = この対局は { $channel } で行われています。
played = { $player }: { $told }
told-late = <small>そのときに投稿できなかった内容です:</small>
last-move = 直前の手: { $told }
effect-coup =
    <b>クーデター:</b> 元のキングに代わり、ポーンが新しいキングに{ $tense ->
        [future] なります
       *[past] なりました
    }。
effect-overthrow =
    <b>転覆:</b> 元のキングに代わり、{ $color }の新しいキングが{ $tense ->
        [future] 立ちます
       *[past] 立ちました
    }。
effect-defection =
    <b>亡命:</b> キングが{ $color }に{ $tense ->
        [future] なります
       *[past] なりました
    }。
effect-gained =
    { $player } が<b>{ $colors }</b>を味方に{ $tense ->
        [future] します
       *[past] しました
    }。
effect-taken =
    { $player } が { $from } から<b>{ $colors }</b>を{ $tense ->
        [future] 奪います
       *[past] 奪いました
    }。
effect-neutral =
    { $colors }は<b>中立</b>に{ $tense ->
        [future] なります
       *[past] なりました
    }（誰も動かせません）。
owns = { $player }: 本隊は{ $owned }
check = { $checkers }で<b>チェック</b>！
mate = { $checkers }でメイトです。
to-move = { $player } の手番です。
your-move = あなたの手番です。
time-runs-out = 時間切れは { $when } です。
swap-offer = <small>後手は、そのまま黒で指すか、「スワップ」を押してこの初手ごと白を引き継ぐかを選べます。</small>
swapped = { $player } が<b>スワップ</b>して白を引き継ぎました。{ $other } は黒になり、次の手を指します。
swap-meaning = <small>初手の直後に限り、後手は応じる代わりにその側を引き継げます。初手を公平にするためのルールで、一度だけです。</small>
draw-claimable = <small>どちらも <code>/draw</code> で引き分けを請求できます。</small>
draw-offered = { $player } が { $other } に引き分けを提案しました。{ $other } が次に指すまで有効です。
draw-declined = { $player } が { $other } の引き分けの提案を断りました。
resign-question = 投了しますか？ { $other } の勝ちになります。
resign-ladder-question = 投了しますか？負けになり、ステージが下がります。
resign-done = 投了しました。
abort-question = { $players } の対局を中止しますか？勝敗なしで終わり、あなたが中止したことがチャンネルに表示されます。
abort-done = 対局を中止しました。
more = 対局 <code>#{ $id }</code>。何をしますか？
more-done = 完了しました。
moves-so-far = <b>これまでの棋譜</b>
moves-so-far-latest = <b>最近の手</b>です。全体は <code>/export</code> で取得できます。
moves-so-far-none = まだ誰も指していません。
game-waiting = { $other } との対局もあなたの手番です: { $link }

## What is left of old messages

closed-challenge =
    { $settlement ->
        [accepted] 申し込みは承諾されました。
       *[lapsed] この申し込みは締め切られました。
    }
closed-draw =
    { $settlement ->
        [accepted] 引き分けの提案は承諾されました。
        [declined] 引き分けの提案は断られました。
       *[lapsed] 引き分けの提案は失効しました。
    }
closed-takeback =
    { $settlement ->
        [accepted] 「待った」は承諾されました。
        [declined] 「待った」は断られました。
       *[lapsed] 「待った」の依頼は失効しました。
    }

## Threats

threats-heading =
    { $count ->
        [0] <b>狙われている駒はありません。</b>
       *[other] <b>あなたの駒が{ $count }個、狙われています:</b>
    }
threat-attack =
    { $square }の{ $piece }は、{ $attackers }に{ $role ->
        [king] チェックされています
       *[other] 取られるおそれがあります
    }。
threat-army = <b>取られると{ $colors }の軍も失います。</b>
threat-defended = 守られています。{ $defender }で取り返せます。
threat-bad-trade = { $defender }で取り返せますが、駒損になります。
threat-square = { $square }（{ $color }の軍）
threats-squares =
    { $count ->
        [0] 相手が次の手で味方にできる軍はありません。
       *[other] <b>相手が次の手で乗れる色つきのマス:</b> { $squares }
    }

## Results

result-checkmate = <b>チェックメイト！</b> { $winner } が { $loser } に勝ちました。
result-resignation = { $loser } が投了しました。<b>{ $winner } の勝ち</b>です。
result-timeout = { $loser } の時間切れです。<b>{ $winner } の勝ち</b>です。
result-abandonment = { $loser } が対局を放棄しました。<b>{ $winner } の勝ち</b>です。
result-stalemate = <b>ステイルメイト</b>で、{ $winner } と { $loser } は引き分けです。
result-agreement = { $winner } と { $loser } は合意により<b>引き分け</b>です。
result-threefold-repetition = 同一局面3回の請求により、{ $winner } と { $loser } は<b>引き分け</b>です。
result-fivefold-repetition = 同一局面が5回現れたため、{ $winner } と { $loser } は<b>引き分け</b>です。
result-fifty-moves = 50手ルールの請求により、{ $winner } と { $loser } は<b>引き分け</b>です。
result-seventy-five-moves = 駒取りもポーンの移動もないまま75手が過ぎたため、{ $winner } と { $loser } は<b>引き分け</b>です。
result-bare-kings = キングだけが残ったため、{ $winner } と { $loser } は<b>引き分け</b>です。
result-aborted = { $winner } と { $loser } の対局は、勝敗なしで<b>中止</b>されました。
result-aborted-by = { $by } が { $one } と { $other } の対局を、勝敗なしで<b>中止</b>しました。
result-awarded = 裁定により、{ $loser } に対して <b>{ $winner } の勝ち</b>です。
result-awarded-draw = 裁定により、{ $one } と { $other } は<b>引き分け</b>です。

## The board without its picture

alt-board = { $color }のキングの側から見たソブリンチェスの盤面。
alt-last-move = 直前の手は{ $from }から{ $to }。
alt-suggestion = { $from }から{ $to }へ矢印があります。
alt-defection = 直前の手で{ $square }のキングが亡命。
alt-side =
    { $color }のキングは{ $king }{ $count ->
        [0] 。
       *[other] 、味方は{ $controlled }。
    }
alt-to-move =
    { $color }{ $checked ->
        [true] はチェックされています
       *[false] の手番
    }。
alt-text-board = すべての駒とマスのテキスト。
text-army = { $color }: { $pieces }。
text-neutral-army = { $color }（中立）: { $pieces }。

## The picker

picker-destination = { $piece }の<b>移動先を選んでください。</b>
picker-color = <b>キングの新しい色を選んでください。</b>今の色に代わって、その軍が本隊になります。
picker-defect = 亡命（味方の軍を本隊にする）…
picker-rest = その他…
picker-role = <b>ポーンを何にするか選んでください。</b>
picker-back = 戻る
picker-piece = <b>駒</b>または指し手を選んでください。
picker-pawns = { $color }のポーン…
picker-army = { $color }の軍…
button-type = 手を入力
form-move = 指し手
button-replay = リプレイ
brief-move = { $color }{ $text }
brief-castle = ♔キャスリング{ $to }
line-separator = 、
notation-key = <small>軍の色、駒、マスの順です。× は駒を取る手、+ はチェック、= は駒や色の変化を表します。</small>
holding = { $color }（{ $square }の{ $holder }）
moves-holdings = <small>味方の軍: { $chains }</small>
owns-and-controls = { $player }: 本隊は{ $owned }、味方は{ $controlled }
setting-orientation = 手前の側: { $value ->
        [fixed] 常に白
        [own] 常に自分
       *[auto] 公開の盤と同じ
    }
choice-orientation-auto = 公開の盤と同じ
no-assist = この対局はアシストなしのため、「相手の狙い」は使えません。
no-assist-terms = アシストなし: 「相手の狙い」と指す前の警告は、誰も使えません。
command-challenge-assist = Falseにすると、両者とも「相手の狙い」と指す前の警告を使えなくなります
command-club-assist = 対人戦で「相手の狙い」と指す前の警告を使えるかどうかの既定値
computer-terms = <small>コンピューター戦ではレーティングは変わりません。「指す」を押して駒を動かしましょう。ヒントと待ったは「その他」にあります。</small>
computer-by-edits = <small>ここには自分から投稿できないため、コンピューターの手は盤面を書き換えて表示します。表示されないときは「指す」を押してください。</small>
moves-by-buttons = <small>パズル、レッスン、検討では、その画面の「<b>手を入力</b>」を押してください。</small>
no-game = ここにはまだ対局がありません。<code>/play</code> で対局を始めたり、ほかの場所の対局を開いたりできます。
command-play = 自分の対局を開いたり、新しい対局を始めたりします
panel = <h2>ソブリンチェス</h2>{ $waiting ->
        [0] {""}
       *[other] {"\u000A"}あなたの番の対局が{ $waiting }局あります。
    }
panel-start = { $has_games ->
        [true] 新しく始めることもできます。
       *[false] 色つきのマスに乗ってその色の軍を味方にし、相手のキングをチェックメイトしましょう。初めての方はレッスンからどうぞ。
    }
panel-friend = 友だちに対局を申し込む…
button-move-against = 指す: { $other }
button-other-games = ほかの対局（{ $count }）
button-ladder-rung = ラダー: ステージ{ $rung }のコンピューター
button-game-for-four = 4人対局
button-a-puzzle = パズル
picker-waiting = 指しました。コンピューターが指すと、ここに次の選択肢が出ます。
picker-verdict = <b>{ $verdict }</b>になります。
picker-confirm = 盤面は指した後の局面です。「確定」を押すまでは決まりません。
picker-newer = そのメッセージの後に対局が進みました。これが現在の盤面です。
picker-played = 指しました。
brief-coup = 新しいキングに交代（クーデター）
brief-overthrow = この色のキングに交代（転覆）
brief-capture = { $victim }を取る
brief-gain = { $colors }が味方に
brief-loss = { $colors }を手放す
brief-check = チェック
brief-checkmate = チェックメイト
brief-stalemate = ステイルメイト

## The terminal

terminal-player = プレイヤー{ $number }
terminal-help =
    手を入力してください: e2e4、Ng3、「ナイトをg3へ」、「ネイビーに亡命」。ほかに moves [マス]、rules [項目]、board、flip、threats、
    history、fen、save ファイル名、swap、draw、undo、hint、resign、abort、help、quit が使えます。番号を入力すると [ ] の選択肢を選べます。
    盤上の (wP) はサイド1の白のポーン、[bP] はサイド2の黒のポーン、rP は中立の赤のポーンです。
    4人対局では { "{" }sP{ "}" } がサイド3、<lt>bP> がサイド4の駒です。
    1文字だけのマスはその色のマス、>< は入れないマス、:: はプロモーションゾーン、<> は移動先です。
    中央線はh列とi列の間、8段と9段の間にあります。
terminal-pick = 選択肢の番号か、手を入力してください。
terminal-save-where = ファイル名を付けてください。例: save game.pgn
terminal-saved = 対局を { $file } に保存しました。
terminal-not-saved = { $file } に保存できません: { $cause }
terminal-countdown = { $seconds }秒後
terminal-topics = 項目: { $topics }

## Terms and time

challenge-terms =
    レーティング{ $rated ->
        [true] あり
       *[false] なし
    }。持ち時間: { $clock }
challenge-ratings = レーティング: { $ratings }
challenge-thread = 対局はスレッドで行います。
odds-knight = <b>ハンデ:</b> { $giver } はクイーン側のナイトなしで指します。
odds-rook = <b>ハンデ:</b> { $giver } はクイーン側のルークなしで指します。
odds-queen = <b>ハンデ:</b> { $giver } はクイーンなしで指します。
odds-army = <b>ハンデ:</b> { $giver } の相手は、ポーンをネイビーのマスに置き、ネイビーの軍を味方にした状態で始めます。
odds-with-position = <code>odds</code> と <code>position</code> は同時に指定できません。ハンデは通常の初期配置を変えるものです。
nothing-to-analyze = そのメッセージには局面（FEN）も棋譜も見つかりませんでした。対局のあるチャンネルでは <code>/analyze</code> で検討できます。
challenge-position = この局面から始めます。先手は { $side } です。
clock-none = なし
clock-total = 各{ $time }（切れ負け）
clock-increment = 各{ $time }、1手ごとに{ $increment }追加
clock-per-move = 1手{ $time }
length-days = { $count }日
length-hours = { $count }時間
length-minutes = { $count }分
length-seconds = { $count }秒
length-separator = { "" }
reminder = ⏰ { $player } 残り時間が少なくなっています。
nudge = { $player } この対局は3日間あなたの手を待っています。
absence = { $player } が14日間指していないため、{ $other } は勝ちを請求するか対局を中止できます。30日たつと自動で中止されます。
ratings-now = レーティング: { $changes }
opening = <small>オープニング: { $name }</small>
opening-navy = ネイビー・オープニング
opening-navy-queen = ネイビー・オープニング（中央型）
opening-red = レッド・オープニング
opening-red-queen = レッド・オープニング（中央型）
opening-violet = バイオレット・オープニング
opening-violet-race = バイオレット・レース
opening-pink = ピンク・オープニング
opening-center-race = センター・レース
opening-ash = アッシュ・オープニング
opening-slate = スレート・オープニング
opening-queen-knight = クイーンズナイト・オープニング
opening-king-knight = キングズナイト・オープニング
book-heading = コンピューター同士の対局では:
book-move = { $played } の得点率は{ $score }%（{ $games }局）
button-give-time = 時間をあげる
time-given = ⏱ { $giver } が { $receiver } の持ち時間を増やしました。
time-given-done = { $player } の持ち時間を{ $time }増やしました。
no-time-to-give = 時間をあげられるのは、大会以外の持ち時間のある対局で、相手が人の場合だけです。最初の持ち時間を大きく超えて増やすこともできません。
direct-reminder = ⏰ { $other } とのソブリンチェスの対局はあなたの番です。対局の場所には投稿できないため、こちらでお知らせします: { $link }
away-begun =
    { $count ->
        [0] 止められる対局がないため、何も変更していません。止められるのは、持ち時間が1日以上か時間無制限の対局と、リーグ戦の対局だけです。ほかの大会は止まりません。
       *[other] 🌴 <b>{ $until } まで不在です。</b>{ $count }局であなたの時計を止めました。そのどれかで指すか、<code>/away days:0</code> で不在を終了できます。
    }
away-ended = おかえりなさい。時計が再び動き始めました。
away-going-on = <b>次の対局は止まりません</b>（持ち時間が短い、時間切れ、リーグ戦以外の大会、またはすでに1期間待った対局です）:
away-game = - <code>#{ $id }</code> 相手は { $other }: { $link }
away-days-left = 残りの不在日数: { $days }日（1年に30日まで）。
away-early = <small>早く戻った場合は、過ぎた日数分（最低1日）だけ使われます。</small>
gone-away = 🌴 { $others }: { $player } は { $until } まで不在です。それまで（または戻るまで）、対局 <code>#{ $id }</code> の相手の時計は止まります。あなたの番では、あなたの時計は動きます。
gone-away-unbegun = 🌴 { $others }: { $player } が不在のため、リーグ戦の対局の開始期限が延びます。
pairing-void = （対局なし、両者得点なし）
is-away = 🌴 { $player } は { $until } まで不在のため、対局は止まっています。
you-are-away = 🌴 { $until } まで不在のため、あなたの時計は止まっています。指すと不在が終了します。
not-away = 不在ではありません。時計を止めるには <code>days</code> に日数を指定してください。
too-long-away = 不在にできるのは1年に30日までです。あと{ $days }日使えます。
games-paused = ⏸️ 審判が中断中。相手は { $other }: { $link }
games-away = 🌴 { $until } まで不在の { $other } を待っています: { $link }
games-own-away = 🌴 { $other } との対局はあなたの番ですが、{ $until } まで不在です: { $link }
pairing-paused = ⏸️ 中断中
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
taken-back = { $player } の直前の手を取り消し、局面を戻しました。
remark-swapped = { $player } がスワップして白になりました。初手を指した側は黒になります。
remark-draw-declined = { $player } が引き分けを断りました。
remark-takeback-declined = { $player } が待ったを断りました。
remark-taken-back = { $player } の直前の手を戻しました。
remark-time-given = { $player } が相手の持ち時間を増やしました。
remark-prepared = { $player } の予約していた応手が指されました。
remark-rematch-called-off = { $player } が再戦を取りやめました。

## Help

button-commands = コマンド一覧
help =
    <h1>ソブリンチェス</h1>
    16×16の盤で指すチェスです。<b>色つきのマスに乗ると、その色の軍が味方になります</b>。相手のキングをチェックメイトすれば勝ちです。覚えるコマンドは <code>/play</code> だけです。
    <h2>最初の一手</h2>
    1. 下のボタンから始めましょう。短いレッスン、やさしいコンピューター戦、ラダー（勝つと上のステージに進むコンピューター戦）、対戦相手の募集があります。
    2. 盤面の下の「<b>指す</b>」を押し、駒とマスを選んで「<b>確定</b>」を押します。「<b>手を入力</b>」で <code>e2e4</code> と入力しても指せます。
    3. 色つきのマスを目指しましょう。白のポーンがe2、e4、e5と進むとネイビーの軍が、黒のポーンがe15、e13、e12と進むと赤の軍が味方になります。「<b>相手の狙い</b>」で、取られそうな駒を確認できます。
    <h2>盤面の見方</h2>
    明るい円 ⚪ の駒と黒い枠 🔲 の駒が、それぞれのプレイヤーのものです。4人対局では 💠 と ⭕ も使います。小さく薄い駒は中立です。色の縁がついた駒は、その色の軍を味方にしている駒で、盤の上下のキングの隣にも表示されます。錠前は入れないマスの印です。
    <small>ソブリンチェスは Mark Bates が考案し、Infinite Pi Games が販売しています。このボットは非公式です。</small>
commands =
    <h2>対局を始める</h2>
    <code>/play</code> まずはここから · <code>/challenge</code> 友だちと · <code>/computer</code> 強さを選んで · <code>/ladder</code> 実力に合うコンピューターと · <code>/royale</code> 4人で
    <h2>指す</h2>
    <code>/move</code> 手を入力 · <code>/defect</code> キングの色を変える · <code>/swap</code> 白を引き継ぐ · <code>/board</code> 盤面を表示 · <code>/moves</code> 駒の行き先 · <code>/hint</code> コンピューター戦のヒント · <code>/undo</code> 待った · <code>/conditional</code> 応手を予約 · <code>/givetime</code> 相手の時間を増やす
    <h2>終える</h2>
    <code>/draw</code> 引き分け · <code>/resign</code> 投了 · <code>/abort</code> 中止
    <h2>上達する</h2>
    <code>/learn</code> 短いレッスン · <code>/rules</code> 図入りのルール · <code>/puzzle</code> 実力に合うパズル · <code>/analyze</code> 検討と研究
    <h2>振り返る</h2>
    <code>/games</code> 進行中の対局 · <code>/history</code> 終わった対局 · <code>/stats</code> 成績 · <code>/leaderboard</code> ランキング · <code>/replay</code> GIFにする · <code>/export</code> 棋譜を書き出す · <code>/import</code> 棋譜を読み込む
    <h2>自分に合わせる</h2>
    <code>/settings</code> 表示と通知 · <code>/alerts</code> 募集の通知 · <code>/away</code> 時計を止める · <code>/block</code> 申し込みを断る · <code>/forget</code> データを削除
    <h2>サーバーで遊ぶ</h2>
    <code>/live</code> 観戦 · <code>/vote</code> みんなで投票して対局 · <code>/tournament</code> 大会を開く · <code>/standings</code> 順位 · <code>/arbiter</code> 裁定 · <code>/club</code> 既定の設定
button-learn = レッスンで覚える
button-rules = ルール: { $title }
button-next-page = 次へ: { $title }
button-play-computer = コンピューターと対局
button-ladder = ラダーに挑戦
button-next-ladder-game = 次の対局
button-costs-step = { $label }（勝っても上がれません）
ladder-begun = 🪜 現在は<b>ステージ{ $rung }</b>（全{ $top }ステージ）。勝てば上がり、負ければ下がります。ヒントや待ったを使うと、勝っても上がれません。
ladder-assisted = <small>ヒントか待ったを使ったため、勝ってもステージは上がりません。</small>
ladder-up = 🪜 <b>ステージ{ $rung }</b>に上がりました（全{ $top }ステージ）。{ $note }
ladder-down = 🪜 <b>ステージ{ $rung }</b>に下がりました（全{ $top }ステージ）。{ $note }
ladder-helped = 🪜 ヒントか待ったを使ったため、<b>ステージ{ $rung }</b>のままです（全{ $top }ステージ）。
ladder-stays = 🪜 <b>ステージ{ $rung }</b>のままです（全{ $top }ステージ）。
ladder-long-step = 実力に合う相手が早く見つかるよう、最初の数局はステージが大きく動きます。
ladder-game-live = ラダーの対局がすでに進行中です。先に対局 <code>#{ $id }</code> を終えるか投了してください: { $link }
button-challenge = 対戦相手を募集
button-read-rules = ルールを読む
button-lessons = レッスン一覧
button-try-again = もう一度

## Lessons

learn = <b>ルールのレッスン。</b>どれも1手で解けます。明るい円に乗っているのがあなたの駒です。正解: { $count }問中{ $solved }問
lesson-right = ✅ <b>正解！</b>
lesson-wrong = <b>もう一度考えてみましょう。</b>試した手: { $tried }。
puzzles = <b>パズル。</b>あなたのレーティングは { $rating }（{ $count }問に挑戦）。レーティングが変わるのは、各問の最初の解答だけです。テーマを選ぶか、おまかせでどうぞ。
puzzle-task =
    <b>パズル。</b>あなたは { $side } です。{ $mate ->
        [0] 最善手を見つけてください。
        [1] 1手でチェックメイトしてください。
       *[other] { $mate }手でチェックメイトしてください。
    }
puzzle-sides =
    <small>相手は { $other } です。{ $count ->
        [0] { "" }
       *[other] あなたの駒がマスを押さえているので、{ $colors }の駒も動かせます。
    }</small>
puzzle-right = ✅ <b>正解！</b>相手の応手: { $defense }。
puzzle-solved = ✅ <b>解けました！</b>{ $settlement }
puzzle-defense = { $why }相手の最善の応手: { $defense }。
puzzle-no-mate = 相手の応手: { $answer }。これでは手数内にメイトできません。
puzzle-refuted = 相手の応手: { $answer }
button-themes = テーマ
punishment = { $answer }。
punishment-explained = { $answer }。相手から見ると、{ $why }
puzzle-chance-gone = もっと強い手があります。この手には、相手の応手: { $answer }。
puzzle-solution = <b>正解:</b> { $right }。{ $why }
puzzle-line = 相手の最善の応手: { $line }
puzzle-rating = <small>あなたのパズルレーティング: { $rating }（{ $change }）</small>
button-next-puzzle = 次のパズル
button-same-theme = 同じテーマ: { $theme }
button-solution = 正解を見る
miss-capture = 何も取っていません。
miss-reach = { $square }に着いていません。
miss-control = { $color }のマス（{ $squares }）にあなたの駒が乗っていません。
miss-deprive = { $color }の軍はまだ相手の味方です。
miss-promote = 新しい{ $role }ができていません。
miss-own = キングが{ $color }になっていません。
miss-mate = チェックメイトではありません。
lesson-range = 駒の届く距離
lesson-range-task = クイーン、ルーク、ビショップの動きはチェスと同じですが、最大8マスまでです。<b>ルークが届くほうのナイトを取ってください。</b>
lesson-range-hint = ルークの上のナイトは9マス先、右のナイトは8マス先です。
lesson-range-moral = 届くのは8マスまでです。それより遠いと、取ることもチェックもできません。
lesson-pawns = ポーンは中央へ
lesson-pawns-task = ポーンは色に関係なく茶色の中央線に向かって進むので、横にも動けます。<b>ポーンを左へ1マス動かしてください。</b>
lesson-pawns-hint = m7のポーンを選び、l7を選びます。
lesson-pawns-moral = ポーンは縦か横に進み、斜めに取ります。必ず中央線に近づきます。
lesson-army = 軍を味方にする
lesson-army-task = ネイビーの駒は中立で、誰も動かせません。<b>ネイビーのマスに乗って、味方にしてください。</b>
lesson-army-hint = いちばん近いネイビーのマスは、ポーンのすぐ上のe5です。
lesson-army-moral = ネイビーの駒が明るい円に乗りました。ポーンがそのマスにいる間は、あなたの味方です。
lesson-twins = 対のマス
lesson-twins-task = どの色にもマスが2つあります。片方に駒がいる間、もう片方には入れず、錠前が出ます。<b>相手から赤の軍を奪ってください。</b>
lesson-twins-hint = ルークは錠前のマスに止まれません。ビショップなら、もう片方のマスのポーンを取れます。
lesson-twins-moral = 押さえられている色を手に入れるには、そのマスの駒を取るしかありません。
lesson-chains = 連鎖
lesson-chains-task = ポーンがネイビーのマスを押さえているので、ネイビーのナイトは味方です。味方の駒で、さらに別の軍も味方にできます。<b>赤も味方にしてください。</b>
lesson-chains-hint = ネイビーのナイトはl5の赤のマスへ跳べます。
lesson-chains-moral = ポーンがネイビーを、ネイビーのナイトが赤を押さえています。これが連鎖です。ポーンが離れると両方失います。
lesson-losing = 軍を失う
lesson-losing-task = 相手のナイトがネイビーのマスにいるので、ネイビーの軍は相手の味方です。<b>その軍をまるごと相手から切り離してください。</b>
lesson-losing-hint = ネイビーの駒を取っても、減るのはその1つだけです。ネイビーのマスにいるナイトを取りましょう。
lesson-losing-moral = 軍全体が、そのマスにいる駒1つにかかっています。その駒はしっかり守りましょう。狙われているかどうかは「相手の狙い」でわかります。
lesson-promotion = プロモーション
lesson-promotion-task = 中央の黒い枠に入ったポーンはプロモーションします。<b>クイーンを作ってください。</b>
lesson-promotion-hint = ポーンを上のg7へ動かし、クイーンを選びます。
lesson-promotion-moral = ポーンはクイーン、ルーク、ビショップ、ナイトになれます。キングにもなれます。それは次のレッスンで。
lesson-coup = クーデター
lesson-coup-task = あなたのキングは隅に追い詰められています。ポーンがキングになると、元のキングと交代します。これがクーデターです。<b>新しいキングを立ててください。</b>
lesson-coup-hint = ポーンを枠の中のj7へ動かし、キングを選びます。
lesson-coup-moral = 元のキングは盤から去りました。クーデターはチェックされていても使えます。
lesson-defection = 亡命
lesson-defection-task = ネイビーを押さえているポーンが、ナイトに取られそうです。駒を動かす代わりに、キングを味方の軍の色に変えられます。これが<b>亡命</b>です。<b>ネイビーを本隊にしてください。</b>
lesson-defection-hint = 駒は動かしません。亡命を選び、ネイビーを選びます。
lesson-defection-moral = ネイビーが本隊になり、マスを押さえる必要がなくなりました。白はほかの色と同じ中立です。
lesson-mate = チェックメイト
lesson-mate-task = 本隊の駒でも、味方の駒でもチェックできます。<b>1手でチェックメイトしてください。</b>
lesson-mate-hint = ポーンが赤を押さえています。赤のルークは最上段に届き、キングは自分のポーンにふさがれています。
lesson-mate-moral = これで最初の対局を始められます。
lesson-notation = 棋譜の読み方
lesson-notation-task = マスは、a〜pの列（ファイル）と1〜16の段（ランク）で表します。指し手は、動く前のマス、動いた後のマスの順に書きます。チャットでは「手を入力」を押します。<b><code>i2i4</code> を指してください。</b>
lesson-notation-task-2 = 今の応手は <code>i15i13</code> と入力します。手の一覧では、黒♙i15–i13 のように軍と駒も示します。<b>白♙i4–i5 を指してください。</b>
lesson-notation-task-3 = 入力するときは、行き先のマスだけで足りることがよくあります。前に大文字を付けると駒の種類を表し（<code>Ng3</code> はナイト）、付けなければポーンです。<b><code>i6</code> を指してください。</b>
lesson-notation-task-4 = 末尾の文字はポーンが何になるかを表します（q、r、b、n、k）。<b><code>i6i7q</code> を指してください。</b>
lesson-notation-moral = 亡命は <code>defect:navy</code> のように色を付けて書きます。これでどの棋譜も読めます。
lesson-opening = 序盤の指し方
lesson-opening-task = 良い初手は色つきのマスに向かいます。h列とi列のポーンには、色つきのマスと、そのすぐ先のプロモーションゾーンという2つの狙いがあります。<b>バイオレットに届くポーンを進めてください。</b>
lesson-opening-task-2 = 黒も i11 のバイオレットを狙っています。先に着いた側が、もう一方のマスを閉じます。<b>リードを保ってください。</b>
lesson-opening-task-3 = 黒はあと1歩、あなたもあと1歩です。<b>先に着いてください。</b>
lesson-opening-moral = 軍を手に入れ、i11 が閉じたので黒のポーンは直進できません。序盤では1手の差が軍1つの差になります。
lesson-when-to-swap = スワップの判断
lesson-when-to-swap-task = 今回あなたは上側の黒です。白は最も強い初手の1つを指しました。応じる代わりにスワップして、その手を自分のものにできます。<b>有利な側を取ってください。</b>
lesson-when-to-swap-task-2 = あなたは白になり、バイオレットへの競争で1手先行しています。<b>その1手を生かしてください。</b>
lesson-when-to-swap-moral = e、h、i、l のポーンが2歩進む初手は、色つきのマスへ直行するのでスワップしましょう。おとなしい初手なら黒のままで構いません。
lesson-closing = 対のマスを閉じる
lesson-closing-task = 両者のポーンがネイビーまであと1歩です（あなたは e5、黒は l12）。2つのマスのうち、乗れるのは片方だけです。<b>黒に譲らないでください。</b>
lesson-closing-task-2 = l12 へ向かった黒の手は無駄になりました。ただ、ネイビーのクイーンはまだポーンの後ろに閉じ込められています。<b>道を開けてください。</b>
lesson-closing-moral = 相手が狙うマスを取れば二重の得です。手に入れた軍が戦えるようになるには、さらに1、2手かかります。
lesson-race = プロモーション競争
lesson-race-task = どちらのポーンもプロモーションゾーンまであと2歩で、あなたの手番です。<b>競争に勝ってください。</b>
lesson-race-task-2 = ポーンはピンクを押さえていますが、ピンクの駒はまだ初期位置にいます。中央のクイーンならすぐに戦えます。<b>価値の高いほうを選んでください。</b>
lesson-race-moral = ピンクは手放しましたが、中央のクイーンは1手でいくつもの色つきのマスに届きます。最初のクイーンは、たいてい最初の軍より価値があります。
lesson-guard-holder = 押さえ駒を守る
lesson-guard-holder-task = h6 のポーンがバイオレットを押さえていますが、h10 の黒のルークに狙われています。マスを押さえている駒（押さえ駒）を取ると、取った駒がそのマスに乗り、軍を奪います。ルークの後ろには黒のクイーンがいるので、価値の高い駒で守るとそれも取られます。<b>h6 をポーンで守ってください。</b>
lesson-guard-holder-task-2 = それでも黒はポーンを取り、今はバイオレットを持っています。<b>取り返してください。</b>
lesson-guard-holder-moral = バイオレットを取り戻し、ポーンとルークの交換にもなりました。押さえ駒には軍全体の価値があります。そのつもりで守りましょう。
lesson-attack-holder = 押さえ駒を攻める
lesson-attack-holder-task = i11 の黒のポーンがバイオレットを押さえていて、守りがありません。ただ狙うだけでは黒に受ける時間があります。<b>そのポーンを狙いながらチェックしてください。</b>
lesson-attack-holder-task-2 = キングが逃げるしかなかったので、ポーンは無防備のままです。<b>取ってください。</b>
lesson-attack-holder-moral = 1回の駒取りで、黒の軍があなたの軍になりました。守りのない押さえ駒は、両取りの一番の的です。
lesson-exposed = 味方にする前の注意
lesson-exposed-task = 中立の駒は誰にも取られません。しかしネイビーを味方にすると、そのクイーンを d10 の黒のビショップに取られてしまいます。<b>ネイビーのマスに乗る前に、ビショップを片付けてください。</b>
lesson-exposed-task-2 = ネイビーの駒を狙うものはなくなりました。<b>今度こそ味方にしてください。</b>
lesson-exposed-moral = 軍を味方にする前に、その駒がもう自分のものだと思って1つずつ確かめましょう。相手が味方にした軍も、同じ目で見てみましょう。
lesson-build-chain = 連鎖を作る
lesson-build-chain-task = l5 のクイーンが赤を押さえ、a3 の赤のビショップの斜めが開いています。<b>そのビショップでバイオレットを味方にしてください。</b>
lesson-build-chain-task-2 = あなたのものになった p8 のバイオレットのクイーンは、盤の上に向かう斜めが開いています。<b>3つ目の軍を加えてください。</b>
lesson-build-chain-moral = 白の駒を動かさずに、2手で2つの軍を得ました。ただし3つとも l5 のクイーンに頼っているので、必ず守っておきましょう。
lesson-cut-chain = 連鎖を切る
lesson-cut-chain-task = e12 の黒のポーンが赤を押さえ、l12 の赤のナイトがネイビーを押さえています。連鎖は、最初の駒を取ればすべて切れます。<b>根元から切ってください。</b>
lesson-cut-chain-task-2 = 2つの軍があなたのものになり、黒の駒のすぐそばにいます。赤のナイトに狙われたルークは逃げました。<b>黒が助けられなかった駒を取ってください。</b>
lesson-cut-chain-moral = ポーンを1つ取っただけで、2つの軍とビショップが手に入りました。連鎖に対しては、最初の軍を押さえている駒を探しましょう。
lesson-backward = 後ろを取るポーン
lesson-backward-task = ポーンは、どちらかの中央線に近づく斜めならどこでも取れるので、3方向に利きます。その1つは後ろ向きに見えます。<b>1つのポーンでキングとルークを同時に狙ってください。</b>
lesson-backward-task-2 = ルークはポーンの後ろにいますが、h列とi列の間の中央線には近い位置です。<b>取ってください。</b>
lesson-backward-moral = ポーンを通り過ぎた駒も安全ではありません。ポーンが取れない斜めは、自分に近い隅へ向かう1方向だけです。
lesson-when-to-defect = 亡命の判断
lesson-when-to-defect-task = あなたの主力はネイビーですが、すべて e5 のポーン頼みで、そのポーンがナイトに狙われています。ネイビーの駒では守れません。ポーンを取られた瞬間に、その駒も黒のものになるからです。<b>ネイビーを本隊にしてください。</b>
lesson-when-to-defect-task-2 = 元の白の駒は中立になったので、ナイトには取れません。ネイビーにはもう押さえ駒が要りません。<b>ネイビーの駒でナイトを取ってください。</b>
lesson-when-to-defect-moral = ビショップとポーンを手放し、クイーン、ルーク、ナイトを残しました。押さえ駒が取られそうで、その軍が戦力の大半なら亡命しましょう。それ以外の亡命は、ほとんどが悪手です。
lesson-lone-king = 裸のキングをメイトする
lesson-lone-king-task = 2つのルークは、キングを1段ずつ端へ追い込めます。ルークは8マスしか届かないので、近くにいる必要があります。i13 のルークがキングの下への道をふさいでいます。<b>もう一方でチェックしてください。</b>
lesson-lone-king-task-2 = 今度は j14 のルークが柵になります。<b>キングを最後の段へ追ってください。</b>
lesson-lone-king-task-3 = キングに逃げる段はもうありません。<b>チェックメイトしてください。</b>
lesson-lone-king-moral = 一方が柵、もう一方がチェックを交互に受け持ちます。毎回マスを数えましょう。9マス離れたキングは柵をすり抜けます。
learn-strategy = <b>戦略。</b>どのレッスンも数手で、コンピューターが応じます。レッスンの手と同じくらい良い手も正解になります。正解: { $count }問中{ $solved }問
button-strategy = 戦略コース
button-rules-course = ルールコース
lesson-as-good = ✅ <b>{ $tried } も同じくらい良い手です。</b>盤面はレッスンの手 { $own } で進めます。
lesson-solved-otherwise = ✅ <b>{ $tried } も正解です。</b>レッスンの手と同じくらい良い手です。
lesson-answered = コンピューターの応手: { $reply }
lesson-try-piece = { $piece }を動かしてみましょう。
lesson-right-piece = 駒は合っていますが、行き先が違います。
button-all-lessons = レッスン一覧
mistake-attack-allowed = 相手の攻めを許す手です。
review-two-arrows = <small>赤い矢印が指した手、緑の矢印がより良い手です。</small>
lesson-try-swap = ここは白が有利なので、スワップを選びましょう。
lesson-try-defecting = 亡命してみましょう。

## The rules. The tests check each diagram against what its caption says.

rules-control =
    キングと同じ色の軍があなたの<b>本隊</b>です。自分の駒がほかの色のマス（各色2つ）に乗っている間は、その色の軍が<b>味方</b>になり、すべての駒を動かせます。
    味方の駒で、さらに別の軍を味方にすることもできます。これが<b>連鎖</b>です。途中の駒がマスを離れたり取られたりすると、その先はすべて失われます。
    それ以外の軍は<b>中立</b>です。進路はふさぎますが、攻撃せず、取ることもできません。相手の本隊は味方にできません。
rules-control-diagram = e5の白のポーンがネイビーを味方にしています。ネイビーのナイトがl5に乗り、赤も加わりました。ピンクとバイオレットは中立です。
rules-colored-squares =
    各色には<b>対になる2つのマス</b>があります。
    - 駒は<b>自分と同じ色</b>のマスには止まれません。そのため、色つきのマスにいるキングはその色の駒から攻撃されません。
    - 一方のマスに駒がいる間、もう一方には<b>入れません</b>（錠前の印）。その色を奪うには、乗っている駒を取ります。
    どちらのマスも通過はできます。
rules-colored-squares-diagram = 白のルークは、白のマスh9と、e12のポーンのために閉じているl5を通過できますが、どちらにも止まれません。
rules-range =
    クイーン、ルーク、ビショップの動きはチェスと同じですが、進めるのは<b>8マスまで</b>です。それより遠くからはチェックもピンもできません。
    ナイトとキングの動きは通常どおりです。中立の駒も進路をふさぎます。
rules-range-diagram = c3のルークが届くのはc11とk3までです。
rules-pawns =
    ポーンは色に関係なく<b>中央</b>を目指します。動くたびに、2本の茶色の中央線のどちらかに近づく必要があります。
    - 縦か横に1マス進みます。中央線を越えて進むことはできません。
    - どちらかの中央線に近づく斜め1マスの駒を取れます。
    - 外側の2周からは、最も近い端と反対の方向へ2マス進めます。
    アンパッサンはありません。
rules-pawns-diagram = d5のポーンは上か右へ進むか、c6の駒を取れます。k12のポーンは下か左へ進みます。l2のポーンは2マス進めます。
rules-promotion =
    中央の<b>黒い枠</b>（g7〜j10）に入ったポーンは、同じ色のクイーン、ルーク、ビショップ、ナイト、または<b>キング</b>になります。
    キングを選ぶと政権交代になり、元のキングは盤を去ります。
rules-promotion-diagram = ポーンがf7から枠に入り、クイーンになりました。
rules-regime-change =
    新しいキングを立てる方法は3つあり、チェックされていても使えます。
    - <b>クーデター:</b> 本隊のポーンをキングにします。元のキングは盤を去ります。
    - <b>転覆:</b> 味方の軍のポーンをキングにします。その色が本隊になります。
    - <b>亡命:</b> 駒を動かす代わりに、キングを味方の軍の色に変えます。その色のマスにいる場合は同時に1マス動きます。亡命でチェックを外せるのはこの場合だけです。
    元の色はほかの色と同じ扱いになり、誰かがそのマスに乗るまでは中立です。
rules-regime-change-diagram = 白のキングがネイビーに亡命しました。ネイビーが本隊になり、白の軍は中立です。
rules-castling =
    自陣の最下段にある、本隊か味方のルークとキャスリングできます。キングもルークも動いておらず、間のマスが空いていることが条件です。
    キングは<b>間のどのマスへも</b>動け、ルークはキングを飛び越えてその隣に来ます。チェックされているとき、攻撃されているマスを通るとき、移動先でチェックされるときはできません。
rules-castling-diagram = キングは一方のルークとf1、g1、h1へ、もう一方のルークとj1、k1へキャスリングできます。
rules-swap =
    一方が白の初手を指します。もう一方は、黒で応じるか、<b>スワップ</b>してその初手ごと白を引き継ぐかを選びます。
    強すぎる初手はスワップされるだけです。選べるのはこの一度だけで、局面を指定した対局にはスワップはありません。
rules-swap-diagram = この初手の後、後手はまだどちらの側を持つか選べます。
rules-winning =
    相手のキングを<b>チェックメイト</b>すれば勝ちです。本隊の駒でも、味方の駒でもチェックできます。
    通常の方法のほかに、チェックしている駒につながる連鎖の駒を取ったり、新しいキングを立てたりしてもチェックを外せます。
    ステイルメイトは引き分けです。同一局面が3回現れたときや、駒取りもポーンの移動もないまま双方が50手指したときは、引き分けを請求できます。
rules-winning-diagram = e12の白のポーンが赤を味方にし、赤のルークがチェックメイトしています。

## Where a piece can go

moves-overview = 指せる手は{ $count }通りです。{ $squares }の駒を動かせます。マスを指定すると移動先を表示します。
moves-list = { $square }の{ $piece }の移動先: { $squares }
moves-none = { $square }の{ $piece }には、今は移動先がありません。
moves-in-place = { $square }の{ $piece }は今は動けませんが、亡命はできます。
moves-attacks = 先にチェックへの応手が必要です。{ $square }の{ $piece }は、印のマスに利いています。
moves-after-check = 先に相手がチェックに応じる必要があります。マスを指定すると、その駒の利きを表示します。
moves-neutral = { $square }の{ $piece }は中立です。誰も動かせず、取ることもできません。
moves-win-army = { $color }の軍を味方にするには、そのマス（{ $squares }）のどちらかに乗ってください。
moves-army-held = { $color }の軍はそのマス（{ $squares }）に乗ると味方になりますが、{ $square }には中立の{ $holder }がいます。{ $holder_color }のマス（{ $holder_squares }）に乗れば、両方が味方になります。

## Settings

settings = <b>あなたの設定</b>です。ボタンを押すと切り替わります。公開の盤面のテーマと色の頭文字は、手番のプレイヤーの設定に従います。
setting-theme =
    テーマ: { $value ->
        [dark] ダーク
       *[light] ライト
    }
setting-color-blind =
    色の頭文字: { $value ->
        [true] オン
       *[false] オフ
    }
setting-pings =
    手番の通知: { $value ->
        [true] オン
       *[false] オフ
    }
setting-confirm =
    手の確認: { $value ->
        [true] オン
       *[false] オフ
    }
setting-challenges =
    ほかの人からの申し込み: { $value ->
        [true] 受ける
       *[false] 受けない
    }

## Hints and reviews

hint = おすすめは { $told } です。{ $why }
hint-idea = <b>考え方:</b> { $piece }の手を探してください。{ $why }
hint-line = 予想される進行: { $line }
button-show-move = 手を見る
why-mate =
    { $turns ->
        [1] チェックメイトです。
       *[other] { $turns }手でチェックメイトにできます。
    }
why-gain = { $colors }を味方にできます。
why-capture = { $victim }を取れます。
why-escape = チェックを外せます。
why-parry = チェックメイトの狙いを防げます。
why-regime = { $color }の新しいキングが立ちます。
why-defect = { $color }が本隊になり、マスを押さえておく必要がなくなります。
why-defect-saves = { $color }を支える{ $holder }が取られそうです。亡命すれば、その駒がなくても{ $color }を保てます。
why-promotion = ポーンが{ $role }になります。
why-check = チェックになります。
why-retreat = 攻撃されている駒を逃がせます。
why-guard = 軍を押さえている{ $holder }を守ります。
why-threat = 次に{ $piece }が{ $square }に乗って{ $colors }を味方にする狙いです。
why-advance = ポーンを中央に近づけます。
why-position = すぐに得をする手ではありませんが、読んだ中で最も良い局面になります。
button-play-it = この手を指す
button-review = 振り返り
review-clean = 大きなミスは見つかりませんでした。小さなミスが積み重なることはあります。
review-heading = { $id ->
        [none] <b>振り返り</b>
       *[other] <b>対局</b> <code>#{ $id }</code> <b>の振り返り</b>
    }
review-graph = <small>グラフは、一手ごとの ⚪ 白の勝率です。番号は損の大きいミスの順です。</small>
review-point = { $player }、{ $number }手目：{ $played }{ $cost ->
        [0] 。
       *[other] （勝率 −{ $cost }%）。
    }
alt-review = 一手ごとの白の勝率のグラフ。悪手には番号がついています。
story-even = 最後の局面は、ほぼ互角でした。
story-lead = { $number }手目からは { $player } が優勢でした。
story-turning-point = 勝負の分かれ目は{ $number }手目の「{ $played }」です。
story-slide = 一手で決まった勝負ではありません。{ $from }手目から{ $to }手目までに { $winner } が得たのは、{ $gains }です{ $meanwhile }。
story-wandering = 。その間に { $loser } は同じ{ $role }を{ $count }回動かしました
story-let-go = 。その間に { $loser } は{ $colors }の軍を失いました
story-won = { $colors }の軍
story-queens = 昇格したクイーン{ $count }つ
story-took = { $taken }対{ $lost }の駒得
story-placed = よりよい駒の配置
story-and = と
story-defection = { $number }手目の亡命で{ $colors }を手放しました。
story-mate = 最後は{ $number }手目の「{ $played }」でチェックメイトです。
story-stalemate = 最後は{ $number }手目の「{ $played }」でステイルメイト（引き分け）です。
story-stopped = 対局は{ $number }手目の「{ $played }」で終わりました。
story-finished = { $number }手目で終局しました。{ $result }
mistake-bad-defection = 亡命で軍を手放してしまいました。
mistake-stalemate = 相手の指す手がなくなり、ステイルメイトで引き分けになりました。
puzzle-as-good = 用意していた正解と同じくらい良い手です。{ $why }
button-own-daily = 今日のパズル{ $streak ->
        [0] {""}
       *[other] {" "}🔥 { $streak }
    }
button-due-mistakes = 自分の悪手を復習：{ $count }問
no-mistakes-due = いま復習する悪手はありません。<b>振り返り</b>で見つかった悪手は、翌日に出題されます。
review-allowed = 相手に許した手: { $answer }。
review-and-then = { $reply }、続いて{ $later }
review-costs = { $colors }を失います。
review-they-gain = 相手が{ $colors }を味方にします。
review-gave-up = この手自体で{ $colors }を手放しました。
review-better = より良い手: { $better }。
review-good = 👍 良かった手は{ $number }手目: { $played }。{ $why }
review-accuracy = 正確度: { $shares }。勝つ見込みを下げた手が1つもなければ100%です。
mistake-missed-defection = 亡命すべき局面でした。
mistake-chain-cut = 複数の軍をつないでいる駒を取られる手です。
mistake-loose-holder = 軍を押さえている駒を取られる手です。
mistake-army-given-up = 軍を押さえていたマスから離れる手です。
mistake-promotion-race = プロモーション競争に負ける手です。
mistake-square-lost = 色つきのマスを相手に譲る手です。
mistake-piece-lost = 駒を取られる手です。
mistake-mate-allowed = メイトを許す手です。
mistake-missed-chance = より強い手を逃しました。
button-practice-lesson = レッスン: { $title }
button-practice-puzzles = 練習: { $theme }
retry-task = <b>もう一度。</b>{ $number }手目は { $played } でした。もっと良い手を探してください。最善手と同じくらい良い手なら正解です。
retry-returns = <small>2回続けて正解するまで、数日後にまた出題されます。</small>
daily-terms = <small>今日のパズルは連続正解に数えます。正解を見た場合は数えません。</small>
retry-right = ✅ <b>正解！</b>{ $tried } は最善手に劣らない手です。
retry-best = ✅ <b>正解！</b>{ $tried } が最善手です。
retry-weaker = はっきりと強い手がほかにあります。
puzzle-dropped = そのパズルは、より深い探索で正解を確認できなかったため取り下げました。<code>/puzzle</code> で別のパズルを出せます。
puzzle-lead-in = 相手の直前の手: { $played }
puzzle-then = 相手の応手: { $defense }。続いて: { $right }。{ $why }
review-arrows = <small>赤い矢印は指した手とそれが許した手、緑の矢印はより良い手です。</small>
button-show-mistake = { $number }番を見る: { $played }
button-what-followed = その後の進行

## Lists

versus = { $one } 対 { $two }
button-first = 最初
button-back = 前へ
button-next = 次へ
button-last = 最後
games-heading = <b>進行中の対局</b>
games-none = 進行中の対局はありません。<code>/challenge</code> か <code>/computer</code> で始められます。
games-challenges = <b>返事待ちの申し込み</b>
games-challenge = - { $other } へ: { $link }
games-challenge-open = - 対戦相手を募集中: { $link }
games-challenged = - { $other } <b>から</b>: { $link }
games-your-turn = <b>あなたの手番</b>（相手: { $other }）{ $link }
games-their-turn = { $other } の手番 { $link }
games-unreachable = <small>🔕 そこにはボットから投稿できないため、リマインダーはDMで送ります。対局の状況は、その場所で <code>/board</code> を使うと見られます。</small>
games-placeholder = 対局を終える…
games-end = { $other } との対局 <code>#{ $id }</code> をどう終えますか？
history-heading = { $player } の<b>終わった対局</b>
history-none = { $player } の終わった対局で、あなたが見られるものはありません。
history-heading-own = <b>あなたの終わった対局</b>
history-none-own = 終わった対局はまだありません。
history-line =
    { $outcome ->
        [win] 勝ち
        [loss] 負け
        [draw] 引き分け
        [forfeit] 両者不戦敗
       *[aborted] 中止
    }（相手: { $other }、{ $moves }手）
history-placeholder = 棋譜をたどる…

## Ratings

leaderboard-line = <code>{ $place }.</code> { $player } <b>{ $rating }</b>（{ $games }局）
leaderboard-two-player =
    { $is_empty ->
        [true] まだ誰もいません。2人のレーティング対局を終えると載ります。
       *[false] <b>このサーバーのレーティング</b>
    }
leaderboard-royale =
    { $is_empty ->
        [true] まだ誰もいません。<code>/royale</code> のレーティング対局を終えると載ります。
       *[false] <b>このサーバーのロワイヤルのレーティング</b>
    }
leaderboard-everywhere =
    { $is_empty ->
        [true] まだ誰もいません。<code>/play</code> で全サーバーから相手を探せます。
       *[false] <b>サーバー間対局のレーティング</b>
    }
leaderboard-ladder =
    { $is_empty ->
        [true] まだ誰もいません。このサーバーで <code>/ladder</code> を1局終えると載ります。
       *[false] <b>このサーバーのラダー</b>
    }
leaderboard-puzzles =
    { $is_empty ->
        [true] まだ誰もいません。このサーバーで <code>/puzzle</code> を解くと載ります。
       *[false] <b>このサーバーのパズルレーティング</b>
    }
leaderboard-solver = <code>{ $place }.</code> { $player } <b>{ $rating }</b>（{ $count }問）
leaderboard-climber =
    <code>{ $place }.</code> { $player } ステージ<b>{ $rung }</b>{ $best ->
        [0] {""}
       *[other] （最高でステージ{ $best }に勝利）
    }
provisional = <small>「?」は対局数が少ない暫定レーティングの印です。</small>
stats-heading = { $player }: <b>{ $record }</b>
stats-record = { $wins }勝 { $draws }分 { $losses }敗
stats-rating = このサーバーでのレーティング: <b>{ $rating }</b>
stats-opponent = - 対 { $other }: { $record }
stats-computer = コンピューター戦: <b>{ $record }</b>
stats-ladder =
    ラダー: <b>ステージ{ $rung }</b>／{ $top }{ $best ->
        [0] {""}
       *[other] （最高でステージ{ $best }に勝利）
    }
stats-puzzles = パズルレーティング: <b>{ $rating }</b>（{ $count }問に挑戦）
alt-rating-graph = 対局ごとのレーティングのグラフ。{ $first }から{ $last }まで。

## One game's record

step-start = 開始局面（全{ $last }手）
step-turn = { $number }／{ $last }手目: { $told }
as-sentence = { $text }。
import-result = ファイルに記録された結果: { $result }
import-draw = 引き分け
import-forfeit = 両者不戦敗
import-placing =
    { $side } は{ $placing ->
        [win] 勝ち
        [tie] 引き分け
        [left] 離脱
       *[loss] 負け
    }
button-continue = { $color }で続ける
alt-export = 棋譜のテキスト。
alt-replay = { $moves }手目までの対局のアニメーション。

## Leaving

forget-done = 削除しました。あなたを特定する情報はもう保存されていません。
forget-question = <b>あなたのデータをすべて削除しますか？</b>進行中の対局は投了になります。設定、レーティング、研究、投票は削除され、相手に残る棋譜では匿名になります。元には戻せません。

## Moves that break a rule

illegal-empty-square = { $square }に駒はありません。
illegal-neutral-piece = { $square }の{ $piece }は中立です。動かすには、まず{ $color }のマス（{ $squares }）に乗ってください。
illegal-opponent-piece = { $square }の{ $piece }は動かせません。{ $color }の軍は相手のものです。
illegal-shape = { $role }は{ $from }から{ $to }へは動けません。
illegal-range = { $from }から{ $to }までは{ $distance }マスあります。クイーン、ルーク、ビショップが動けるのは8マスまでです。
illegal-blocked = { $square }の{ $piece }が進路をふさいでいます。
illegal-pawn-direction = ポーンは茶色の中央線のどちらかに近づく必要があります。{ $from }から{ $to }では近づきません。
illegal-double-step = ポーンが2マス進めるのは、外側の2周から、最も近い端と反対の方向へ進むときだけです。{ $from }から{ $to }は当てはまりません。
illegal-nothing-to-capture = ポーンが斜めに進めるのは駒を取るときだけです。{ $square }に駒はありません。
illegal-own-target = { $square }の{ $piece }は自分の駒なので取れません。
illegal-neutral-target = { $square }の{ $piece }は中立です。取れるのは、相手の本隊か、相手の味方の駒だけです。
illegal-king-target = 亡命に続く移動で{ $square }のキングを取ることはできません。
illegal-own-color = { $piece }は{ $square }に止まれません。駒は自分と同じ色のマスには止まれません。
illegal-twin-occupied = もう一方の{ $color }のマス{ $twin }に{ $holder }がいる間、{ $square }には入れません。
illegal-promotion-needed = { $square }に入るポーンは、クイーン、ルーク、ビショップ、ナイト、キングのいずれかになる必要があります。
illegal-no-promotion = プロモーションできるのは、中央の枠（g7〜j10）に入るポーンだけです。
illegal-check = { $square }のキングが、{ $from }の{ $piece }にチェックされてしまいます。
illegal-already-owned = あなたのキングはすでに{ $color }です。
illegal-opponent-color = { $color }は相手の本隊なので、自分のものにはできません。
illegal-not-controlled = 亡命できるのは味方の軍の色だけです。まず{ $color }のマス（{ $squares }）に乗ってください。
illegal-step-needed = キングが{ $color }のマスにいるので、亡命と同時に1マス動く必要があります。
illegal-no-step = 亡命でキングが動くのは、新しい色のマスにいるときだけです。{ $color }のマスにはいないので、移動先は省いてください。
illegal-no-safe-step = 亡命するとキングは{ $color }のマスを離れる必要がありますが、動ける先がありません。
illegal-castling-right = キングかそのルークがすでに動いたか、ルークがいないため、その方向にはキャスリングできません。
illegal-castling-destination = キャスリングでキングが行けるのは、ルークとの間のマスです。{ $square }は当てはまりません。
illegal-rook-not-controlled = { $color }は味方ではないため、{ $square }の{ $piece }とはキャスリングできません。

## Text that names no single move

read-unreadable = 手として読み取れませんでした。<code>e2e4</code>、<code>Ng3</code>、<code>ナイトをg3へ</code> のように入力してください。
read-ambiguous = 当てはまる手が複数あります: { $moves }
read-wrong-piece = { $square }にいるのは{ $piece }です。
read-no-destination = { $square }の{ $piece }はあなたの駒です。<code>e2e4</code> のように移動先も入力してください。
read-role-out-of-reach = あなたの{ $role }は、どれも{ $square }へは行けません。
read-out-of-reach = 当てはまる駒で、{ $square }へ行けるものはありません。
read-nothing-controlled = 亡命できる色がありません。まず色つきのマスに乗ってください。
choose-move = 当てはまる手が複数あります。どれを指しますか？
choose-placeholder = 指す手を選んでください。
choose-step = キングが{ $color }のマスにいるので、亡命と同時に1マス動く必要があります。移動先を選んでください: { $squares }
unknown-color = その色はわかりません。色は{ $colors }です。
unknown-square = そのマスはありません。列はa〜p、段は1〜16です（例: <code>e12</code>）。

## The wrong time, place or person

game-has-ended = ここの対局は終わっています。<code>/challenge</code> か <code>/computer</code> で新しい対局を始められます。
no-game-here = ここに対局はありませんが、ほかの場所にあります。下のリンクから対局を開いて、そこで指してください。
game-over = その対局は終了しています。
stale = そのメッセージの後に対局が進んだため、何も行いませんでした。
not-playing = あなたはこの対局に参加していません。<code>/challenge</code> か <code>/computer</code> で自分の対局を始められます。
not-your-turn = あなたの手番ではありません。{ $player } の手番です。
no-swap = スワップできるのは、2人対局で、初期局面からの初手に対してだけです。
unknown-button = そのボタンはもう使えません。<code>/board</code> で新しいボタンを表示できます。
unknown-button-board = そのボタンはもう使えません。現在の局面はこちらです。
record-not-text = テキストファイルではありません。テキストエディターで作ったファイルなら、UTF-8 で保存し直してください。
lost-in-restore = このボタンは古くなっています。作られた後に記録がバックアップから復元されたため、何も行っていません。今ある対局は <code>/games</code> で確認できます。
channel-busy = ここではすでに対局が行われています（1つのチャンネルで同時に1局までです）。別のチャンネルかスレッドで始めてください。
thread-tip = コマンドに <code>thread:True</code> を付ければ、専用のスレッドで始められます。
self-challenge = 自分には申し込めません。ほかの人を指定するか、相手を省いて募集してください。
bot-challenge = ほかのボットとは対局できません。人に申し込むか、<code>/computer</code> をお試しください。
too-many-challenges = 返事待ちの申し込みが{ $limit }件あります。先にどれかを取り下げてください。
too-many-games-today = 24時間に始められる対局は{ $limit }局までです。次に始められるのは { $when } です。
too-many-games = 進行中の対局が{ $limit }局あります。先にどれかを終えてください（<code>/games</code>）。
challenge-gone = その申し込みは、回答済み、取り下げ済み、または期限切れです。
not-invited = この申し込みは { $invited } 宛てです。<code>/challenge</code> で自分から申し込めます。
own-challenge = これはあなた自身の申し込みです。ほかの人の承諾をお待ちください。
open-to-others = この申し込みは誰でも受けられるため、ほかの人のために残します。
not-challenger = 申し込みを取り下げられるのは、申し込んだ本人か「メッセージの管理」権限のあるモデレーターだけです。
too-late-to-abort = 全員がすでに指しているため、中止できません。<code>/draw</code> か <code>/resign</code> を使ってください。サーバーでは、対局者以外で「メッセージの管理」権限のあるメンバーなら中止できます。
already-offered = すでに提案済みで、相手の返事を待っています。
offered-this-move = 前の手の後にすでに提案しています。次の手を指せば、また提案できます。
own-offer = あなたはすでに同意しています。相手の返事をお待ちください。
no-offer = 回答できる提案はありません。手が指されて失効した可能性があります。
no-draw-claim = 引き分けを請求できるのは、同一局面が3回現れたときか、駒取りもポーンの移動もないまま双方が50手指したときだけです。オプションなしの <code>/draw</code> で提案はできます。

## Trouble

internal = ボット側で問題が起きました。<code>/board</code> で対局の状況を確認できます。
storage-locked = データベースがほかのプログラムにロックされているため、何も変更していません。少し待ってからもう一度お試しください。
storage-full = ディスクがいっぱいか書き込めないため、何も変更していません。ボットの管理者に知らせてください。
storage-damaged = この対局の記録が壊れていて読み取れません。対局のチャンネルで <code>/abort</code> を使うと、新しい対局を始められます。
damaged-aborted = 記録の壊れた対局を中止しました。このチャンネルで新しい対局を始められます。
cannot-attach = <small>ここでは盤面を表示できません。モデレーターに「ファイルを添付」権限の付与を頼んでください。</small>
uploads-limited = <small>このサーバーではDiscordがアップロードを制限しているため、画像やファイルを添付できません。解除はサーバーのオーナーからDiscordに申請できます。<code>/board text:True</code> なら対局を文字で表示できます。</small>
upload-failed = <small>画像やファイルをアップロードできませんでした。もう一度お試しください。</small>
reply-automod = このサーバーのAutoModが返信をブロックしました。モデレーターに、ボットのロールかこのチャンネルをルールの対象外にするよう頼んでください。対局の状況は <code>/board private:True</code> で確認できます。
reply-unseen = <b>このメッセージはあなたにしか見えず、相手には届いていません。</b>このサーバーでは、あなたに「外部のアプリを使用」権限がありません。相手に <code>/board</code> を使うよう伝えるか、DMかボットのいるサーバーで対局してください。
cannot-post = { $channel } に対局のお知らせを投稿できません。モデレーターに「チャンネルを見る」「メッセージを送信」「スレッドでメッセージを送信」「ファイルを添付」権限の付与を頼んでください。<code>/games</code> から対局を終えることもできます。
cannot-post-locked = スレッド { $channel } がロックされているため、対局のお知らせを投稿できません。モデレーターにロックの解除を頼んでください。<code>/games</code> から対局を終えることもできます。
cannot-post-automod = サーバーのAutoModにブロックされるため、{ $channel } に対局のお知らせを投稿できません。モデレーターに、ボットのロールかそのチャンネルをルールの対象外にするよう頼んでください。<code>/games</code> から対局を終えることもできます。
cannot-post-dm = 共通のサーバーがないため、このDMにはボットから投稿できません。ボットのいるサーバーに参加するか、ご自分のサーバーにボットを追加してください。それまでは <code>/board</code> で最新の状況を確認できます。

## Terms, takebacks and records

bad-clock = その持ち時間は使えません。<code>なし</code>、<code>10分</code>〜<code>7日</code>の1手あたりの時間、または <code>30+20</code> のような「分（7日まで）+1手ごとの加算秒（1日まで）」で指定してください。
position-over = その局面ではすでに対局が終わっています。
no-thread = ここではスレッドを作れません。ボットに「チャンネルを見る」「公開スレッドの作成」「スレッドでメッセージを送信」権限のある、テキストチャンネルかアナウンスチャンネルが必要です。
thread-failed = Discordがスレッドを作れなかったため、対局は始まっていません。もう一度お試しください。
no-rematch = 再戦できるのは、対局が終わっていて、相手がまだいる場合だけです。<code>/challenge</code> を使ってください。
nothing-to-undo = 戻せる手がありません。
nothing-to-claim = 勝ちを請求できるのは、時計のない対局で、相手が14日間指していないときだけです。
no-server = レーティングはサーバーごとです。サーバー内で使ってください。
no-such-game = その番号の対局は見つかりません。見られるのは、自分の対局と、あなたが閲覧できるチャンネルの対局です。プライベートスレッドの対局は、そのスレッドの中で指定してください。
file-too-large = ファイルが{ $limit } MBを超えています。
game-too-large = この対局の棋譜は{ $limit } KBを超えています。
several-games = <code>/import</code> の <code>game</code> で、1〜{ $count } から対局を選んでください:
download-failed = Discordからファイルをダウンロードできませんでした。もう一度お試しください。
time-out-pending = 持ち時間が切れました。届くのが遅れている手がないか確認しています。1分ほどで結果をお知らせします。
repeated = その操作はすでに行われています。
too-often = 短時間に何度も使われました。次に使えるのは { $when } です。
busy = 混み合っています。1分ほど待ってからお試しください。
stopping = 再起動中のため、何も行っていません。少ししてからもう一度お試しください。戻るまで時計は止まります。
bad-record = その棋譜は読み込めません。{ $line }行目: { $cause }
record-move = { $number }手目の { $text }。{ $reason }
record-empty = 手が書かれていません。
record-unclosed = <code>{ $bracket }</code> が閉じられていないか、中に指し手やタグが続いているため、どこで終わるのか判断できません。
record-after-end = その前に対局が終わっています。
record-second-game = ここから2局目が始まっているか、終局の後に続きがあります。複数の対局を入れるには、それぞれにタグが必要です。
record-pass = { $text } はパスですが、そこではパスはできません。
record-two-results = Resultタグは { $tagged } ですが、棋譜の最後は { $last } です。
record-too-long = { $limit }手を超えています。
record-too-deep = 変化の入れ子が { $limit } 層を超えています。
unread-at = { $line } 行目: { $cause }
record-too-large = 棋譜に書けるのは { $acts } 手まで、変化の入れ子は { $depth } 層までです。先に変化をいくつか削除してください。
variations-unread = 再生できない変化が { $count } 件あり、コメントとして残しました。

## Positions

bad-fen = その局面は正しくありません: { $cause }。
fen-rank-count = 盤面にはスラッシュで区切った16段が必要ですが、{ $count }段です
fen-rank-length = { $rank }段目が16マスになりません
fen-piece = { $square }の駒が <code>wq</code> のような色と駒の文字になっていません
fen-turn = 手番は1か2です
fen-color = サイド{ $side }の色は <code>w</code> のような1文字です
fen-castling = キャスリング権は <code>CELNceln</code> の文字か <code>-</code> です
fen-turns-played = 手数は0以上の整数です
fen-extra-field = 項目が6つより多くあります
fen-shared-color = 2つのサイドの本隊が{ $color }です
fen-missing-king = { $color }のキングがありません
fen-twins = { $color }のマスの両方に駒があります
fen-extra-king = { $square }に余分なキングがあります
fen-own-color = { $square }の駒が自分と同じ色のマスにいます
fen-pawn-in-zone = { $square }のポーンがプロモーションの枠の中にいます
fen-opposite-check = 手番でない側が{ $square }からチェックされています

## The computer

no-computer-here = ここではコンピューターが手を投稿できません。ボットとのDMか、ボットに「メッセージを送信」権限のあるチャンネルで対局してください。
no-computer-hidden = このチャンネルはボットから見えないため、コンピューターが手を投稿できません。モデレーターに「チャンネルを見る」権限の付与を頼むか、ボットとのDMで対局してください。
no-computer-uninvited = ボットがこのプライベートスレッドのメンバーではないため、コンピューターが手を投稿できません。スレッドでボットをメンションして追加してから、もう一度お試しください。
no-hints = ヒントは、あなた1人とコンピューターだけの対局でのみ使えます。
still-live = 振り返りができるのは対局が終わってからです。

## Royale

button-join = 参加
button-leave = 退出
button-start = 開始
button-put-out = 離脱させる
button-continue-royale = 参加者を募って続ける
royale-label = ロワイヤル:
royale-of = ロワイヤル: { $players }
lobby =
    4人対局の<b>ソブリンチェス・ロワイヤル</b>。最後に残ったキングの勝ちです。
    参加者: { $members }。<b>あと{ $free }人</b>です。「参加」を押してください。全員そろうと、席をくじで決めて始まります。
lobby-start =
    { $host } が「開始」を押すとすぐに始まり、空席にはコンピューター（レベル{ $level }）が入ります{ $rated ->
        [no-longer] （レーティング対象外）。
        [still] （3人の順位でレーティングが動きます）。
        [with-three] （3人以上ならレーティング対象）。
       *[never] 。
    }
lobby-closed = 全員が退出したため、募集を終了しました。
lobby-started = { $players } のロワイヤルが始まりました。
lobby-gone = その募集は終了しています（対局開始、全員の退出、または期限切れ）。<code>/royale</code> で新しく募集できます。
already-joined = すでに参加しています。全員そろうと始まります。
lobby-not-for-you = あなたとの対局を受け付けていない参加者がいるため、この募集には参加できません。<code>/royale</code> で自分から募集できます。
not-joined = この募集には参加していません。
not-host = 全員そろう前に開始できるのは { $host } だけです。
royale-position = それは4人対局の局面ですが、このコマンドで始められるのは2人対局です。4人対局は <code>/royale</code> で始められます。
games-lobby = - ロワイヤル、あと{ $free }人: { $link }
royale-started = <b>ロワイヤル開始。</b>色つきのマスに乗ると、その色の軍が味方になります。チェックメイトはなく、キングも取られます。最後までキングが残った人の勝ちです。
royale-solo-terms = <small>コンピューターが入る対局ではレーティングは変わりません。「指す」を押して駒を動かしましょう。ヒントと待ったは「その他」にあります。</small>
order-of-play = <small>その後の順番: { $players }</small>
has-left = { $player } 離脱
no-king = <b>キングなし</b>（勝つにはポーンをキングにする必要があります）
king-escaped = <b>キングは脱出済み</b>
check-of = { $player } のキングに、{ $checkers }で<b>チェック</b>！
check-own = あなたのキングに、{ $checkers }で<b>チェック</b>！
effect-deposed =
    👑 <b>{ $player } のキングを{ $tense ->
        [future] 取ります
       *[past] 取りました
    }。</b>
effect-own-deposed = 👑 <b>あなたのキングが取られました。</b>
effect-own-interregnum = 軍はそのまま動かせます。勝つには、ポーンを中央の枠に進めて新しいキングにしてください。
effect-interregnum = <b>空位:</b> { $player } は軍をそのまま動かせますが、ポーンをキングにするまで勝利も亡命もできません。
effect-crown =
    👑 <b>{ $color }の新しいキング:</b> { $player } は再び勝利も亡命も{ $tense ->
        [future] できるようになります
       *[past] できます
    }。
played-escape =
    { $player } はチェックされていませんが、安全な手がないため、キングが盤から<b>脱出</b>しました。{ $goes_on ->
        [true] キングなしで対局を続け、このまま残れば引き分けです。ポーンをキングにすれば、再び勝ちも負けもありえます。
       *[false] { "" }
    }
played-pass = { $player } は指せる手がないため、<b>パス</b>しました。
played-leave =
    { $player } は{ $reason ->
        [timeout] 時間切れで
        [abandonment] 14日間指さなかったため
       *[resignation] 投了して
    }対局から<b>離脱</b>しました。
risk = ⚠️ <b>この手ではキングが{ $attackers }にチェックされたままです。</b> 次の手番の前に取られるおそれがあります。
risk-question = まだ指していません。それでも指す場合は「確定」を押してください。
brief-risky = 自分のキングが危険
brief-crown = 新しいキング
royale-threats-squares =
    { $count ->
        [0] ほかのサイドが次の手で味方にできる軍はありません。
       *[other] <b>ほかのサイドが次の手で乗れる色つきのマス:</b> { $squares }
    }
royale-draw-offered = <b>引き分けの提案です。</b> 全員の同意が必要で、同意していない人が指すまで有効です。
royale-draw-losers = ⚠️ キングのない { $players } は<b>負け</b>になります。
abridged = <small>これより前の手は省略しています。すべての手は <code>/export</code> で見られます。</small>
royale-history-line =
    { $outcome ->
        [win] 勝ち
        [loss] 負け
        [tie] 引き分け
        [left] 離脱
       *[aborted] 中止
    }（同席: { $other }、{ $moves }手）
royale-history-winner = 勝者: { $winner }
royale-draw-declined = { $other } へ: { $player } が引き分けを断りました。対局は続きます。
royale-takeback-asked = { $player } が、自分の直前の手とそれ以降の手の<b>「待った」</b>を頼んでいます。
royale-takeback-declined = { $other } へ: { $player } が「待った」を断りました。対局はこのまま続きます。
consent =
    ✅ 同意: { $agreed }
    ⏳ 返答待ち: { $waiting }
royale-absence = { $player } が14日間指していないため、{ $other } は離脱させることができます。30日たつと対局は中止されます。
leave-question = 投了して対局から離脱しますか？ 残った全員より下の順位になり、対局には戻れません。
leave-too-question = 投了して対局から離脱しますか？ 先に離脱した { $others } と同じ{ $place }位になり、対局には戻れません。
leave-early-question = まだ全員が指していないため、投了すると対局は勝敗なしで中止されます。中止しますか？
you-have-left = あなたはこの対局から離脱しています。続きは <code>/board</code> で見られます。
result-last-king = 👑 最後までキングが残った <b>{ $winner } の勝ち</b>です。
result-repetition = 同じ局面が3回現れたため、<b>引き分け</b>です。
result-two-hundred-turns = 駒取りもポーンの移動もなく200手たったため、<b>引き分け</b>です。
result-only-computers = 残ったのがコンピューターだけなので、コンピューター同士の<b>引き分け</b>です。
placing =
    { $placing ->
        [tie] 引き分け
        [loss] 負け
       *[left] 離脱
    }: { $players }。
undo-past-leaving = あなたの直前の手のあとに離脱した人がいるため、そこまでは戻せません。
other-request = ほかの人の「待った」が返答待ちです。先にそちらに答えてください。
no-royale-claim = 4人対局では引き分けを請求できません。同一局面3回や、駒取りもポーンの移動もない200手で自動的に引き分けになります。提案は <code>/draw</code> でできます。
no-royale-review = 振り返りができるのは2人対局だけです。この対局は <code>/history</code> で1手ずつ、<code>/replay</code> でアニメーションで見られます。
royale-stats = ロワイヤル: <b>{ $wins }勝 { $ties }分 { $losses }敗 離脱{ $left }</b>
royale-stats-rating = このサーバーでのロワイヤルのレーティング: <b>{ $rating }</b>
royale-stats-graph = <small>グラフはロワイヤルのレーティングです。</small>
alt-plain-board = ソブリンチェスの盤面。
alt-king-gone = { $square }のキングが盤を去りました。
alt-kingless-side =
    { $color }のサイドはキングなし{ $count ->
        [0] 。
       *[other] 、味方は{ $controlled }。
    }
illegal-no-king = キングがいないため、動かすことも亡命もできません。まずポーンをキングにしてください。
illegal-must-escape = どの手でもキングがチェックされるため、脱出しなければなりません。
illegal-no-escape = 今は脱出できません。脱出はロワイヤルで、チェックされておらず安全な手もないときに自動で起こります。
illegal-no-pass = 指せる手がある間はパスできません。
illegal-no-leaving = 離脱できるのは、4人対局に残っているサイドだけです。
illegal-last-king = キングが1つだけになり、対局は終わっています。
fen-royale-fields = <code>royale</code> の後は何もないか、8項目（盤面、手番、4つの色、キャスリングのマス、手数）が必要ですが、{ $count }項目です
fen-royale-turn = 手番は1〜4のいずれかです
fen-royale-color = サイド{ $side }の色は <code>w</code> のような1文字（脱出済みなら <code>*</code> をつけ、離脱済みなら <code>-</code>）です
fen-royale-castling = キャスリングのマスは <code>c1,a5</code> のようなルークの初期位置か、<code>-</code> です
fen-no-king = キングがいません
fen-unowned-king = { $square }のキングの色を本隊とするサイドがありません
fen-escaped-king = { $square }のキングは、脱出済みとされたサイドのものです
fen-mover-has-left = 手番のサイドが離脱済みです
rules-royale =
    <b>ロワイヤル</b>は4人用のゲームで、<code>/royale</code> で始めます。駒の動きと軍を味方にする方法は2人対局と同じで、スワップはありません。
    手番は ⚪ 1（1段側）、🔲 2（a列側）、💠 3（p列側）、⭕ 4（16段側）の順です。ほかのサイドの本隊は味方にできません。
    <b>チェックに応じる義務はありません。</b> チェックされるマスへの移動、放置、チェック中のキャスリングもできます（指す前に警告します）。ただしキングもほかの駒と同じように取られ、次の手番までに3人が指します。
    <b>最後に残ったキングの勝ちです。</b>
rules-royale-diagram = サイド1が指したところです。盤の上下に各サイドの持つ軍が並び、明るい帯が手番です。
rules-interregnum =
    キングを失ったサイドは<b>空位</b>になり、対局を続けます。本隊も味方もそのままで、駒はチェックも駒取りもでき、取られもします。
    亡命はできず、<b>ポーンをキングにする</b>まで勝てません。味方の軍のポーンなら、その色が新しい本隊になります。
    投了や時間切れは<b>離脱</b>です。キングは盤を去り、その軍はほかの色と同じ扱いになります。
rules-interregnum-diagram = 白のルークが灰色のキングを取り、帯のキングに斜線がつきました。f10の灰色のポーンは、g10に進んでキングになれます。
rules-escape =
    チェックされていないのに、どの手でもチェックされる場合、キングは盤から<b>脱出</b>し、キングなしで対局を続けます。それ以外で指せる手がないサイドは<b>パス</b>します。どちらも自動で行います。
    キングが1つになると終局です。そのサイドの<b>勝ち</b>、脱出したサイドは<b>引き分け</b>、それ以外は<b>負け</b>、<b>離脱</b>したサイドは最下位です。
    全員の同意、同一局面3回、駒取りもポーンの移動もない200手で引き分けになり、キングのあるサイドも引き分けです。
rules-escape-diagram = b3の黒のクイーンは、a1の白のキングの周りをすべて押さえていましたが、a1には利いていません。そのためキングは脱出しました。

## Links, analysis and conditional moves

button-open-board = 盤を開く
button-open-in-browser = ブラウザで開く
button-revoke = 自分のリンクをすべて無効にする
button-engine = エンジン
button-drop-line = { $number } を削除
accept-in-chat = この対局には専用のスレッドが必要なので、Discordで受けてください。
no-board = このボットでは現在、ブラウザの盤は使えません。
link-to-game =
    { $moves ->
        [true] <b>あなたの盤です。</b>駒をタップしてから、行き先をタップします。
       *[false] <b>観戦用の盤です。</b>
    }
link-to-analysis = 研究「<b>{ $title }</b>」を、エンジンつきの盤で開きます。
link-terms = <b>このリンクは共有しないでください。</b>開いたブラウザがあなたとしてログインします。15分以内に1回だけ使えます。
link-used = このリンクでブラウザがログインしました。心当たりがない場合や自分の端末でない場合は、ログアウトさせてください。
button-sign-out = そのブラウザをログアウト
signed-out = そのブラウザをログアウトさせました。
links-revoked = すべてのブラウザをログアウトさせ、リンクもすべて無効にしました。「盤を開く」で新しいリンクが出ます。
link-gone = このリンクは期限切れか、取り消されています。もらったリンクなら、送り直してもらってください。自分のリンクは、Discordの対局の「盤を開く」で出せます。
link-spent = このリンクは使用済みか、15分を過ぎています。Discordの「盤を開く」か <code>/analyze</code> で新しいリンクを出してください。ログイン済みのブラウザなら、メニューの「別の端末で開く」も使えます。
not-signed-in = このブラウザはログインしていません。Discordの対局の「盤を開く」を押してください。
not-signed-in-locally = このブラウザはログインしていません。<code>sovereign-chess web</code> が表示したリンクを開いてください。
outside-link = あなたの対局ではありません。観戦するには、Discordでその対局の「盤を開く」を押してください。
analysis-more = <small>両方の手を指せます。指した手はすべて保存されます。「その他」で研究に戻ります。</small>
imported = <b>読み込みました。</b>研究として保存され、<code>/analyze</code> の一覧から開けます。
other-studies = <small>ほかの研究は下のメニューから開けます。</small>
moves-unread = ⚠️ 指せない手の直前まで読み込みました。残りはコメントとして保存しています。
gone-study = その研究は削除されたか、あなたのものではありません。
gone-study-move = その手は研究から削除されています。<code>/analyze</code> で開き直してください。
too-many-studies = 研究が上限の{ $limit }件に達しています。どれかを削除してください。<code>/export all:True</code> で先にまとめて保存できます。
studies-too-large = 研究の合計が{ $limit } MBを超えるため、保存できませんでした。どれかを削除してください。
unnamed-study = 局面
studies-placeholder = あなたの研究
variations-placeholder = 変化を選ぶ
button-in-chat = チャットで開く
button-save-as = 名前を付けて保存
button-export = 書き出す
button-post-position = 局面を投稿
button-post-replay = リプレイを投稿
button-delete = 削除
button-next-part = 続きのファイル
paste-title = 棋譜を読み込む
paste-label = 指し手、または局面
name-title = 研究を保存
name-label = 名前
saved-study = 保存しました。<code>/analyze</code> の一覧にこの名前で出ます。
exported-study = 変化とコメントを含む研究です。<code>/import</code> で読み込めます。
delete-study-question = 研究「<b>{ $name }</b>」を削除しますか？元には戻せません。
deleted-study = 研究を削除しました。
archive = あなたの対局と研究です（全{ $count }件中{ $first }〜{ $last }件目）。どれも <code>/import</code> で読み込めます。
archive-empty = 対局も研究もまだありません。
games-in-browser = ブラウザ
live-position = それは対人戦かラダーで対局中の局面です。その対局が終わるまでエンジンは使えません。
watched-position = それは進行中のレーティング対局の局面なので、対局が終わるまでエンジンは使えません。
analysis-heading = 検討:
analysis-mate = <b>チェックメイト:</b> { $side } の勝ちです。
analysis-drawn = <b>引き分け</b>です。
evaluation = { $side } から見て <b>{ $pawns }</b>（ポーン換算）
evaluation-mate = { $side } が<b>{ $turns }手でメイト</b>します。
evaluation-mated = { $side } は<b>{ $turns }手でメイト</b>されます。
evaluation-line = 最善の進行（{ $depth }手先まで読み）: { $line }
evaluation-others = 次善手: { $moves }。
plans =
    { $count ->
        [0] <b>この対局に予約した応手はありません。</b>
       *[other] <b>予約した応手</b>（ほかの人には見えません）
    }
plans-how = <small><code>/conditional moves:</code> に相手の手と自分の応手を交互に書くと追加できます。応手はすぐに指され、違う進行になると手順は消えます。</small>
plan-step = { $theirs } なら { $reply }。
no-lines-here = 応手の予約は、人同士の2人対局でのみ使えます。
lines-on-own-turn = あなたの手番です。先に指してから、応手を予約してください。
bad-line = { $text } はその時点で指せないため、保存していません。{ $reason }
unpaired-line = 手順は相手の手と自分の応手の組で、自分の手で終わります。例: <code>e13 e5, e12 Ng3</code>
too-many-lines = 予約できる手順は{ $lines }件までで、長さは相手の手を含めて{ $moves }手までです。
foreign-request = 盤のアドレス以外からのリクエストです。運営者の方は WEB_URL を確認してください。
body-too-large = 一度に送れる{ $limit } KBを超えています。
body-too-slow = リクエストの受信に時間がかかりすぎました。
too-fast = リクエストが多すぎます。少し待ってからお試しください。
too-many-boards = 開いている盤が多すぎます。どれかを閉じるか、しばらくしてからお試しください。
someone = 誰か
at-move = 対局中（{ $number }手目）
home-lobby = 4人対局（空席{ $free }）
home-challenged = { $other } からの申し込み
home-challenge = あなたの申し込みは返事待ちです
home-challenge-open = あなたの対局募集
home-rating = { $label }（{ $count }回）
wants-rematch = 再戦を希望: { $players }。全員がここかチャットで「再戦」を押すと始まります。
new-king-warning = 今のキングに代えて、新しいキングを立てます。
army-neutral = { $color }は中立です。そのマス（{ $squares }）に乗ると味方になります。
army-owned = { $color }は { $player } の本隊です。
army-controlled = { $color }は { $player } の味方です: { $chain }

## The board in the browser. The page gets all of these, so they take no variables and no tags.

web-title = ソブリンチェス
web-turn-away = 不在
web-turn-paused = 中断中
web-turn-theirs = 相手の番
web-turn-own = あなたの番
web-replace-plan-question = 同じ手に別の応手が保存されています。次の手順を置き換えます:
web-replace-plan = 置き換える
web-plan-saved = 手順を保存しました。
web-plan-overtaken = 対局が進んだため、この手順は保存されませんでした。
web-back-to-game = 対局に戻る
web-plan-length = まだ何も指されません。手順は[most]手までです。
web-plan-full = 手順はこれ以上長くできません。
web-plan-own = 自分の応手を指してください。
web-plan-theirs = 予想する相手の手を指してください。
web-plans-explained = 応手を予約しておくと、その局面になった瞬間に指されます。予約中の手順は[count]件です（最大[most]件）。
web-download-replay = GIFで保存
web-download-record = 棋譜を保存
web-watch-link-revoked = 観戦リンクを無効にしました。
web-watch-link-copied = リンクをコピーしました。知っている人は観戦だけできます。
web-revoke-watch-link = リンクを無効にする
web-copy-watch-link = リンクをコピー
web-share-game = 観戦リンク
web-back-to-review = 振り返りに戻る
web-withdraw = 取り下げ
web-accept-rematch = 再戦する
web-rematch-offered = { "[" }name] が再戦を希望しています。
web-rematch-asked = 再戦を申し込みました。
web-short-over = 終了
web-short-aborted = 中止
web-short-drawn = 引き分け
web-short-lost = 負け
web-short-won = 勝ち
web-verdict-over = 対局終了
web-verdict-aborted = 中止
web-verdict-drawn = 引き分け
web-verdict-lost = あなたの負け
web-verdict-won = あなたの勝ち
web-new-rating = レーティング[rating]
web-abort-confirm = この対局を勝敗なしで終えますか？
web-claim-confirm = 相手は14日間指していません。相手の対局を終わらせますか？
web-claim-draw-confirm = この対局を引き分けで終えますか？
web-draw-confirm = 引き分けを提案しますか？
web-undo-confirm = 直前の手の「待った」を頼みますか？
web-swap-confirm = 初手が指された白を引き継ぎますか？ 相手が黒になり、次の手を指します。
web-awaiting-takeback = 待ったの返事を待っています。
web-awaiting-draw = 引き分けを提案しています。
web-offered-draw = { "[" }name] から引き分けの提案です。あなたが指すまで有効です。
web-offered-takeback = { "[" }name] が、直前の手（とあなたの応手）の待ったを求めています。
web-result = 結果
web-next-waiting = 次の対局へ
web-to-present = 最新の局面へ
web-no-king-tip = キングがいません。ポーンを中央の枠に進めてキングにしてください。
web-you-have-left = あなたはこの対局から離脱しました。
web-is-away = { "[" }name] は [date] まで不在です。
web-paused = 審判がこの対局を中断しています。
web-your-turn = あなたの番
web-time-given-back = サーバーが再起動しました。止まっていた間の時間は戻されています。
web-move-overtaken = 指し手が届く前に対局が進んだため、その手は指されませんでした。
web-premove-impossible = その手は次の番でも指せません。
web-still-sending = 指し手を送信中です。
web-position-changed = 局面が変わったため、何も行っていません。
web-rules = ルール
web-board-as-text = 盤面を文字で
web-type-example = 例: e2e4
web-zoom-out = 縮小
web-hide-threats = 狙いを隠す
web-show-threats = 狙いを表示
web-promote-to = ポーンを何にしますか？
web-doubt = { "[" }move] でよろしいですか？
web-move-in-words = { "[" }piece] [from]→[to]
web-go-back = 前の画面へ
web-not-here = 盤を開いていません
web-here = 盤を開いています
web-captured = 取った駒: [count]
web-is-next = 次
web-days-and-hours = { "[" }days]日[hours]時間
web-hours-and-minutes = { "[" }hours]時間[minutes]分
web-copy-by-hand = これをコピーしてください
web-setting-buzz = 振動
web-setting-sound = 効果音
web-setting-confirm = 毎回確認してから指す
web-setting-letters = 色の頭文字を表示
web-system = 端末に合わせる
web-sign-out = ログアウト
web-storage-blocked = このブラウザはCookieかストレージをブロックしていますが、盤にはどちらも必要です。許可してからリンクを開き直すか、Discordで指してください。
web-switch = 切り替える
web-switch-question = このブラウザは[from]さんとしてログイン中ですが、リンクは[to]さんのものです。[to]さんに切り替えますか？
web-hand-over = 別の端末で開く
web-hand-over-terms = 別の端末で読み取ってください。あなたとしてログインするので、共有しないでください。15分以内に1回だけ使えます。
web-standings = 順位表
web-your-vote = 指した手があなたの1票になります。
web-block = 相手をブロック
web-block-confirm = この相手と今後組まれないようにしますか？相手には知らされません。
web-blocked = 相手をブロックしました。
web-awaits-players = 両者の準備ができ次第、[date]までに始まります。
web-signed-in = { "[" }name] としてログインしています。
web-ready = 準備完了
web-awaits-ready = [date] までに、両者が「準備完了」を押すと始まります。
web-you-are-ready = 準備完了です。まもなく相手も押せば始まります。
web-other-is-ready = 相手は準備完了です。「準備完了」を押すと始まります。
web-turn-unbegun = 開始前
web-menu = メニュー
web-you = あなた
web-tagline = 16×16の盤で指すチェス。色つきのマスに乗ると、その色の軍が味方になります。
web-home = ホーム
web-new-game = 新しい対局
web-players = ゲーム
web-for-two = 2人対局
web-for-four = ロワイヤル（4人）
web-level = コンピューターのレベル（1〜5は、ステージ2・3・4・8・18に相当）
web-first = 先手
web-first-me = 自分
web-first-opponent = コンピューター
web-first-random = ランダム
web-clock = 持ち時間（分＋1手ごとの秒）
web-no-clock = なし
web-play-computer = コンピューターと対局
web-play-here = 1つの画面で対局
web-analysis = 検討
web-editor = 局面を作る
web-settings = 設定
web-theme = テーマ
web-light = ライト
web-dark = ダーク
web-language = 言語
web-revoke = 自分のリンクをすべて無効にする
web-revoke-question = このリンクを含むすべてのリンクを無効にし、すべてのブラウザからログアウトしますか？
web-keys = キーボード: 盤上では矢印キーで移動、Enterで選択、Escapeで取り消し。盤の外では左右の矢印キーで手を進めたり戻したりできます。
web-board = 盤面。矢印キーで移動し、Enterで駒、マスの順に選びます。
web-empty = 空き
web-closed = 入れないマス
web-can-go = 移動できます
web-selected = 選択中
web-flip = 盤を回す
web-zoom = 拡大
web-threats = 相手の狙い
web-type-move = 手を入力
web-play = 指す
web-confirm = 確定
web-cancel = キャンセル
web-close = 閉じる
web-accept = 承諾
web-decline = 断る
web-choose = どの手にしますか？
web-defect = 亡命…
web-defect-to = 亡命: キングを味方の軍の色に変えます。
web-defect-step = キングが新しい色のマスにいるため、1マス動く必要があります。移動先を選んでください。
web-castle-tip = キャスリングするには、小さなルークのあるマスにキングを動かします。
web-your-move = あなたの番です。
web-to-move = { "[" }name] の番です。
web-not-your-turn = あなたの手番ではありません。
web-watching = この対局を観戦しています。
web-premove = 自分の番になったらこの手を指します。盤をタップすると取り消せます。
web-premove-dropped = 予約していた手は指されませんでした。
web-game-begun = 新しい対局が始まりました。手前があなたの駒です。
web-offline = 接続が切れました。再接続しています…
web-check = チェック
web-interregnum = キングなし
web-escaped = キング脱出
web-left = 離脱
web-moves = 棋譜
web-previous = 戻る
web-next = 進む
web-past = 過去の局面です。
web-swap = スワップ
web-swap-tip = 黒で指すか、スワップして白を引き継ぎます。
web-hint = ヒント
web-undo = 待った
web-draw = 引き分けを提案
web-claim-draw = 引き分けを請求
web-at-one-screen = 1つの画面で対局
web-give-time = 時間をあげる
web-claim = 不在の相手を負けにする
web-abort = 中止
web-draw-question = 引き分けで対局を終えますか？
web-resign = 投了
web-rematch = 再戦
web-next-ladder-game = 次の対局
web-help-costs-step = ヒントや待ったを使うと、この対局に勝ってもステージは上がりません。
web-next-game = 新しい対局へ
web-review = 振り返り
web-graph = 明るい部分が各手での白の勝率です。タップするとその手へ移動します。
web-thinking = 考えています…
web-plans = 応手の予約
web-add-plan = 手順を追加
web-save-plan = 手順を保存
web-remove = 削除
web-copy-position = 局面をコピー
web-copied = コピーしました。
web-try-again = もう一度
web-next-lesson = 次のレッスン
web-puzzles = パズル

## The club

club =
    <b>このサーバーの設定。</b>このコマンドのオプションで変更できます。
    - 持ち時間: { $clock }
    - 言語: { $language }
    - レーティング: { $rated }
    - スレッド: { $thread }
    - アシスト: { $assist }
    - ほかのサーバーとの対局: { $anywhere }
    - 結果: { $results }
    - タイムゾーン: { $zone }
    - 今日のパズル: { $puzzle }
    <small>投稿先のチャンネルでは「チャンネルを見る」「メッセージを送信」「ファイルを添付」権限が必要です。使えるチャンネルやメンバーを限るには、「サーバー設定」の「連携サービス」を開いてください。</small>
club-unset = なし
club-any-language = 対局を始めた人の言語
club-switch =
    { $value ->
        [true] あり
       *[false] なし
    }
club-puzzle = { $channel } に毎日 { $hour }:00（{ $zone }）。次回はあなたの時刻で { $time }
daily-heading = <h2>🧩 今日のパズル</h2>
daily-solvers =
    { $count ->
        [0] まだ誰も解いていません。試した手は自分にしか見えません。
       *[other] 正解者は<b>{ $count }人</b>。連続正解: { $streaks }
    }
daily-streak =
    { $streak ->
        [0] 解答を見たあとなので、連続正解には数えません。
       *[other] 🔥 今日のパズルの連続正解: <b>{ $streak }</b>
    }
button-solve = 解く
tournament-unnamed =
    { $format ->
        [swiss] スイス式大会
        [league] リーグ戦
       *[other] 総当たり大会
    }
tournament-terms = { $format }。{ $terms }
tournament-starts = { $time }（{ $when }）に始まります。{ $organizer } が「開始」を押せば、それより早く始まります。
tournament-awaits-start = { $organizer } が「開始」を押すと始まります。
tournament-length =
    今の人数では{ $rounds }ラウンド{ $at_once ->
        [true] （全局を同時に進行）
       *[false] {""}
    }で、所要時間は約<b>{ $length }</b>の見込みです。
tournament-needs = あと{ $count }人必要です。「参加」を押してください。
tournament-entrants =
    { $count ->
        [0] 参加者はまだいません（最大{ $most }人）。
       *[other] <b>参加者（{ $count }人）:</b> { $names }
    }
tournament-duty = <small>各対局はスレッドで始まり、通知が届きます。そこで「準備完了」を押すか指すと出席になります。初手の前でも時間切れは負けです。2局続けて欠場すると棄権になります。</small>
and-more = …ほか{ $count }件
tournament-round = <b>第{ $round }ラウンド（全{ $rounds }ラウンド）</b>
tournament-all-at-once = <b>全局を同時に進行します。</b>
tournament-final = <b>大会は終了しました。</b>
tournament-canceled = 大会は<b>中止</b>されました。
tournament-called-off = 🏆 { $title } は<b>中止</b>され、進行中の対局も中止されました。{ $players }
standings-heading =
    <small>得点。かっこ内は同点のときの順位決定用で、{ $format ->
        [swiss] 対戦相手の得点の合計（ブッフホルツ）
       *[other] 勝った相手の得点と、引き分けた相手の得点の半分の合計（ソンネボーン・ベルガー）
    }です。</small>
standings-line =
    <code>{ $place }.</code> { $player } <b>{ $points }</b>（{ $tie_break }）{ $state ->
        [withdrawn] 棄権
        [absent] 一度も出席していないため、不戦勝は数えません
       *[present] {""}
    }
standings-own = <b>あなたの状況</b>
pairings-heading = <b>対局</b>
pairing-bye = - { $player } は不戦勝（1点）
pairing = 第{ $round }ラウンド: { $one } 対 { $two }
tournament-game-started = <b>大会の対局が始まり、</b>時計が動いています。中止はできません。
tournament-thread-trouble =
    ⚠️ { $trouble ->
        [rate-limit] Discord の制限で、スレッドの作成を待っています。残りの対局は自動で始まり、それまで時計は動きません。
        [no-room] このサーバーのアクティブなスレッドが上限に達しました。終わった対局のスレッドをアーカイブしています。モデレーターがほかのスレッドを閉じることもできます。空きができ次第、残りの対局が始まります。
        [outage] Discord が応答しません。残りの対局を開けるまで試し続けます。それまで時計は動きません。
       *[permissions] 対局のスレッドを作れません。ここで「メッセージを送信」と「公開スレッドの作成」権限が必要です。30分間は試し続けます。
    }
tournament-shortage = { $organizer } { $title } は始まっていません。{ $needed }人必要ですが、参加者は{ $joined }人です。募集は続いているので、開始または中止してください。
tournament-over =
    <h2>🏆 { $title } の結果</h2>
    { $is_early ->
        [true] 次の組み合わせを作れないため、第{ $rounds }ラウンドで終了しました。
       *[false] 全{ $rounds }ラウンド。
    }
tournament-games = { $title } の全棋譜です。<code>/import</code> の <code>game</code> に 1〜{ $count } を指定すると読み込めます。
alt-cross-table = 対戦表のテキスト。
cross-table-key =
    { $format ->
        [swiss] 各列はラウンドです。相手の行番号、先手 w・後手 b、獲得点の順に示します。
       *[other] 各列はその番号の行の相手で、その相手から得た点を示します。
    }+ は不戦勝、- は欠場か中止、· は結果なしです。
button-cancel-tournament = 大会を中止
button-standings = 順位表
button-withdraw-entry = 棄権
cancel-tournament-question = { $title } を中止しますか？進行中の対局も中止されます。元には戻せません。
withdraw-question =
    { $title } を棄権しますか？始まっている対局は、終局か投了まで続きます。{ $format ->
        [swiss] 再び参加するまで、対局は組まれません。
        [all-at-once] この大会では全対局が同時に始まっています。相手を待たせないよう、<b>それぞれ投了してください</b>。対局の一覧は <code>/games</code> にあります。
       *[other] 残りの対局は不戦敗となり、復帰はできません。
    }
withdrawn = 棄権しました。
live-heading = <b>このサーバーで進行中の対局</b>
live-none = あなたに見えるチャンネルで進行中の対局はありません。<code>/challenge</code> で始められます。
live-line = - <code>#{ $id }</code> { $players }、{ $number }手目、{ $place }
live-choose = 観戦する対局
button-refresh = 更新
ruling-win = { $player } の勝ちとする
ruling-award = 引き分けとする
ruling-time = { $player }の持ち時間に { $time } を加える
ruling-everyone = 全員
ruling-pause = 対局と時計を中断する
ruling-resume = 対局を再開する
ruling-abort = 対局を中止し、得点なしとする
ruling-void = レーティング対象外とする（レーティングは元に戻り、結果はそのまま）
ruling-void-in-record = レーティングを無効とし、変動を元に戻す
ruling-question = 対局 <code>#{ $id }</code>（{ $players }）:「<b>{ $ruling }</b>」でよろしいですか？あなたの名前とともに告知され、棋譜に残ります。
ruling-made = ⚖️ 対局 <code>#{ $id }</code> での { $arbiter } の裁定: <b>{ $ruling }</b>。
ruling-made-void = ⚖️ { $arbiter } が対局 <code>#{ $id }</code> を<b>レーティング対象外</b>にしました。レーティングは元に戻り、結果はそのままです。
ruling-in-record = { $number }手目での { $arbiter } の裁定: { $ruling }。
ruling-done = 裁定しました。対局のチャンネルで告知します。
paused = ⏸️ この対局は審判の判断で<b>中断</b>中です。再開まで手は指せません。
no-club-here = ボットが追加されたサーバーでのみ使えます。
not-server-manager = 「サーバー管理」権限が必要です。
puzzle-hour-missing = 今日のパズルの <code>hour</code>（0〜23）も指定してください。
daily-over = そのパズルはもうありません。<code>/puzzle</code> で別のパズルを解けます。
not-event-manager = 大会を開くには「イベントの管理」または「サーバー管理」権限が必要です。
no-tournament-here = 大会には、ボットに「チャンネルを見る」「メッセージを送信」「公開スレッドの作成」「スレッドでメッセージを送信」権限のある、スレッド以外のチャンネルが必要です。
too-many-tournaments = このサーバーでは{ $limit }件の大会が開かれています。先にどれかを終えるか中止してください。
tournament-needs-clock = 大会には持ち時間が必要です。<code>30+20</code> や <code>1d</code> を指定してください。
rounds-are-fixed = 総当たりではラウンド数は人数で決まります。<code>rounds</code> は省略してください。
bad-start = 開始時刻を読めません。<code>2h</code> のような待ち時間か、<code>明日 18:00</code> や <code>2030/5/1 18:00</code> のような日時を指定してください。<code>JST</code> や <code>+09:00</code> を後ろに付けられます。
start-out-of-range = あなたの時刻で { $time } です。開始は今から90日以内にしてください。
tournament-gone = その大会は終了しています。
tournament-begun = その大会はすでに始まっています。途中参加できるのは、残りのラウンドがあるスイス式だけです。
tournament-full = 定員の{ $most }人に達しています。
too-few-entrants = { $needed }人必要ですが、参加者は{ $joined }人です。主催者も「参加」を押さなければ参加しません。
already-entered = すでに参加しています。
not-entered = この大会には参加していません。
not-organizer = 主催者か「サーバー管理」権限のある人だけができます。
tournament-abort = 大会の対局は中止できません。対局者は <code>/resign</code>、審判は <code>/arbiter</code> を使えます。
not-arbiter = 裁定には「メッセージの管理」権限が必要で、対局のあるチャンネルでこのコマンドを使ってください。「サーバー管理」権限のある人と大会の主催者は、どこからでも裁定できます。
interested-arbiter = この大会の参加者は、その対局を裁定できません。参加していないモデレーターに頼んでください。
not-in-game = { $player } はその対局の対局者ではありません。
no-clock-to-add-to = その対局には時計がありません。
bad-length = 追加する時間 <code>time</code> を <code>1m</code>〜<code>7d</code> で指定してください。
pairing-thread = このスレッドは、まもなく始まる大会の対局用です。別のチャンネルで始めてください。
not-paused = その対局は中断されていません。
nothing-to-void = その対局でレーティングは動いていません（進行中、レーティングなし、全員が指す前に終局、または無効化済み）。
no-game-to-rule-on = このチャンネルに対局はありません。対局のチャンネルかスレッドで <code>/arbiter</code> を使うか、<code>/live</code> や <code>/history</code> にある番号を <code>game</code> に指定してください。申し込みや募集を取り除くには、そのメッセージの「取り下げ」か「閉じる」を押します。
no-royale-award = 結果を裁定できるのは2人対局だけです。4人対局は中止できます。
ruling-stale = 間に別の裁定、スワップ、または終局があったため、何も行っていません。もう一度 <code>/arbiter</code> を使ってください。
channels-unknown = Discordからチャンネルの情報を取得できず、表示してよい対局を判断できません。もう一度お試しください。
channels-unchecked = <small>ほかのチャンネルの公開範囲を確認できなかったため、そこでの対局は省いています。</small>
tournament-season = { $name } 第{ $season }シーズン
double-round-robin = 総当たり（各組2局）
league-terms = 前の対局が終わっていなくても、{ $period }ごとに1ラウンドが始まります。
league-duty = <small>各対局にスレッドができ、通知が届きます。そこで日時を相談し、両者が「準備完了」を押すと始まります。期間内に始まらなければ両者不戦敗（片方だけ出席ならその人の不戦勝）です。2局続けて欠場すると棄権になります。</small>
league-next-round = { $round }。次のラウンドの開始: { $when }
league-game-opened = <b>リーグ戦の対局の日時を決めてください。</b>
league-game-unplayed = ⏰ <b>リーグ戦の対局がまだ行われていません。</b>期限を延ばしたいときや相手が応じないときは、モデレーターに <code>/arbiter</code> を頼んでください。
appointment =
    { $one }（白）と { $two }（黒）: ここで日時を相談してください。両者が10分以内に<b>「準備完了」</b>を押すと始まります。持ち時間: { $clock }。
    { $time }（{ $when }）までに始まらなければ両者不戦敗です。片方だけが出席していれば、その人の不戦勝になります。
awaits-ready = この対局はまだ始まっていません。{ $time } までに、両者が「準備完了」を押すと始まります。
not-begun = この対局はまだ始まっていません。両者が「準備完了」を押すと始まります。ボタンは <code>/board</code> で出せます。
button-find-opponent = 対戦相手を探す
button-searching = 対戦相手を探しています…
button-stop-searching = 探すのをやめる
button-ladder-meanwhile = 待つ間にラダーで遊ぶ
button-take-up = ここで続ける
button-block = 相手をブロック
button-seek-elsewhere = ほかのサーバーの募集も通知
pace = { $name }（ほかに{ $count }人待ち）
pace-1 = リアルタイム 15分＋10秒
pace-2 = 1手1日
pace-3 = 1手3日
queue-terms = <b>どのサーバーの人とも対局できます。</b>それぞれ申し込んだ場所で指す、レーティング対局です。あなたの表示名と指し手は相手のサーバーに表示されます。それ以外は伝わりません。
queue-waiting = <b>対戦相手を探しています:</b> { $clock }。同じ条件の人が見つかり次第、申し込んだ場所で始まります。期限は{ $when }です。
queue-delayed = 最近の対局に続けて現れなかったため、組み合わせは{ $when }からになります。
queue-rematch = 再戦を申し込みました。相手が応じれば始まります。期限は{ $when }です。
queue-rematch-wanted = { $player }さん、{ $other }さんが再戦を希望しています。
queue-paired =
    <b>相手は{ $other }さんです。</b>ここに対局を用意しています。{ $is_live ->
        [true] 3分以内に「準備完了」を押してください。
       *[false] {""}
    }
queue-left = 相手探しをやめました。
queue-lapsed = 同じ条件の相手が現れなかったため、相手探しを終えました。ゆっくりしたペースなら長く待てます。
queue-ping = { $player }さん、対局を待っている人がいます: { $clock }。この通知は <code>/alerts on:False</code> で止められます。
queue-table = <b>対戦相手が見つかりました:</b> { $players }。対局は下のスレッドで行います。
alerts-elsewhere = どのサーバーでも対局を待つ人がいれば、このチャンネルでお知らせします（6時間に1回まで）。
opponent-found = <b>対戦相手が見つかりました。</b>
appointment-now = { $one }さん、{ $two }さん、{ $time }（{ $when }）までに<b>「準備完了」</b>を押してください。両者が押すと時計が動きます: { $clock }。
result-never-began = <b>対局は始まりませんでした。</b>レーティングは変わりません。再戦でなければ、待たされた側は順番待ちの先頭に戻ります（<code>/play</code> で確認できます）。
opponent-blocked = この相手とは今後組まれません。相手には知らされません。ブロックの一覧は <code>/block</code> で見られます。
table-lost = 対局 <code>#{ $id }</code> を元の場所に表示できなくなりました。<b>対局は続いており、時計も動いています。</b>ここで続けるか、<code>/games</code> から別の場所やブラウザで再開してください。
table-taken-up = 対局をここに移します。
table-resumed = { $player }さん、対局はここで続きます。
table-closed = このサーバーでの表示を終えました。対局はサーバーの外で続きます。
close-table-question = サーバー間の対局なので、モデレーターは終了できません。このサーバーでの表示をやめますか？対局者は別の場所で続けられます。
search-needs-clock = 知らない人との対局には持ち時間が必要です（<code>15+10</code>、<code>1d</code> など）。
no-table-here = ここには相手の手を投稿できません。ボットが書き込めるチャンネルか、ボットとのDMで申し込んでください。
club-closed = このサーバーでは、ほかのサーバーとの対局がオフになっています。ボットとのDMなら申し込めます。
between-servers = サーバー間の対局には裁定できません。そのスレッドで <code>/abort</code> を使うと、このサーバーから外せます。
crowd = このサーバー
other-crowd = 相手サーバー
game-in-a-sentence = <small>ソブリンチェスは大きな盤で指すチェスです。色つきのマスに乗ると、その色の軍が味方になります。相手のキングをチェックメイトすれば勝ちです。</small>
vote-heading = <b>次の一手に投票しましょう！</b>こちらは{ $side }、相手は{ $other }です。文字つきの矢印が下のボタンに対応し、押せば投票になります。
vote-tally = 得票: { $counts }（計{ $ballots }票）
vote-previous = 投票で選んだ手: { $played }。
vote-rules = <small>最多得票の手を指します。同数なら先に票が入った手です。引き分けと投了には3分の2以上の票が必要です。</small>
vote-closes = 締め切りは{ $when }です。
vote-awaits-ballot = 最初の1票から{ $length }で締め切ります。
vote-draw-offered = 相手が引き分けを提案しています。受けるなら「その他」から投票できます。
voted = <b>「{ $choice }」に投票しました。</b>もう一度投票すれば変更できます。
vote-preview = <small>その手を指した場合の盤面です。あなたにだけ見えています。</small>
vote-needs-most = これには3分の2以上の票が必要です。
ballot-swap = スワップして白を持つ
ballot-draw =
    { $is_offered ->
        [true] 引き分けを受ける
       *[false] 引き分けを提案する
    }
ballot-resign = 投了する
button-vote-for = 投票: { $choice }
button-other-move = 別の手…
button-how-to-play = 遊び方
button-follow = 🔔 フォロー
button-close-vote = 今すぐ締め切る
button-vote-again = もう一局
button-own-game = 自分でも指してみる
following =
    { $follows ->
        [false] この対局のフォローをやめました。
       *[true] { $is_vote ->
            [true] 投票が始まるたびと、終局時にお知らせします。
           *[false] 終局したらお知らせします。
        }もう一度「フォロー」を押すと止まります。
    }
vote-again = 指し手が決まらなかったため、投票をやり直します。
vote-reminder = ⏰ 3日間投票がありません。1週間たつと対局は終了します。
vote-closed-early = 投票を締め切りました。
vote-turnout = 🗳️ { $count }人が参加しました。
vote-most-agreed = 採用された手に最も多く投票した人: { $players }
vote-offer = { $player }さん、このサーバー全員と対局しませんか？メンバーは1手ごとに{ $length }かけて投票します。レーティングは変わりません。
vote-offer-anywhere = <b>このサーバーは、対戦相手のサーバーを探しています。</b>投票時間は{ $length }で、相手に伝わるのは指し手だけです。見つかればここで始まります。期限は{ $when }です。
vote-offer-closed =
    { $is_accepted ->
        [true] 投票対局が始まりました。
       *[false] 投票対局は取りやめになりました。
    }
crowd-gives-up-question = この投票対局を終了しますか？このサーバーの負けになります。
vote-closed = その投票は締め切られました。次の投票はチャンネルの最新の投稿にあります。
no-ballots = まだ投票がないため、締め切れません。
playing-the-crowd = あなたはこの対局でサーバーの相手なので、投票できません。
voted-for-other-side = この対局では相手側で投票済みです。両方には投票できません。
no-takeback-in-vote = 投票対局に待ったはありません。
decline-by-voting = 引き分けを断るには、指し手に投票してください。
not-vote-organizer = 「イベントの管理」か「サーバー管理」の権限が必要です。自分の対局なら <code>/play</code> で誰でも始められます。
vote-needs-channel = 投票対局はチャンネルそのもので行いますが、ここには別の対局があります。別のチャンネルかスレッドを使ってください。
bad-vote-length = <code>every</code> には30秒から3日までの時間を指定します（<code>90s</code>、<code>10m</code>、<code>1h</code> など）。
one-vote-opponent = <code>opponent</code>、<code>level</code>、<code>anywhere</code> のうち1つだけ指定してください。
one-is-ready = { $other }: { $player } は今から対局できます。<b>「準備完了」</b>を押すと始まります（期限: { $when }）。
you-are-ready =
    準備完了を { $other } に伝えました。相手も「準備完了」を押すと始まります（期限: { $when }）。{ $may_repeat ->
        [true] 過ぎたら、もう一度押してください。
       *[false] { "" }
    }
turned-up =
    出席を確認しました。{ $other } が時間切れになれば、あなたの勝ちです。{ $own_turn ->
        [true] <b>あなたの番です。</b>時計は動いています。
       *[false] {""}
    }
press-ready = <small>「準備完了」を押すか指すと出席になります。不戦勝になるのは出席した人だけです。</small>
not-turned-up = { $player }、<b>「準備完了」</b>を押してください。出席のないまま相手が時間切れになると、両者不戦敗です。
button-ready = 準備完了
button-cross-table = 対戦表
button-next-season = 次のシーズンを開く
result-both-forfeit =
    { $league ->
        [true] 対局が期限までに行われませんでした（リーグ終了までは裁定で結果を変えられます）。
       *[false] 先手が時間切れになり、後手も出席していませんでした。
    }{ $one } と { $other } の<b>両者不戦敗</b>で、どちらも得点なしです。
result-no-show = { $loser } は期限までに現れませんでした。<b>{ $winner } の不戦勝です。</b>
result-in-tournament = 🏆 { $title } 第{ $round }ラウンド
bye =
    { $player }: 参加者が奇数のため、{ $title } の第{ $round }ラウンドは対局がありません。{ $scores ->
        [true] ほかの対局に一度でも出席すれば、不戦勝で1点が入ります。
       *[false] 全員が順番に1回ずつ休みます（得点なし）。
    }
withdrawn-for-absence =
    { $player }: 2局続けて欠場したため、{ $title } は棄権扱いになりました。{ $may_return ->
        [true] 続けるには、順位表の「参加」を押してください。
       *[false] {""}
    }
tournament-stalled = ⏸️ { $organizer } 次の対局が中断中のため、{ $title } を進められません: { $games }。そこで <code>/arbiter</code> を使うと再開できます。
podium-line =
    { $medal } { $player } <b>{ $points }</b>{ $is_out ->
        [true] （棄権）
       *[false] {""}
    }
podium-empty = 得点した人がいないため、優勝者はいません。
podium-tie-break =
    <small>同点の場合は、{ $format ->
        [swiss] 対戦した相手
       *[other] 勝った相手
    }の得点が多いほうが上位です。数値は <code>/standings</code> で見られます。</small>
walkover = { $player }: { $title } 第{ $round }ラウンドの相手が棄権したため、不戦勝になります。
joined-late = 参加しました。最初の対局は次のラウンドで組まれます。
games-not-turned-up = { $other } との対局で<b>「準備完了」</b>を押して、出席を示してください: { $link }
ruling-deadline = 対局の開始期限を{ $time }延ばす
ruling-resumes-clock = ⚠️ 確定するとすぐに { $player } の時計が動きます。本人がいることを確かめてください。
nothing-to-pause = このリーグ戦の対局はまだ始まっておらず、時計は動いていません。期限を延ばすには <code>add-time</code> を使ってください。
own-game-arbiter = 自分の対局は裁定できません。ほかのモデレーターに頼んでください。
too-much-time = この大会の参加者が追加できるのは、最初の持ち時間と同じ{ $time }までです。それ以上は、参加していないモデレーターに頼んでください。
no-time-of-day = 開始の時刻が読み取れません。<code>明日 19:00</code> のような時刻か、<code>2h</code> のような待ち時間を指定してください。
stats-uncounted = <small>両者が指した対局だけを数えます。</small>
season-invitation = { $players } 前のシーズンの参加者へ: 今シーズンも指すなら「参加」を押してください。
season-open = 次のシーズンはすでに開かれています。<code>/standings</code> で見られます。
tournament-not-begun = 参加受付中です。
pairing-result =
    <b>{ $score }</b>{ $is_forfeit ->
        [true] （不戦）
       *[false] {""}
    }
pairing-unbegun = （{ $date } までに対局）
pairing-away = 🌴 { $date } まで不在者あり
next-opponent = 次の対局は第{ $round }ラウンドで、相手は { $other } です。
next-opponent-unknown = 次の相手は、このラウンドが終わると決まります。
no-next-opponent = 残りの対局はありません。
other-tournaments = ほかの大会…
tournament-detail =
    { $phase ->
        [sign-up] 参加受付中
        [running] 開催中
       *[finished] 終了
    }、{ $count }人
games-tournaments = <b>参加中の大会</b>（詳しくは <code>/standings</code>）
games-unbegun = { $other } と日時を相談してください（期限: { $when }）: { $link }
stats-medals = 大会の入賞: 🥇 { $gold }、🥈 { $silver }、🥉 { $bronze }
no-tournament = あなたが見られる大会はありません。「イベントの管理」権限があれば <code>/tournament</code> で開催できます。
ambiguous-date = その日付は <code>{ $one }</code> とも <code>{ $other }</code> とも読めます。どちらかの形で書いてください。
ambiguous-zone = そのタイムゾーンは <code>{ $one }</code> とも <code>{ $other }</code> とも読めます。どちらかを書いてください。
zone-out-of-season = その略称はその日の季節に合わないため、<code>{ $place }</code> の現地時刻とも、1時間ずれた <code>{ $offset }</code> とも読めます。どちらかを書いてください。
unknown-zone = そのタイムゾーンはわかりません。<code>Asia/Tokyo</code> や <code>UTC+9</code> のように書くか、候補から選んでください。
bad-period = <code>every</code> には <code>7d</code> のように、<code>1h</code> から <code>60d</code> までの期間を指定してください。
league-is-round-robin = <code>every</code> と <code>cycles</code> は総当たり用です。<code>format</code> を総当たりにするか、省いてください。
playing-organizer = あなたはこの大会の参加者なので、ほかの人の対局でできるのは中断・再開・時間の追加だけです。それ以外は、参加していないモデレーターに頼んでください。
result-stands = その対局は終わっています。結果を訂正できるのは、開催中の大会の対局だけです。
already-awarded = すでにその結果になっているため、何も変更していません。
ruling-corrects = 以前の結果を置き換えます。順位とレーティングにも反映されます。
ruling-reason = 理由: { $reason }
cannot-post-in = { $channel } に投稿できないため、何も変更していません。そこで「チャンネルを見る」「メッセージを送信」「ファイルを添付」権限を与えるか、別のチャンネルを選んでください。
thread-must-wait = Discord の制限でスレッドを作れないため、対局は始まっていません。{ $when } にもう一度試してください。
no-room-for-thread = このサーバーのアクティブなスレッドが上限に達したため、対局は始まっていません。終わった対局のスレッドをアーカイブします。1分後にもう一度試すか、モデレーターにスレッドを閉じてもらってください。
away-begun-idle = 🌴 <b>{ $until } まで不在です。</b>今は止める対局がありませんが、不在中に始まる長時間の対局は止まります。<code>/away days:0</code> で不在を終了できます。
away-in-league =
    { $is_sooner ->
        [true] ⚠️ <b>リーグ戦の対局が待つのは { $until } まで</b>（リーグの1期間）です。その後は時計が動きます。未開始の対局は開始期限がその分延びます（期限は <code>/games</code> で確認できます）。
       *[false] リーグ戦の対局も、不在中に始まるものを含めて待ちます。
    }
away-in-tournament = ⚠️ <b>リーグ戦以外の大会は、これからのラウンドも含めて止まりません。</b>順位表のボタンから棄権できます。

## The page: analysis, the editor and the exercises

study-position = 陣営
study-skip = スキップ
study-start-over = 最初からやり直す
study-book = コンピューター同士の対局では
study-engine = エンジン
study-paste-here = 局面（FEN）か棋譜を貼り付け
study-load = 読み込む
study-copy-record = 棋譜をコピー
study-share = 共有
study-delete-line = ここから削除
study-shared = リンクをコピーしました。研究の最新の内容が見え、相手はコピーも作れます。
study-stop-sharing = リンクを取り消す
study-unshared = リンクを無効にしました。
study-rename = 名前…
study-keep-copy = コピーを保存
study-state-saved = 保存済み
study-state-unsaved = 未保存
study-state-unkept = ログインしていないため、変更は保存されません。
study-state-shared = 共有された研究です。変更すると自分用のコピーができます。
study-state-new = 最初の変更で保存されます。
study-preface = 指し手の前のコメント
study-color-follows-king = 本隊の色はキングの色で決まります。先にその色のキングを置いてください。
study-play-on = ここからコンピューターと対局
study-erase = 消す
study-clear = 全部消す
study-side-to-move = 手番
study-castling = まだキャスリングできるルーク
study-editor-tip = 駒を選んで、マスをタップします。
study-legal = この局面は有効です。
study-analyze-it = この局面を検討
study-next-puzzle = 次のパズル
study-solution = 正解を見る
study-retry-task = 実戦は [move] でした。もっと良い手を探してください。
study-retry-due = あなたの対局でミスのあった局面です。2回続けて正解するまで、数日後にまた出題されます。
study-daily-terms = 今日のパズルは連続日数に数えます。正解を見た場合は数えません。
study-rating = レーティング
study-streak = 連続正解
study-a-position = 作成した局面
study-engine-off = エンジンをオンにすると形勢がわかります。
study-share-of-point = 白の期待得点は [percent] です。
study-reviewing = 対局を振り返っています。少しお待ちください…
study-ink-g = 緑
study-ink-r = 赤
study-ink-y = 黄
study-ink-b = 青
study-pen-tip = ドラッグで矢印、タップで丸を描きます。もう一度描くと消えます。
study-done = 完了
study-edit = 編集
study-redo = やり直す
study-details = 対局の情報
study-draw-on-board = 盤に描く
study-make-main-line = 本譜にする
study-promote = 変化を1つ上げる
study-first-position = 最初の局面
study-comment = コメントを書く
study-mark-1 = 妙手
study-mark-2 = 好手
study-mark-3 = 面白い手
study-mark-4 = 疑問手
study-mark-5 = 悪手
study-mark-6 = 大悪手
study-delete = 削除
study-delete-question = コメントごと [count] 手を削除しますか？
study-deleted = 削除しました。「元に戻す」で取り消せます。
study-undone = 直前の変更を取り消しました。やり直しはメニューにあります。
study-choose-game = どの対局を開きますか？
study-open = 開く
study-open-record = 貼り付け・開く…
study-open-file = ファイルを選ぶ…
study-record-copied = 変化とコメントを含む棋譜をコピーしました。
study-save-file = ファイルに保存
study-owned-by = { "[" }side]の本隊の色
study-has-escaped = { "[" }side]のキングは脱出済み
study-no-castling = キャスリングできる位置にルークがありません。
study-turns-played = これまでの手数
study-fen-tip = FEN を貼り付けて Enter
study-start-for-two = 2人対局の初期配置
study-start-for-four = 4人対局の初期配置
study-take-back = 元に戻す

## The page: its home

homepage-first-step = 10手で覚える
homepage-come-back = 戻りました
homepage-go-away = 不在にする…
homepage-away-until = { "[" }date] まで不在です。
homepage-away-left = 不在の間、長期戦の時計を止められます。今年の残り: [days]日
homepage-stop-clocks = 時計を止める
homepage-away-days = 日数
homepage-away-explained = 持ち時間が1日以上か無制限の対局で時計が止まり、相手に伝わります。リーグ戦は最長1期間待ちます。ほかの大会の対局は止まりません。
homepage-time-away = 不在
homepage-finished = 終わった対局
homepage-ratings = レーティング
homepage-challenges = 申し込み
homepage-in-discord = Discordで見る
homepage-read-rules = ルールを読む
homepage-not-signed-in = 自分の対局や研究を見るには、Discordの対局の「盤を開く」を押してください。
homepage-your-studies = あなたの研究
homepage-remove-study = 研究「[title]」を削除しますか？元には戻せません。
homepage-in-this-browser = このブラウザのみ
homepage-export-all = 対局と研究をすべてダウンロード
homepage-find-opponent = 対戦相手を探す
homepage-begin-by = [date]までに開始
homepage-start-game = 対局を始める
homepage-credit = ソブリンチェスは Mark Bates が考案し、Infinite Pi Games が販売しています。この盤は非公式です。
homepage-your-games = あなたの対局
homepage-lessons = レッスンで覚える
homepage-ladder = ラダーで対局
homepage-play-rung = ラダーのステージ{ "[" }rung]に挑戦
homepage-strategy = 戦略
homepage-any-theme = おまかせ
homepage-show-more = さらに表示
