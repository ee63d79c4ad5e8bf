
## Descriptions of commands and their options: 100 characters at most

command-challenge = ソブリンチェスの対局を申し込みます
command-challenge-opponent = 対戦相手（省略すると誰でも）
command-challenge-first = 先手（省略するとランダム）
command-challenge-language = 対局の公開メッセージの言語（省略するとあなたの言語）
command-move = 手を指します
command-move-move = 例: e2e4、Ng3、「ナイトをg3へ」
command-defect = 亡命: キングをコントロール中の色に変えます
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
command-abort = 勝敗をつけずに対局を中止します
command-help = 対局の始め方と指し方
command-rules = 図つきの短いルール説明
command-rules-topic = 読むページ
command-moves = 駒の動ける場所を表示します
command-moves-square = 駒のあるマス。例: f1（省略すると動かせる駒を表示）
command-settings = 盤面の見え方を設定します
command-settings-orientation = 手前に表示する側
command-settings-theme = 盤の配色
command-settings-colorblind = 駒とマスに色の頭文字を表示します
command-settings-pings = 手番になったら通知します

## Choices

choice-first-me = 自分
choice-first-opponent = 相手
choice-first-random = ランダム
choice-language-en = English
choice-language-ja = 日本語
choice-draw-offer = 提案
choice-draw-accept = 承諾
choice-draw-decline = 拒否
choice-draw-claim = 請求
choice-orientation-own = 自分の側
choice-orientation-fixed = 常にサイド1（1段目）
choice-theme-light = ライト
choice-theme-dark = ダーク
choice-topic-control = コントロールと連鎖
choice-topic-colored-squares = 色つきのマス
choice-topic-range = 移動距離
choice-topic-pawns = ポーン
choice-topic-promotion = プロモーション
choice-topic-regime-change = レジーム・チェンジ
choice-topic-castling = キャスリング
choice-topic-swap = スワップ
choice-topic-winning = 勝敗
