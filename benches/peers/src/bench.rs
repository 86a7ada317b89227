//! Timing with criterion, the tables, and the inputs that every section shares.

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;

pub const FRAME: f64 = 1.0 / 60.0;

/// Frames in a run: few enough that nothing arrives.
pub const FRAMES: usize = 16;

pub struct Bench {
    criterion: Option<Criterion>,
    /// The fastest run so far of each benchmark.
    least: HashMap<String, Duration>,
    report: String,
}

impl Bench {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .nresamples(2000)
            .warm_up_time(Duration::from_millis(30))
            .measurement_time(Duration::from_millis(120));
        Self { criterion: Some(criterion), least: HashMap::new(), report: String::new() }
    }

    /// One that times nothing, so that only the checks run.
    pub fn untimed() -> Self {
        Self { criterion: None, least: HashMap::new(), report: String::new() }
    }

    /// The nanoseconds for each of `items` in the fastest `run`, which times itself. Other work on
    /// the machine only ever adds time, so the fastest run is the one that repeats best.
    fn fastest(&mut self, name: &str, items: usize, mut run: impl FnMut() -> Duration) -> f64 {
        let Some(criterion) = &mut self.criterion else { return f64::NAN };
        let least = self.least.entry(name.into()).or_insert(Duration::MAX);
        criterion.bench_function(name, |bencher| {
            bencher.iter_custom(|runs| {
                (0..runs).map(|_| run()).inspect(|&time| *least = time.min(*least)).sum()
            });
        });
        1e9 * least.as_secs_f64() / items as f64
    }

    /// Times `work`, which handles this many `items`.
    pub fn time(&mut self, name: &str, items: usize, mut work: impl FnMut()) -> f64 {
        // Repeats that make a run long beside the cost of reading the clock.
        let repeats = 50_000_usize.div_ceil(items);
        self.fastest(name, items * repeats, || {
            let start = Instant::now();
            (0..repeats).for_each(|_| work());
            start.elapsed()
        })
    }

    /// Times [`FRAMES`] frames, each run starting from a copy of `state`.
    pub fn frames<S: Clone>(
        &mut self,
        name: &str,
        items: usize,
        state: &S,
        frame: impl Fn(&mut S, f64),
    ) -> f64 {
        self.fastest(name, items * FRAMES, || {
            let mut state = state.clone();
            let start = Instant::now();
            (0..FRAMES).for_each(|_| frame(black_box(&mut state), black_box(FRAME)));
            start.elapsed()
        })
    }

    /// Times `work` on a copy of `state` that is made beforehand.
    pub fn once<S: Clone>(
        &mut self,
        name: &str,
        items: usize,
        state: &S,
        work: impl Fn(&mut S),
    ) -> f64 {
        self.fastest(name, items, || {
            let mut state = state.clone();
            let start = Instant::now();
            work(black_box(&mut state));
            start.elapsed()
        })
    }

    /// Begins a Markdown table. Here and in a row, ` | ` parts the cells.
    pub fn table(&mut self, title: &str, head: &str) {
        let rule = "|---".repeat(head.split(" | ").count());
        self.report += &format!("\n{title}\n\n| {head} |\n{rule}|\n");
    }

    pub fn row(&mut self, cells: String) {
        self.report += &format!("| {cells} |\n");
    }

    /// Begins a table of [`ratio`](Self::ratio)s.
    pub fn ratios(&mut self, title: &str) {
        self.table(title, "Work | Ours | Against | Theirs | Times as fast");
    }

    pub fn ratio(&mut self, work: &str, ours: f64, peer: &str, theirs: f64) {
        self.row(format!("{work} | {ours:.2} | {peer} | {theirs:.2} | {:.2}", theirs / ours));
    }

    /// Takes the tables that have been written since the last call.
    pub fn report(&mut self) -> String {
        std::mem::take(&mut self.report)
    }
}

/// The state after [`FRAMES`] frames.
pub fn played<S: Clone>(state: &S, frame: impl Fn(&mut S, f64)) -> S {
    let mut state = state.clone();
    (0..FRAMES).for_each(|_| frame(&mut state, FRAME));
    state
}

/// Stops the run unless two lists of outputs are within `allowed` of each other.
pub fn agree<A: Into<f64>, B: Into<f64>>(
    name: &str,
    ours: impl IntoIterator<Item = A, IntoIter: ExactSizeIterator>,
    theirs: impl IntoIterator<Item = B, IntoIter: ExactSizeIterator>,
    allowed: f64,
) {
    let (ours, theirs) = (ours.into_iter(), theirs.into_iter());
    assert_eq!(ours.len(), theirs.len(), "{name}");
    for (ours, theirs) in ours.map(A::into).zip(theirs.map(B::into)) {
        assert!((ours - theirs).abs() <= allowed, "{name}: {theirs}, where ours is {ours}");
    }
}

/// The same numbers in every run, from a linear congruential generator with Knuth's constants.
#[derive(Default)]
pub struct Random(u64);

impl Random {
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        low + (high - low) * ((self.0 >> 40) as f32 / (1 << 24) as f32)
    }
}

/// A start, a target, and a duration or an energy.
pub type Move = (f32, f32, f32);

pub fn moves(count: usize) -> Vec<Move> {
    let mut random = Random::default();
    let mut next = |low, high| random.between(low, high);
    (0..count).map(|_| (next(-10.0, 10.0), next(-10.0, 10.0), next(0.3, 2.0))).collect()
}
