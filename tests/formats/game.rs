//! A save game that holds one of everything that can be saved.

use std::fmt::Debug;

use portamento::prelude::*;
use portamento::{Along, Delay, Hold, Join, Relative, Repeat, Reversible, Then, TimeScale};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

type Fade = Tween<f64>;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub movers: Actions<String, AnyMotion<[f32; 2]>>,
    pub list: Fling<f64>,
    pub wheel: Relative<Translation<Angle>>,
    pub scene: TimeScale<Then<Hold<Fade>, Delay<Fade>>>,
    pub pulse: Join<Repeat<Repeat<Fade>>, Reversible<Fling<f64>>>,
    pub keys: Keyframes<(u64, f32)>,
    pub guard: Along<Translation<f64>, [i32; 2]>,
    pub steps: Sequence<Fade>,
    pub rows: Group<Delay<Fade>>,
    pub cues: Cues<u8>,
    pub settings: (Ease, Seconds, Limits),
}

impl Game {
    /// Steps everything, and returns all the numbers that a player would see.
    pub fn step(&mut self, dt: f64) -> Vec<f64> {
        let mut seen =
            vec![self.list.step(dt), self.wheel.step(dt), self.scene.step(dt), self.steps.step(dt)];
        self.movers.step(dt, |_, point, _| seen.extend(point.map(f64::from)));
        let ((pulse, belt), (score, size)) = (self.pulse.step(dt), self.keys.step(dt));
        seen.extend([pulse, belt, score as f64, size.into()]);
        seen.extend(self.guard.step(dt).map(f64::from));
        self.rows.step(dt);
        seen.extend(self.rows.values());
        seen.extend(self.cues.step(dt).take(20).map(|&cue| f64::from(cue)));
        seen
    }

    /// Plays on from whatever was loaded, which must give finite numbers and save again.
    pub fn check(&mut self) {
        for dt in [0.0, 1.0 / 60.0, 3.0, f64::INFINITY] {
            _ = (
                self.movers.idle(),
                self.scene.idle(),
                self.pulse.idle(),
                self.keys.idle(),
                self.cues.idle(),
            );
            _ = (
                self.pulse.velocity(),
                self.keys.velocity(),
                self.guard.velocity(),
                self.steps.elapsed(),
            );
            assert!(self.step(dt).iter().all(|number| number.is_finite()), "{self:?}");
        }
        self.steps.seek(0.25);
        self.pulse.seek(0.25);
        self.cues.seek(0.25);
        check_saves_again(self);
    }
}

/// Whatever was loaded and played must save, and that save must open.
pub fn check_saves_again<T: Debug + Serialize + DeserializeOwned>(game: &T) {
    let saved = postcard::to_allocvec(game).expect("a game can be saved");
    assert!(postcard::from_bytes::<T>(&saved).is_ok(), "{game:?}");
}
