use alloc::boxed::Box;
use alloc::sync::Arc;
use core::fmt;

use super::file::node::Node;
use super::file::parts::{Maker, Part};
use crate::base::error::Error;
use crate::base::time::{Playhead, Seconds};
use crate::compose::engine::replayed::Replayed;
use crate::compose::engine::timing_methods;
use crate::compose::scaled;
use crate::traits::{Kinematic, Motion, Seek};
use crate::value::Animatable;

/// A motion as a person writes it, in RON, JSON, TOML or any other text format.
///
/// The usual file is a [`Scene`](crate::Scene), which has many tracks. Use this for one value in a file of your own, such as a theme.
///
/// It is a tween, any other motion, keys, a wait or a list of clips, with a delay, repeats and
/// alternation. The [manual](crate::manual::scenes#clips) has the format. Serialising it saves it in
/// flight: what was written, and where it is.
///
/// ```
/// # use portamento::{Clip, prelude::*};
/// let text = r#"[{"from": 0, "to": 8, "duration": "500ms"}, {"wait": 1}, {"to": 0, "speed": 4}]"#;
/// let mut clip: Clip<f32> = serde_json::from_str(text)?;
/// assert_eq!((clip.step(2.0), clip.duration().get()), (6.0, 3.5));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[must_use]
pub struct Clip<T: Animatable> {
    pub(crate) written: Arc<Node>,
    pub(crate) engine: Replayed<Box<dyn Part<T>>>,
}

impl<T: Animatable + Send + Sync + 'static> Clip<T> {
    /// The clip that a file describes, with the playhead that `head` makes for its duration.
    pub(crate) fn from_written(
        written: Node,
        head: impl FnOnce(f64) -> Result<Playhead, Error>,
    ) -> Result<Self, Error> {
        let motion = Maker::for_clip(&written).clip(&written, None, false)?;
        let head = head(motion.duration().get())?;
        let engine = Replayed::new(motion, head, false, false).following();
        Ok(Self { written: Arc::new(written), engine })
    }
}

impl<T: Animatable> Motion for Clip<T> {
    type Value = T;

    timing_methods!(engine as Motion);

    fn value(&self) -> T {
        self.engine.motion.value()
    }
}

impl<T: Animatable> Kinematic for Clip<T> {
    type Velocity = T::Velocity;

    fn velocity(&self) -> T::Velocity {
        scaled::<T>(self.engine.motion.velocity(), self.engine.direction())
    }
}

impl<T: Animatable> Seek for Clip<T> {
    timing_methods!(engine as Seek);

    fn sample_at(&self, time: Seconds) -> T {
        self.engine.sample_at(time)
    }
}

impl<T: Animatable> Clone for Clip<T> {
    fn clone(&self) -> Self {
        Self { written: self.written.clone(), engine: self.engine.clone() }
    }
}

/// Two clips are equal if they were written alike, and are at the same time.
impl<T: Animatable> PartialEq for Clip<T> {
    fn eq(&self, other: &Self) -> bool {
        self.written == other.written && self.engine.head == other.engine.head
    }
}

impl<T: Animatable + fmt::Debug> fmt::Debug for Clip<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Clip")
            .field("value", &self.value())
            .field("duration", &self.duration().get())
            .field("elapsed", &self.elapsed().get())
            .finish()
    }
}
