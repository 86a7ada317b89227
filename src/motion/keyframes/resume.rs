//! Keyframes that go on from a save.

use super::columns::Key;
use super::correction::Correction;
use super::list::Keys;
use super::{Keyframes, Live};
use crate::base::error::{Error, non_negative, within};
use crate::base::time::{Playhead, Seconds};
use crate::value::Animatable;

impl<T: Animatable> Keyframes<T> {
    /// Changes the key that a save gives by its index.
    pub(crate) fn reshape(
        &mut self,
        index: usize,
        change: impl FnOnce(&mut Key<T>),
    ) -> Result<(), Error> {
        within(
            "a key's index",
            index as f64,
            ..self.keys.count() as f64,
            "less than the number of keys",
        )?;
        self.keys.reshape(index, change);
        Ok(())
    }

    /// These keys in flight, with the playhead that `head` makes for their duration.
    pub(crate) fn resumed(
        mut self,
        correction: Option<Correction<T>>,
        live: Option<Live>,
        head: impl FnOnce(f64) -> Result<Playhead, Error>,
    ) -> Result<Self, Error> {
        if let Some(Live { coast, starved }) = live {
            within("the time since it ran out", starved, 0.0.., "at least 0")?;
            self.live = Some(Live { coast: non_negative("the coast", coast)?, starved: 0.0 });
        }
        self.keys.correction = correction.map(alloc::boxed::Box::new);
        self.lay_head(Seconds::ZERO);
        Ok(Self { live, head: head(self.head.lap_length())?, ..self })
    }
}
