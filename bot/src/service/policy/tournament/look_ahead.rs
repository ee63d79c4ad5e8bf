//! Whether a Swiss can still be paired to its end. In a small field, an unlucky round leaves no pairing for a later one.

/// Filling the rounds at random succeeds within a few tries, if it can succeed at all.
const TRIES: usize = 100;

/// Which of an even number of players may still meet. One of them may stand for the bye.
#[derive(Clone)]
pub struct Field {
    size: usize,
    may_meet: Vec<bool>,
}

/// Each player's opponent.
pub type Matching = Vec<usize>;

impl Field {
    pub fn new(size: usize, may_meet: impl Fn(usize, usize) -> bool) -> Self {
        let cells = (0..size * size).map(|cell| (cell / size, cell % size));
        Self { size, may_meet: cells.map(|(one, other)| one != other && may_meet(one, other)).collect() }
    }

    pub fn without(mut self, pairs: impl IntoIterator<Item = (usize, usize)>) -> Self {
        for (one, other) in pairs {
            self.may_meet[one * self.size + other] = false;
            self.may_meet[other * self.size + one] = false;
        }
        self
    }

    pub fn after(&self, round: &Matching) -> Self {
        self.clone().without(round.iter().copied().enumerate())
    }

    /// The way to pair everyone that has the greatest weight. Each weight must outweigh the differences between them all.
    pub fn best_round(&self, mut weight: impl FnMut(usize, usize) -> i64) -> Option<Matching> {
        let cells =
            (0..self.size * self.size).map(|cell| (cell / self.size, cell % self.size, self.may_meet[cell]));
        let weights = cells.map(|(one, other, may)| if may && one < other { weight(one, other) } else { 0 });
        integer_blossom::max_weight_matching(&weights.collect::<Vec<_>>(), self.size).into_iter().collect()
    }

    pub fn can_play(&self, rounds: u32) -> bool {
        // By Dirac's theorem, a round can be paired as long as everyone may still meet half of the field.
        let opponents = self.may_meet.chunks(self.size).map(|row| row.iter().filter(|&&may| may).count());
        let fewest = opponents.min().unwrap_or(0);
        rounds == 0 || fewest + 1 >= rounds as usize + self.size / 2 || self.plan(rounds).is_some()
    }

    /// The first of so many rounds that can all be played. The same field always gets the same answer.
    pub fn plan(&self, rounds: u32) -> Option<Matching> {
        let mut rng = fastrand::Rng::with_seed(0);
        let mut any_round = |field: &Self| field.best_round(|_, _| rng.i64(1 << 20..(1 << 20) + 1_000));
        (0..TRIES).find_map(|_| {
            let first = any_round(self)?;
            let rest =
                (1..rounds).try_fold(self.after(&first), |field, _| Some(field.after(&any_round(&field)?)));
            rest.map(|_| first)
        })
    }
}
