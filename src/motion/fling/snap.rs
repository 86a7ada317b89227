//! Choosing where a fling comes to rest: on points, or on pages.

use super::Fling;
use super::bounds::Bounds;
use super::law::{Coasting, NEVER};
use crate::base::error::positive;
use crate::base::math::{self, floor, round};
use crate::motion::spring::params::SpringParams;
use crate::traits::Retarget;
use crate::value::{Animatable, Vector, checked_rate, moved, pick};

/// The least speed of a flick, in pages a second: on a phone, about 100 points a second.
const FLICK: f64 = 0.25;

/// The least drag that can end in a flick, in pages: on a phone, about 8 points.
const LEAST_DRAG: f64 = 0.02;

/// A place within this part of a page from its edge is on that edge.
const ON_EDGE: f64 = 1e-4;

/// Which page a fling is to rest on.
#[derive(Clone, Copy)]
enum Page<T> {
    /// The nearest to where it would coast.
    Nearest,
    /// The next in the direction of a flick.
    Next,
    /// The same, but at most one page from the one on which the drag began.
    NextFrom(T),
}

impl<T: Animatable> Fling<T> {
    /// Makes `spring` carry the fling to every target or snap point that it is given from now on. Without one
    /// it brakes by its friction alone, which creeps if it starts from rest.
    pub fn with_snap_spring(self, spring: SpringParams) -> Self {
        Self { snap_spring: Some(spring), ..self }
    }

    /// The spring that carries the fling to its snap points, if it has been given one.
    pub(crate) fn snap_spring(&self) -> Option<SpringParams> {
        self.snap_spring
    }

    /// Aims the fling at the one of `points` that is nearest to where it would rest.
    ///
    /// It returns `false`, with no change, if no point is finite or there is no friction.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut sheet = Fling::new(0.0, 500.0, 2.0);
    /// assert!(sheet.snap_to([0.0, 200.0, 600.0]));
    /// assert_eq!(sheet.target(), 200.0);
    /// ```
    pub fn snap_to(&mut self, points: impl IntoIterator<Item = T>) -> bool {
        let miss = |point: &T| T::offset(self.run.leg.to, *point, None).length();
        let fit = points.into_iter().filter(|&point| T::fault(point).is_none());
        let nearest = fit.min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.is_some_and(|point| self.snap_at(point))
    }

    /// Aims the fling at the nearest whole number of pages from `origin`, on each axis. A bound counts as a
    /// page too, so a last page that is not whole can be reached.
    ///
    /// It returns `false`, with no change, if `origin` is not finite, `width` is not finite and
    /// positive, or there is no friction.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut pager = Fling::new(100.0, 1000.0, 2.0);
    /// assert!(pager.snap_to_pages(0.0, 320.0));
    /// assert_eq!(pager.target(), 640.0);
    /// ```
    pub fn snap_to_pages(&mut self, origin: T, width: impl Into<f64>) -> bool {
        let width = width.into();
        positive("width", width).is_ok()
            && self.snap(origin, T::Offset::ZERO.each(|_| width), Page::Nearest)
    }

    /// Aims the fling at the nearest whole page, with a `size` of page for each axis. An axis whose
    /// size is 0 does not snap.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut table = Fling::new([0.0, 0.0], [500.0, 500.0], 2.0);
    /// assert!(table.snap_to_grid([0.0, 0.0], [120.0, 0.0]));
    /// assert_eq!(table.target(), [240.0, 250.0]);
    /// ```
    pub fn snap_to_grid(&mut self, origin: T, size: T::Velocity) -> bool {
        checked_rate::<T>("size", size).is_ok_and(|size| self.snap(origin, size, Page::Nearest))
    }

    /// Snaps as a pager does: a flick goes on to the next page in its direction and no further, however
    /// hard it is. Below a quarter of a page a second, it goes to the nearest. Otherwise it is like
    /// [`snap_to_grid`](Self::snap_to_grid).
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut pager = Fling::new(60.0, 8000.0, 10.0).with_snap_spring(SpringParams::default());
    /// assert!(pager.turn_page(0.0, 390.0));
    /// assert_eq!(pager.target(), 390.0);
    /// ```
    pub fn turn_page(&mut self, origin: T, size: T::Velocity) -> bool {
        checked_rate::<T>("size", size).is_ok_and(|size| self.snap(origin, size, Page::Next))
    }

    /// Like [`turn_page`](Self::turn_page), but it never goes further than one page from the page on
    /// which the drag began, the one nearest to `start`. A long drag and a flick then turn one page, not two.
    /// A drag of under a fiftieth of a page is a tap, and no flick, however quick it was.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut pager = Fling::new(480.0, 900.0, 10.0).with_snap_spring(SpringParams::default());
    /// assert!(pager.turn_page_from(0.0, 0.0, 400.0)); // start, origin, size
    /// assert_eq!(pager.target(), 400.0);
    /// ```
    pub fn turn_page_from(&mut self, start: T, origin: T, size: T::Velocity) -> bool {
        T::fault(start).is_none()
            && checked_rate::<T>("size", size)
                .is_ok_and(|size| self.snap(origin, size, Page::NextFrom(start)))
    }

