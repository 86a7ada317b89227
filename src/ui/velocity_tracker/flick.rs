//! Which of a gesture's samples belong to the flick that ends it. Points go back in time from 0.

use super::fit::Point;
use crate::base::math::{clamp, max, min};
use crate::value::Vector;

/// How far back samples count. This and [`REST`] are the figures of Android and of Flutter.
const HORIZON: f64 = 0.1;

/// A finger that has not moved for this long has stopped.
const REST: f64 = 0.04;

/// A finger that has gone back for less than this time is recoiling as it lifts, and has not turned round.
/// It is just under two frames at 60 Hz.
const RECOIL_TIME: f64 = 0.032;

/// A recoil of up to this part of the way before it takes nothing from a flick. A longer one cancels it.
const SLIGHT_RECOIL: f64 = 0.3;

/// How far back to look for the movement that a recoil goes against, also across a short rest.
const RECOIL_HORIZON: f64 = 0.3;

/// After how long with no movement a finger has stopped, if its events are `interval` apart.
pub(super) fn rest_after(interval: f64) -> f64 {
    clamp(1.5 * interval, REST, 0.9 * HORIZON)
}

/// The points that tell the velocity of the flick. None is from before `moving_since`.
pub(super) fn flick<V: Vector>(points: &[Point<V>], moving_since: f64) -> &[Point<V>] {
    if is_trembling(within(points, HORIZON)) {
        return &[];
    }
    let points = without_recoil(&points[usize::from(is_stamped_late(points))..]);
    within(&points[..points.partition_point(|&(time, _)| time >= moving_since)], HORIZON)
}

/// The points that are no older than `horizon` before the first, but at least two.
fn within<V>(points: &[Point<V>], horizon: f64) -> &[Point<V>] {
    let recent = points.iter().take_while(|(time, _)| *time >= points[0].0 - horizon).count();
    &points[..recent.max(2).min(points.len())]
}

/// Whether the newest point has made a step of the usual length in far more than the usual time. A fit cannot
/// find that fault, since a parabola bends to meet a lone point at its end.
fn is_stamped_late<V: Vector>(points: &[Point<V>]) -> bool {
    let [newest, second, earlier @ ..] = points else { return false };
    let (time, step) = (newest.0 - second.0, newest.1.minus(second.1));
    // The last step alone suits a finger that gains speed, and the mean of three one that is rounded to pixels.
    earlier.iter().zip([1.0, 2.0, 3.0]).any(|(first, steps)| {
        let (usual_time, usual_step) =
            ((second.0 - first.0) / steps, second.1.minus(first.1).over(steps));
        let (due_step, unusual) =
            (usual_step.times(time / usual_time), step.minus(usual_step).length());
        (1.4 * usual_time..HORIZON).contains(&time)
            && unusual < 0.5 * step.minus(due_step).length()
            && unusual < 0.75 * usual_step.length()
    })
}

/// Whether the finger has only gone to and fro: it has turned three times, and is still within three such
/// swings of everywhere that it has been. One stray position makes only two turns.
fn is_trembling<V: Vector>(points: &[Point<V>]) -> bool {
    let Some(newest) = points.first() else { return false };
    let reach = points.iter().map(|point| point.1.minus(newest.1).length()).fold(0.0, max);
    let is_wide_turn = |three: &&[Point<V>]| {
        let (late, early) = (three[0].1.minus(three[1].1), three[1].1.minus(three[2].1));
        late.dot(early) < 0.0 && 3.0 * min(late.length(), early.length()) >= reach
    };
    points.windows(3).filter(is_wide_turn).count() >= 3
}

/// The points from before a slight recoil, none after a large one, or those since a true turn.
fn without_recoil<V: Vector>(points: &[Point<V>]) -> &[Point<V>] {
    let recent = within(points, RECOIL_HORIZON);
    let (Some(&(now, end)), Some(&(_, start))) = (recent.first(), recent.last()) else {
        return points;
    };
    let forward = end.minus(start).polar().0;
    let ahead = |point: &Point<V>| point.1.minus(end).dot(forward);
    let further = |a: usize, b: usize| if ahead(&recent[b]) > ahead(&recent[a]) { b } else { a };
    let furthest = (0..recent.len()).fold(0, further);
    if furthest == 0 {
        return points;
    }
    if now - points[furthest - 1].0 >= RECOIL_TIME {
        return &points[..=furthest];
    }
    let before = within(&points[furthest..], HORIZON);
    let [turn, previous, ..] = before else { return &[] };
    let (recoil, way) = (ahead(turn), ahead(turn) - ahead(&before[before.len() - 1]));
    let has_rested = points[furthest - 1].0 - turn.0 > rest_after(turn.0 - previous.0);
    if recoil <= SLIGHT_RECOIL * way && !has_rested { before } else { &[] }
}
