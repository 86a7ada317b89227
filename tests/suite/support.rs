//! Reference tables, and seeded property tests.

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// The rows of a table in `tests/reference`, which must have this many.
pub fn table(name: &str, rows: usize) -> Vec<Vec<String>> {
    let path = format!("{}/tests/reference/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let table: Vec<_> =
        text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect();
    assert_eq!(table.len(), rows);
    table
}

pub fn numbers<const N: usize>(fields: &[String]) -> [f64; N] {
    assert_eq!(fields.len(), N);
    std::array::from_fn(|i| fields[i].parse().unwrap())
}

/// The whole number in an environment variable, if that is set.
fn setting(name: &str) -> Option<u32> {
    Some(std::env::var(name).ok()?.parse().expect(name))
}

/// Runs `test` on the same cases every time, and shrinks a failure. `PORTAMENTO_SEED` chooses other
/// cases, and `PORTAMENTO_CASES_TIMES` multiplies their number.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    run(cases, strategy, &test);
}

/// The body of `for_all`, compiled once for each strategy and not for each test.
#[track_caller]
fn run<S: Strategy>(cases: u32, strategy: S, test: &dyn Fn(S::Value)) {
    let config = Config {
        cases: cases * setting("PORTAMENTO_CASES_TIMES").unwrap_or(1),
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(setting("PORTAMENTO_SEED").unwrap_or(20).into()),
        max_shrink_iters: 64,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |case| {
        test(case);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Numbers spread evenly by ratio between two powers of ten.
pub fn decades(low: f64, high: f64) -> impl Strategy<Value = f64> + Clone {
    (low..high).prop_map(|exponent| 10_f64.powf(exponent))
}

/// Steps of very different sizes that add up to `total`.
pub fn uneven(total: f64, count: u32) -> Vec<f64> {
    let weights: Vec<f64> = (0..count).map(|i| f64::from(1 + (i * 7919) % 101).powi(2)).collect();
    let sum: f64 = weights.iter().sum();
    weights.iter().map(|weight| total * weight / sum).collect()
}

/// Asserts that two numbers differ by no more than a bound.
macro_rules! near {
    ($a:expr, $b:expr, $bound:expr $(, $($context:tt)+)?) => {{
        let (a, b, bound): (f64, f64, f64) = (f64::from($a), f64::from($b), $bound);
        assert!(
            approx::abs_diff_eq!(a, b, epsilon = bound),
            "{a:e} and {b:e} differ by {:e}, over {bound:e} {}",
            (a - b).abs(),
            String::new() $(+ &format!($($context)+))?
        );
    }};
}
pub(crate) use near;
