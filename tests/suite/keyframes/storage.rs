//! Keys that are light, shared, read back and edited.

use allocation_counter::measure;
use portamento::prelude::*;
use proptest::prelude::*;

use crate::support::for_all;

fn bone(count: u16) -> Keyframes<[f32; 3]> {
    let key =
        |i: u16| (f32::from(i) / 30.0, [0.3, 0.7, 1.1].map(|rate| (rate * f32::from(i)).sin()));
    Keyframes::new((0..count).map(key)).unwrap()
}

#[test]
fn keys_take_at_most_twice_their_times_and_values_and_a_clone_takes_nothing() {
    for count in [30, 1000] {
        let mut kept = None;
        let bytes = measure(|| kept = Some(bone(count))).bytes_current;
        assert!(bytes <= 2 * 16 * i64::from(count), "{bytes} bytes for {count} keys");
        let cloned = measure(|| _ = kept.clone().unwrap().step(0.5));
        assert_eq!(cloned.count_total, 0);
    }
}

#[test]
fn a_change_to_a_clone_leaves_the_others_alone() {
    let original = bone(9);
    type Edit = fn(&mut Keyframes<[f32; 3]>) -> bool;
    let edits: [Edit; 6] = [
        |it| it.push(9.0, [1.0; 3]),
        |it| it.insert_key(0.11, [1.0; 3]).is_some(),
        |it| it.set_key(2, 0.5, [1.0; 3]).is_some(),
        |it| it.set_ease(2, Ease::QuadIn),
        |it| it.set_velocities(2, Some(([0.0; 3], [1.0; 3]))),
        |it| it.remove_key(2),
    ];
    for edit in edits {
        let mut clone = original.clone();
        assert!(edit(&mut clone) && clone != original && original == bone(9));
    }
}

#[test]
fn keys_can_be_sent_whenever_their_values_can() {
    fn send<T: Animatable + Send + 'static>(keys: Keyframes<T>) -> T {
        std::thread::spawn(move || keys.sample(0.5)).join().unwrap()
    }
    assert_eq!(send(Keyframes::new([(0.0, 0), (1.0, 8)]).unwrap()), 4);
}

#[test]
fn a_curve_is_rebuilt_from_what_it_tells() {
    let toss =
        Keyframes::hermite([(0.0, 0.0, 0.0, 10.0), (2.0, 0.0, -10.0, 3.0), (3.0, 1.0, 0.0, 0.0)])
            .unwrap();
    let mut copy =
        Keyframes::eased(toss.keys().map(|(time, value, ease)| (time, value, ease.clone())))
            .unwrap();
    (0..3).for_each(|index| assert!(copy.set_velocities(index, toss.velocities(index))));
    assert_eq!(
        (copy.sample(1.0), copy.sample(2.5), toss.velocities(3)),
        (5.0, toss.sample(2.5), None)
    );
    assert_eq!(copy, toss);
}

#[test]
fn a_key_that_is_put_on_a_curve_keeps_its_shape() {
    let slopes = || prop_oneof![4 => -9.0..9.0, 1 => Just(f64::INFINITY)];
    let keys = prop::collection::vec((-5.0..5.0, slopes(), slopes()), 2..6);
    let times = prop::collection::vec(prop_oneof![0.0..6.0, Just(1.0)], 1..6);
    for_all(200, (keys, times), |(keys, times)| {
        let keys = keys.iter().zip(0..).map(|(key, time)| (f64::from(time), key.0, key.1, key.2));
        let original = Keyframes::hermite(keys).unwrap();
        let mut edited = original.clone();
        for time in times.into_iter().filter(|&time| time < original.duration().get()) {
            edited.insert_key(time, original.sample(time)).unwrap();
        }
        for time in (0..60).map(|tenth| 0.1 * f64::from(tenth)) {
            crate::support::near!(edited.sample(time), original.sample(time), 1e-9);
        }
    });
}

#[test]
fn bad_edits_are_refused_and_change_nothing() {
    let mut keys = Keyframes::new([(0.0, 0.0), (1.0, 2.0)]).unwrap();
    let before = keys.clone();
    for (time, value) in [(-1.0, 0.0), (f64::NAN, 0.0), (f64::INFINITY, 0.0), (0.5, f64::NAN)] {
        assert_eq!((keys.insert_key(time, value), keys.set_key(0, time, value)), (None, None));
    }
    assert!(
        keys.set_key(2, 0.0, 0.0).is_none()
            && !keys.set_ease(2, Ease::Cosine)
            && !keys.remove_key(2)
    );
    assert!(!keys.set_velocities(0, Some((0.0, f64::INFINITY))) && !keys.set_velocities(2, None));
    assert_eq!(keys, before);
}

