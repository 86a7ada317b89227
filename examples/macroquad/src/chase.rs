//! What moves. Nothing here knows the frame rate.

use macroquad::math::{Vec2, vec2};
use portamento::{Error, Repeat, prelude::*};

/// The target hops through these places whenever the pointer leaves it alone.
const TOUR: [Vec2; 4] =
    [vec2(110.0, 125.0), vec2(545.0, 150.0), vec2(520.0, 355.0), vec2(115.0, 335.0)];
const SECONDS_A_HOP: f64 = 0.9;

pub const NAMES: [&str; 4] = ["Spring", "Glide", "Smooth", "LogFollower"];

#[derive(Clone)]
pub struct Chase {
    pub chasers: [AnyMotion<Vec2>; 4],
    pub pan: Repeat<Repeat<Tween<f32>>>,
    hops: usize,
    until_hop: f64,
}

impl Chase {
    pub fn new() -> Result<Self, Error> {
        let home = TOUR[TOUR.len() - 1];
        let chasers = [
            Spring::new(home, home, SpringParams::duration_bounce(1.0, 0.5)?).into(),
            Glide::new(home, home, Limits::new(420.0, 700.0)?).into(),
            Smooth::new(home, home, 2.2).into(),
            LogFollower::new(home, home, 42.0).into(),
        ];
        let pan = Tween::acdc(0.0, 600.0, 30.0).yoyo().forever();
        Ok(Self { chasers, pan, hops: 0, until_hop: 0.0 })
    }

    /// Sends everything after `target`, and keeps the tour waiting for `seconds`.
    pub fn aim(&mut self, target: Vec2, seconds: f64) {
        for chaser in &mut self.chasers {
            chaser.set_target(target);
        }
        self.until_hop = seconds;
    }

    /// A hop inside the frame splits it, so that the target moves at the same time at any rate.
    pub fn advance(&mut self, mut dt: f64) {
        while dt >= self.until_hop {
            dt -= self.until_hop;
            self.step(self.until_hop);
            self.aim(TOUR[self.hops % TOUR.len()], SECONDS_A_HOP);
            self.hops += 1;
        }
        self.step(dt);
    }

    fn step(&mut self, dt: f64) {
        for chaser in &mut self.chasers {
            chaser.step(dt);
        }
        self.pan.step(dt);
        self.until_hop -= dt;
    }

    pub fn places(&self) -> [Vec2; 4] {
        self.chasers.each_ref().map(Motion::value)
    }

    /// The farthest that anything here is from its twin in `other`, in pixels.
    pub fn gap(&self, other: &Self) -> f32 {
        let gaps = self.places().into_iter().zip(other.places()).map(|(a, b)| a.distance(b));
        gaps.fold((self.pan.value() - other.pan.value()).abs(), f32::max)
    }
}

#[test]
fn ten_minutes_of_stutter_stay_on_the_paths_of_sixty_frames_a_second() -> Result<(), Error> {
    let (mut stuttering, mut steady) = (Chase::new()?, Chase::new()?);
    let mut travelled = [0.0; 4];
    for sixtieths in crate::STUTTER.into_iter().cycle().take(7 * 600) {
        let before = steady.places();
        stuttering.advance(f64::from(sixtieths) / 60.0);
        (0..sixtieths).for_each(|_| steady.advance(1.0 / 60.0));
        assert!(stuttering.gap(&steady) < 1e-3, "{} px apart", stuttering.gap(&steady));
        for (i, place) in steady.places().into_iter().enumerate() {
            travelled[i] += place.distance(before[i]);
        }
    }
    assert!(travelled.iter().all(|&pixels| pixels > 100.0 * 600.0), "{travelled:?}");
    Ok(())
}
