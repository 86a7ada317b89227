//! Motions written outside the crate, with nothing but its public names.

use std::cell::Cell;

use portamento::Playhead;
use portamento::prelude::*;

/// Goes steadily from one number to another, and is 100 higher in its second half.
pub struct Own {
    pub ends: [f64; 2],
    pub head: Playhead,
}

impl Own {
    fn show(&self, head: Playhead) -> f64 {
        let [from, to] = self.ends;
        from + (to - from) * head.progress()
            + 100.0 * f64::from(head.has_reached(head.duration() / 2.0))
    }
}

impl Motion for Own {
    type Value = f64;

    fn advance(&mut self, dt: Seconds) -> Seconds {
        self.head.advance(dt)
    }

    fn value(&self) -> f64 {
        self.show(self.head)
    }

    fn arrived(&self) -> bool {
        self.head.arrived()
    }
}

impl Seek for Own {
    fn duration(&self) -> Seconds {
        self.head.duration()
    }

    fn elapsed(&self) -> Seconds {
        self.head.elapsed()
    }

    fn sample_at(&self, time: Seconds) -> f64 {
        self.show(self.head.at(time))
    }

    fn seek_to(&mut self, time: Seconds) {
        self.head.seek_to(time);
    }
}

/// Passes on only the methods that the first release documented.
pub struct Wrapper<M>(pub M);

/// The same, and counts the calls.
pub struct Counted<'a, M>(pub M, pub &'a Cell<u32>);

macro_rules! wraps {
    ($type:ty, |$it:ident| $note:expr) => {
        impl<M: Motion> Motion for $type {
            type Value = M::Value;

            wraps!(@mut $it $note, advance -> Seconds);
            wraps!(@ref $it $note, value -> M::Value, arrived -> bool, idle -> Seconds);
        }

        impl<M: Seek> Seek for $type {
            wraps!(@mut $it $note, seek_to -> ());
            wraps!(@ref $it $note, duration -> Seconds, elapsed -> Seconds);

            fn sample_at(&self, time: Seconds) -> M::Value {
                self.0.sample_at(time)
            }
        }
    };
    (@mut $it:ident $note:expr, $name:ident -> $result:ty) => {
        fn $name(&mut self, time: Seconds) -> $result {
            let $it = &*self;
            $note;
            self.0.$name(time)
        }
    };
    (@ref $it:ident $note:expr, $($name:ident -> $result:ty),*) => {$(
        fn $name(&self) -> $result {
            let $it = self;
            $note;
            self.0.$name()
        }
    )*};
}

wraps!(Wrapper<M>, |_it| {});
wraps!(Counted<'_, M>, |it| it.1.set(it.1.get() + 1));
