//! Holds each kind of picture to a snapshot.

use sovereign_render::{Graph, Mark, Scene, Theme};
use sovereign_rules::{Color, Placing, Position, Role, Side, Square, Turn};

const MIDDLEGAME: &str = "aqabvrvn4bkbb1brynyrsbsq/aranvpvpbr4bpbp1ypypsnsr/nbnp6bp5opob/nq4bpbpbp2bp3opoq/\
    crcp1bnbp10rr/cncp8bn1rp1rprn/gbgp12pppb/gqgp12pppq/yqyp8bq3vpvq/ybyp7nn4vpvb/onop12np1/\
    orop2wpwp6np3/rprp9wp2cpcq/sr3wn1wp1wp1wp3cpcb/2pp4wpwp3wnnranar/sqsbprpnwr1wb1wkwb1wrgngrabaq 1 w b CELNcln 50";

fn after(fen: &str, played: &str) -> Scene {
    Scene::after(&Turn::new(&fen.parse().unwrap(), played.parse().unwrap()).unwrap())
}

fn decode(png: &[u8]) -> tiny_skia::Pixmap {
    tiny_skia::Pixmap::decode_png(png).unwrap()
}

/// Compares pixels rather than bytes, and allows for rounding that differs between processors.
fn assert_snapshot(name: &str, png: &[u8]) {
    let path = format!("{}/tests/snapshots/{name}.png", env!("CARGO_MANIFEST_DIR"));
    if std::env::var("INSTA_UPDATE").as_deref() == Ok("always") {
        std::fs::write(&path, png).unwrap();
    }
    let (expected, actual) = (decode(&std::fs::read(&path).unwrap()), decode(png));
    assert_eq!(expected.data().len(), actual.data().len(), "{name} changed size");
    assert_eq!(
        channels_that_differ(&expected, &actual, 60),
        0,
        "{name} changed; INSTA_UPDATE=always accepts it"
    );
    assert!(channels_that_differ(&expected, &actual, 0) < 2_000, "{name} changed shade");
}

fn channels_that_differ(a: &tiny_skia::Pixmap, b: &tiny_skia::Pixmap, by: u8) -> usize {
    a.data().iter().zip(b.data()).filter(|(a, b)| a.abs_diff(**b) > by).count()
}

#[test]
fn the_start() {
    assert_snapshot("start", &Scene::new(&Position::start()).to_png());
}

#[test]
fn a_middlegame() {
    assert_snapshot("middlegame", &after(MIDDLEGAME, "j7k5").to_png());
}

#[test]
fn a_defection_from_side_two_in_the_dark_theme() {
    let mut picture = after(MIDDLEGAME, "defect:navy");
    (picture.view.bottom, picture.view.theme) = (Side::Two, Theme::Dark);
    assert_snapshot("defection-dark", &picture.to_png());
}

#[test]
fn destinations_with_color_letters() {
    let position: Position = MIDDLEGAME.parse().unwrap();
    let (mut picture, knight) = (Scene::new(&position), "j7".parse().unwrap());
    let moves = position.legal_moves().into_iter().filter(|&legal| position.origin(legal) == knight);
    picture.marks = moves.filter_map(|legal| Some((legal.destination()?, Mark::Option))).collect();
    picture.marks.push((knight, Mark::Selected));
    picture.view.color_letters = true;
    assert_snapshot("destinations-lettered", &picture.to_png());
}

/// Every color in every role, and pieces on colored squares.
#[test]
fn every_piece_and_a_check() {
    let rank = |role: Role| Color::ALL.map(|color| format!("{}{}", color.letter(), role.letter())).concat();
    let [pawns, knights, bishops, rooks, queens] = [0, 1, 2, 3, 4].map(|index| rank(Role::ALL[index]));
    let fen = format!(
        "{queens}4/{pawns}3bk/16/{rooks}4/16/16/16/16/5nn1wnbb1bn5/6nr2vn6/5sp1npnb1gp5/4wp6bp4/11br4/{bishops}4/{pawns}4/{knights}3wk 2"
    );
    assert_snapshot("every-piece", &after(&fen, "l4p4").to_png());
}

#[test]
fn the_tiles_make_the_same_picture_as_one_svg() {
    let picture = after(MIDDLEGAME, "j7k5");
    let (tiled, whole) = (decode(&picture.to_png()), decode(&picture.to_png_as_one_svg()));
    assert!(channels_that_differ(&tiled, &whole, 32) < 2_000);
}

