//! Keyframes that play an array or a slice, beside those that own their keys.

use portamento::KeyList;
use portamento::prelude::*;

fn same(mut listed: Keyframes<[f32; 2], impl KeyList<[f32; 2]>>, mut owned: Keyframes<[f32; 2]>) {
    assert_eq!(format!("{listed:?}"), format!("{owned:?}"));
    for _ in 0..100 {
        assert_eq!(
            (listed.value(), listed.velocity(), listed.arrived()),
            (owned.value(), owned.velocity(), owned.arrived())
        );
        assert_eq!((listed.idle(), listed.idle_backward()), (owned.idle(), owned.idle_backward()));
        assert_eq!(listed.advance(0.05.into()), owned.advance(0.05.into()));
    }
    assert!(listed.arrived());
}

#[test]
fn any_plain_list_plays_as_owned_keys_do() {
    let pairs = [
        (0.5, [0.0, 1.0]),
        (1.0, [4.0, 2.0]),
        (2.0, [5.0, 0.0]),
        (2.0, [1.0, 1.0]),
        (3.0, [1.0, 1.0]),
        (4.0, [0.0, 1.0]),
    ];
    let owned = Keyframes::new(pairs).unwrap();
    same(Keyframes::from_list(pairs).unwrap(), owned.clone());
    same(Keyframes::from_list(&pairs).unwrap().smooth(), owned.clone().smooth());
    same(Keyframes::from_list(&pairs[..]).unwrap().smooth().closed(), owned.smooth().closed());

    static EASED: [(f32, [f32; 2], Ease); 3] = [
        (0.0, [0.0; 2], Ease::BackOut),
        (1.0, [8.0; 2], Ease::StepEnd),
        (3.0, [1.0; 2], Ease::Linear),
    ];
    same(Keyframes::from_list(&EASED).unwrap(), Keyframes::eased(EASED.clone()).unwrap());
}

#[test]
fn a_plain_list_allocates_nothing_and_turns_the_short_way() {
    let keys = [0.0, 350.0, 20.0].map(Angle::degrees);
    let counted = allocation_counter::measure(|| {
        let dial = Keyframes::from_list([(0.0, keys[0]), (1.0, keys[1]), (2.0, keys[2])]).unwrap();
        assert!((dial.yoyo().step(2.5).to_degrees() % 360.0 - 5.0).abs() < 1e-9);
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_bad_list_is_refused_at_its_index() {
    let lists: [&[(f64, f64)]; 4] = [
        &[],
        &[(f64::NEG_INFINITY, 0.0)],
        &[(1.0, 0.0), (0.5, 0.0)],
        &[(0.0, 0.0), (1.0, 1.0), (2.0, f64::NAN)],
    ];
    assert_eq!(
        lists.map(|list| Keyframes::from_list(list).unwrap_err().position()),
        [0, 0, 1, 2].map(Some)
    );
}
