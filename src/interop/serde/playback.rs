//! A playback, with its cues.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::impl_serde;
use super::time::{LapsForm, ReplayAdded, turned_at};
use crate::scene::cues::Cues;
use crate::scene::cues::passed::Crossed;
use crate::scene::playback::Playback;
use crate::scene::playback::cursor::Cursor;
use crate::scene::playback::range::checked_span;
use crate::scene::playback::section::{Section, WHOLE};
use crate::text::real::Real;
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

#[derive(Serialize, Deserialize)]
#[serde(rename = "PlaybackMore", deny_unknown_fields)]
struct PlaybackMore {
    range: (Real, Real),
    /// The stretch of the motion that `laps` are laps of.
    span: (Real, Real),
    /// The counts of the cues that came round in each lap of the last step, unless those were all.
    passed_lap: Option<(u32, u32)>,
}

impl_serde! {
    for Playback<M, K> { parts: [M, K], where: [M: Seek] }
    save: |it| {
        let (head, cursor) = (it.engine.current_head(), it.cursor());
        let form = PlaybackForm {
            motion: it.inner(),
            speed: Real(it.speed),
            backward: it.engine.backward,
            looping: it.looping,
            turned_at: turned_at(&it.engine),
            laps: LapsForm::of(head),
            cues: it.cues().map(|(time, key)| (Real(time.get()), key)).collect(),
            cursor: (cursor.lap.into(), cursor.behind(), cursor.sought),
            passed: (it.passed.counts.start, it.passed.counts.end, it.passed.backward),
        };
        let (spans, passed_lap) = ([it.range, it.engine.motion.span], it.passed.lap.clone().map(|lap| (lap.start, lap.end)));
        let [range, span] = spans.map(|span| span.map(Real).into());
        let more = (spans != [WHOLE; 2] || passed_lap.is_some()).then_some(PlaybackMore { range, span, passed_lap });
        (form, ReplayAdded::of(&it.engine), more)
    },
    load: |form: PlaybackForm<M, K>, added: ReplayAdded, more: Option<PlaybackMore>| {
        let spans = more.as_ref().map_or([WHOLE; 2], |more| [more.range, more.span].map(|(from, to)| [from.0, to.0]));
        let section = Section { was_lent: added.is_stalled() && spans[1] != WHOLE, ..Section::new(form.motion, checked_span(spans[1])?) };
        let head = |lap, margin| form.laps.head(lap, margin);
        let ((lap, behind, sought), (start, end, backward)) = (form.cursor, form.passed);
        let mut cursor = Cursor::after(behind);
        (cursor.lap, cursor.sought) = (lap.try_into().unwrap_or(u8::MAX), sought);
        let passed_lap = more.and_then(|more| more.passed_lap).map(|(start, end)| start..end);
        Self::resumed(Self {
            engine: added.engine(section, form.turned_at, [form.backward, false], head)?,
            range: checked_span(spans[0])?,
            speed: form.speed.0,
            looping: form.looping,
            cues: Cues::sorted(form.cues.into_iter().map(|(time, key)| (time.0, key)), f64::MAX)?.into(),
            cursor,
            passed: Crossed { counts: start..end, backward, lap: passed_lap },
        })
    },
}