/// Edits keys and a plain list alike, in mid-play, and holds the keys to those that are made afresh from the list.
fn edit_at_random<T: Animatable + PartialEq + std::fmt::Debug>(value: fn(f64) -> T) {
    let edits = prop::collection::vec((0..5, 0..9_usize, 0..12_u8, -7.0..7.0), 1..30);
    for_all(200, (edits, any::<bool>()), |(edits, is_smooth)| {
        let made = |list: &[(f64, T, Ease)]| {
            let keys = Keyframes::eased(list.iter().cloned()).unwrap();
            if is_smooth { keys.smooth() } else { keys }
        };
        let mut list = vec![(0.0, value(1.0), Ease::Linear), (3.0, value(2.0), Ease::Linear)];
        let mut keys = made(&list);
        for (kind, index, quarters, number) in edits {
            let (index, time) = (index % list.len(), f64::from(quarters) / 4.0);
            match kind {
                0 => {
                    let before = list.iter().rfind(|key| key.0 <= time);
                    let key =
                        (time, value(number), before.map_or(Ease::Linear, |key| key.2.clone()));
                    list.insert(keys.insert_key(time, key.1).unwrap(), key);
                }
                1 => {
                    let ease = list.remove(index).2;
                    list.insert(
                        keys.set_key(index, time, value(number)).unwrap(),
                        (time, value(number), ease),
                    );
                }
                2 => {
                    list[index].2 = Ease::CubicOut;
                    assert!(keys.set_ease(index, Ease::CubicOut));
                }
                3 if keys.remove_key(index) => _ = list.remove(index),
                3 => assert_eq!(list.len(), 1),
                _ => _ = keys.step(0.37),
            }
            let fresh = made(&list);
            assert!(keys.keys().eq(fresh.keys()) && keys.duration() == fresh.duration());
            assert_eq!(keys.value(), fresh.sample(keys.elapsed()));
            (0..13)
                .map(|i| 0.26 * f64::from(i))
                .for_each(|time| assert_eq!(keys.sample(time), fresh.sample(time)));
        }
    });
}

#[test]
fn edited_keys_play_as_keys_that_were_made_so() {
    edit_at_random(|x| x);
    edit_at_random(|x| [x as f32, 1.0]);
    edit_at_random(Angle::radians);
}

#[test]
fn a_step_from_the_last_key_gives_what_a_search_does() {
    for_all(100, prop::collection::vec((0.0..0.2, any::<bool>()), 1..60), |steps| {
        let mut keys = bone(40);
        for (time, is_seek) in steps {
            if is_seek {
                keys.seek(6.0 * time)
            } else {
                _ = keys.step(time)
            }
            assert_eq!(keys.value(), bone(40).sample(keys.elapsed()));
        }
    });
}

#[cfg(feature = "glam034")]
#[test]
fn keys_in_f32_are_within_a_few_roundings_of_those_in_f64() {
    use glam034::{DQuat, DVec3};
    let vector = || prop::array::uniform3(-1.0..1.0).prop_map(DVec3::from);
    for_all(3000, (vector(), vector(), -7.0..0.5, 0.0..1.0), |(start, turn, size, time)| {
        let from = DQuat::from_scaled_axis(2.0 * start);
        let turns =
            [from, DQuat::from_scaled_axis(10_f64.powf(size) * turn) * from].map(DQuat::as_quat);
        let narrow =
            Keyframes::new([0.0, 1.0].into_iter().zip(turns)).unwrap().sample(time).as_dquat();
        let wide =
            Keyframes::new([0.0, 1.0].into_iter().zip(turns.map(|it| it.as_dquat().normalize())))
                .unwrap()
                .sample(time);
        assert!(narrow.abs_diff_eq(wide, 4e-7), "{narrow}, not {wide}");

        let ends = [start, turn].map(|it| (1000.0 * it).as_vec3());
        let place = Keyframes::new([0.0, 1.0].into_iter().zip(ends)).unwrap().sample(time);
        assert!(
            place.as_dvec3().abs_diff_eq(ends[0].as_dvec3().lerp(ends[1].as_dvec3(), time), 2e-4)
        );
        assert_eq!(place, place.clamp(ends[0].min(ends[1]), ends[0].max(ends[1])));
    });
}