#[test]
fn marks_on_the_edge_stay_within_the_picture() {
    let corners = ["a1", "p1", "a16", "p16"].map(|name| name.parse::<Square>().unwrap());
    let plain = Scene::new(&Position::start());
    for (from, to) in corners.into_iter().flat_map(|from| corners.map(|to| (from, to))) {
        let mut picture = plain.clone();
        picture.last_move = Some((from, to));
        assert_ne!(picture.to_png(), plain.to_png());
    }
}

#[test]
fn a_rating_graph() {
    assert_snapshot(
        "rating",
        &Graph::new(vec![1500.0, 1662.3, 1566.9, 1640.1, 1689.0, 1701.4, 1655.2]).to_png(),
    );
}

#[test]
fn an_evaluation_graph() {
    let mut graph = Graph::new((0..90).map(|turn| f64::from(50 + turn % 30 - turn / 4)).collect());
    (graph.is_balance, graph.highlights, graph.theme) = (true, vec![30, 60, 89], Theme::Dark);
    assert_snapshot("evaluation", &graph.to_png());
}

#[test]
fn a_graph_of_odd_values_is_still_drawn() {
    for values in [vec![], vec![7.0], vec![7.0; 3], vec![f64::NAN, f64::INFINITY, -1e300]] {
        let mut graph = Graph::new(values);
        graph.highlights = vec![0, 99];
        assert_eq!(decode(&graph.to_png()).width(), 1200);
    }
}

#[test]
fn named_choices_in_a_close_up() {
    let position: Position = MIDDLEGAME.parse().unwrap();
    let (mut scene, knight) = (Scene::new(&position), "j7".parse().unwrap());
    let moves = position.legal_moves().into_iter().filter(|&legal| position.origin(legal) == knight);
    scene.marks = moves.filter_map(|legal| legal.destination()).map(|to| (to, Mark::Named(to))).collect();
    scene.marks.push((knight, Mark::Selected));
    scene.focus = scene.marks.iter().map(|&(square, _)| square).collect();
    assert_snapshot("close-up", &scene.to_png());
}

#[test]
fn dangers() {
    let mut scene = Scene::new(&MIDDLEGAME.parse().unwrap());
    let [queen, knight, pawn, yellow] = ["l8", "j7", "l4", "k6"].map(|name| name.parse().unwrap());
    (scene.attacks, scene.marks) =
        (vec![(queen, pawn)], [knight, pawn, yellow].map(|square| (square, Mark::Danger)).into());
    assert_snapshot("dangers", &scene.to_png());
}

#[test]
fn a_board_is_under_90_kb() {
    let mut picture = after(MIDDLEGAME, "j7k5");
    for (theme, color_letters) in [(Theme::Light, false), (Theme::Dark, true)] {
        (picture.view.theme, picture.view.color_letters) = (theme, color_letters);
        assert!(picture.to_png().len() < 90_000);
    }
}

#[test]
fn four_sides_at_the_start() {
    assert_snapshot("royale-start", &Scene::new(&"royale".parse().unwrap()).to_png());
}

/// One side is in check, one has no king, one has left, and one is to move.
#[test]
fn four_sides_in_every_state() {
    let fen = "royale cqcrvbvqbr1bb1bqbbbnbrynyroboq/cbnnnpvpbpbp2bpbp1bpyprprnor/grnp5bp6rppb/gngp4bp7pppq/\
        arap1bn7bn2spsr/an1ap11spsn/abap8sp4sb/akap12spsq/aq3ap9spsk/abap3ap7sp1sb/anap8sn3sp1/arap1wp10spsr/\
        yqyp12vpvn/ybop12cpvr/rronoppp1wpwpwpwpwpwpwpgpcpcnnb/rqrbprpnwrwnwbwq1wbwnwrgqgbnrnq 4 - a s b - 41";
    let before: Position = fen.parse().unwrap();
    let mut scene = Scene::after(&Turn::new(&before, "d12b11".parse().unwrap()).unwrap());
    assert_snapshot("royale", &scene.to_png());
    (scene.view.bottom, scene.view.theme, scene.view.color_letters) = (Side::Two, Theme::Dark, true);
    assert_snapshot("royale-dark", &scene.to_png());
    assert!(scene.to_png().len() < 90_000);
}

#[test]
fn a_winner_and_a_short_arrow() {
    let scene = after(MIDDLEGAME, "h2h3").finished(&[Placing::Loss, Placing::Win]);
    assert_snapshot("winner", &scene.to_png());
}
