//! A playback, with its cues.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::number::Real;
use super::stored;
use super::time::{LapsForm, ReplayAdded, turned_at};
use crate::base::error::within;
use crate::scene::cues::Cues;
use crate::scene::playback::Playback;
use crate::scene::playback::cursor::Cursor;
use crate::traits::Seek;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Playback", deny_unknown_fields)]
struct PlaybackForm<M, K> {
    motion: M,
    speed: Real,
    backward: bool,
    looping: bool,
    /// Where a motion that has no end turned round.
    turned_at: Option<Real>,
    laps: LapsForm,
    cues: Vec<(Real, K)>,
    /// The fields of a [`Cursor`].
    cursor: (u64, usize, bool),
    /// The range of counts that the last step crossed, and whether it went backward.
    passed: (u64, u64, bool),
}

stored! {
    [] [M, K] [M: Seek] Playback<M, K>,
    |it| {
        let (head, Cursor { lap, behind, sought }) = (it.engine.head(), it.cursor());
        let form = PlaybackForm {
            motion: it.inner(),
            speed: Real(it.speed),
            backward: it.engine.backward,
            looping: it.looping,
            turned_at: turned_at(&it.engine),
            laps: LapsForm::of(head),
            cues: it.cues().map(|(time, key)| (Real(time.get()), key)).collect(),
            cursor: (lap, behind, sought),
            passed: (it.passed.0.start, it.passed.0.end, it.passed.1),
        };
        (form, ReplayAdded::of(&it.engine))
    },
    |form: PlaybackForm<M, K>, added: ReplayAdded| {
        let head = |lap, margin| form.laps.head(lap, margin);
        let engine = added.engine(form.motion, form.turned_at, [form.backward, false], head)?;
        let head = engine.head;
        let cues = Cues::sorted(form.cues.into_iter().map(|(time, key)| (time.0, key)), f64::MAX)?;
        let ((lap, behind, sought), (start, end, went_back)) = (form.cursor, form.passed);
        let along = if form.backward { -form.speed.0 } else { form.speed.0 };
        within("the speed in its direction", along, 0.0..f64::INFINITY, "finite and at least 0")?;
        within("the number of cues crossed", behind as f64, ..=cues.len() as f64, "at most that of all")?;
        within("done", head.place().0 as f64, ..=1.0, "at most 1")?;
        within("the cursor's lap", lap as f64, ..=1.0, "at most 1")?;
        within("plays", head.plays().map_or(1.0, f64::from), 1.0..=1.0, "1, or none for a loop")?;
        Ok(Self {
            engine,
            speed: form.speed.0,
            looping: form.looping,
            cursor: Cursor { lap, behind, sought },
            passed: (if cues.is_empty() { 0..0 } else { start..end }, went_back),
            cues: cues.into(),
        })
    },
}
