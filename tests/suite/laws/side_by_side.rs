//! The laws for the combinators whose value is not of their parts' type: each must give what its
//! parts give alone, and those keep the laws.

use portamento::prelude::*;

use super::subjects::{cases, motions};
use crate::support::{for_all, near};

#[test]
fn joins_groups_and_maps_follow_their_parts() {
    for_all(100, (cases(), 0..11_usize), |(case, index)| {
        let [mut a, mut b] = [0, 1].map(|i| motions::<f64>(&case).swap_remove(index + i));
        let mut join = a.clone().join(b.clone().map(|x| -x));
        let mut group = Group::new([a.clone(), b.clone()]);
        let longest = a.duration().get().max(b.duration().get());
        assert_eq!([join.duration().get(), group.duration().get()], [longest; 2]);
        assert_eq!(join.sample(case.times[0]), (a.sample(case.times[0]), -b.sample(case.times[0])));
        let steps = [case.times[0], f64::NAN, -1.0, case.times[1], 30.0, f64::INFINITY];
        for (dt, rewind) in steps.into_iter().map(|dt| (dt, false)).chain([(case.times[0], true)]) {
            if rewind {
                a.seek(dt);
                b.seek(dt);
                join.seek(dt);
                group.seek(dt);
            }
            let dt = Seconds::from(dt);
            let unused = a.advance(dt).get().min(b.advance(dt).get());
            let counted = allocation_counter::measure(|| {
                assert_eq!([join.advance(dt).get(), group.advance(dt).get()], [unused; 2]);
            });
            assert_eq!((join.value(), counted.count_total), ((a.value(), -b.value()), 0));
            assert!(group.values().eq([a.value(), b.value()]));
            assert_eq!([join.arrived(), group.arrived()], [a.arrived() && b.arrived(); 2]);
            assert_eq!(
                [join.idle().get(), group.idle().get()],
                [a.idle().get().min(b.idle().get()); 2]
            );
            assert_eq!(join.elapsed(), group.elapsed());
            near!(join.elapsed().get(), a.elapsed().get().max(b.elapsed().get()), 0.0);
            assert_eq!(a.clone().join(b.clone()).velocity(), (a.velocity(), b.velocity()));
        }
    });
}