    /// Aims each axis of the fling, by itself, at its nearest among any of the points: for rows
    /// and columns of uneven sizes.
    ///
    /// ```
    /// # use portamento::prelude::*;
    /// let mut table = Fling::new([0.0, 0.0], [500.0, 100.0], 2.0);
    /// assert!(table.snap_axes_to([[0.0, 0.0], [80.0, 40.0], [300.0, 200.0]]));
    /// assert_eq!(table.target(), [300.0, 40.0]);
    /// ```
    pub fn snap_axes_to(&mut self, points: impl IntoIterator<Item = T>) -> bool {
        let miss = |point: T| T::offset(self.run.leg.to, point, None).each(f64::abs);
        let nearer = |best, point| {
            pick(best, point, miss(point).zip(miss(best), |new, old| f64::from(new < old)))
        };
        let nearest = points.into_iter().filter(|&point| T::fault(point).is_none()).reduce(nearer);
        nearest.is_some_and(|point| self.snap_at(point))
    }

    fn snap(&mut self, origin: T, size: T::Offset, page: Page<T>) -> bool {
        let one_page = !matches!(page, Page::Nearest);
        if T::fault(origin).is_some() || !size.covers(Vector::ZERO) {
            return false;
        }
        let from_origin = |value: T| T::change(origin, value);
        let (rest, here) = (self.run.leg.end(), from_origin(self.run.value()));
        let (would_rest, velocity) = (from_origin(rest), T::from_velocity(self.run.velocity()));
        let velocity = match page {
            Page::NextFrom(start) => {
                let is_drag = here
                    .minus(from_origin(start))
                    .zip(size, |drag, size| f64::from(drag.abs() >= LEAST_DRAG * size));
                velocity.scaled(is_drag)
            }
            _ => velocity,
        };
        let pages = T::Offset::from_components(|axis| {
            let [size, here, would_rest, velocity] =
                [size, here, would_rest, velocity].map(|vector| vector.component(axis));
            let (place, speed) = (here / size, velocity / size);
            size * match one_page {
                _ if (would_rest / size).is_infinite() && size > 0.0 => return would_rest,
                false => round(would_rest / size),
                true if speed.abs() < FLICK => round(place),
                true => speed.signum() * (floor(speed.signum() * place + ON_EDGE) + 1.0),
            }
        });
        let mut target = moved(origin, pages.saturated());
        for bound in self.bounds.into_iter().flat_map(|bounds| [bounds.min, bounds.max]) {
            let near = if one_page { here } else { would_rest };
            let [to_bound, to_page] = [bound, target].map(|value| from_origin(value).minus(near));
            let taken = T::Offset::from_components(|axis| {
                let [bound, page, velocity, size] =
                    [to_bound, to_page, velocity, size].map(|vector| vector.component(axis));
                // A flick takes only a bound that is in its way.
                let flicked = one_page && velocity.abs() >= FLICK * size;
                let ahead = bound * velocity.signum() > ON_EDGE * size;
                f64::from(bound.abs() < page.abs() && (ahead || !flicked))
            });
            target = pick(target, bound, taken);
        }
        if let Page::NextFrom(start) = page {
            let [min, max] = [-1.0, 1.0].map(|side| {
                let way =
                    from_origin(start).zip(size, |start, size| size * (round(start / size) + side));
                moved(origin, way.saturated())
            });
            target = Bounds { min, max, spring: SpringParams::default(), is_hard: false }
                .nearest(target);
        }
        let (before, free) = (self.run.leg.to, self.present().1.catch);
        let snapped = self.snap_at(pick(rest, target, size));
        if !T::same(before, self.run.leg.to) && size.fold(f64::INFINITY, math::min) == 0.0 {
            // An axis that does not snap coasts on, until any bound catches it.
            let (leg, law) = self.present();
            let times = T::Offset::from_components(|axis| match size.component(axis) {
                0.0 => free.map_or(NEVER, |(times, _)| times.component(axis)),
                _ => 0.0,
            });
            self.set_out(
                leg,
                Coasting { catch: law.catch.map(|(_, spring)| (times, spring)), ..law },
            );
        }
        snapped
    }

    /// Aims it at `point`, which then stays its target also if it is a bound that moves away.
    fn snap_at(&mut self, point: T) -> bool {
        let snapped = self.set_target(point);
        self.aimed |= snapped && (self.friction() > 0.0 || self.snap_spring.is_some());
        snapped
    }
}
