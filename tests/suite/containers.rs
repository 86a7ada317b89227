//! Saves in each format that the manual names, bare and inside what serde reads through a buffer.
//!
//! The saved type is hidden, so that each is compiled once, and not once for each format and container.

use std::any::Any;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Mutex;

use portamento::prelude::*;
use portamento::{Animated, Delay, Playhead, Transition};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_yaml::with::singleton_map_recursive;

use crate::saving::Saved;

trait Hidden: erased_serde::Serialize + Any {}
impl<T: Saved> Hidden for T {}
erased_serde::serialize_trait_object!(Hidden);

type Load = fn(&mut dyn erased_serde::Deserializer) -> erased_serde::Result<Box<dyn Hidden>>;

thread_local! {
    /// Loads the type that this thread is testing.
    static LOAD: Cell<Option<Load>> = const { Cell::new(None) };
}

impl<'de> Deserialize<'de> for Box<dyn Hidden> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut hidden = <dyn erased_serde::Deserializer>::erase(deserializer);
        LOAD.get().unwrap()(&mut hidden).map_err(D::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Format {
    Json,
    Ron,
    Postcard,
    PrettyRon,
    Toml,
    Yaml,
    Cbor,
    MessagePack,
    NamedMessagePack,
}

use Format::*;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

impl Format {
    fn save(self, it: &dyn erased_serde::Serialize) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Json => bytes = serde_json::to_vec(it)?,
            Ron => bytes = ron::to_string(it)?.into(),
            Postcard => bytes = postcard::to_allocvec(it).map_err(|error| error.to_string())?,
            PrettyRon => bytes = ron::ser::to_string_pretty(it, Default::default())?.into(),
            Toml => bytes = toml::to_string(it)?.into(),
            Yaml => singleton_map_recursive::serialize(
                &it,
                &mut serde_yaml::Serializer::new(&mut bytes),
            )?,
            Cbor => ciborium::into_writer(it, &mut bytes)?,
            MessagePack => bytes = rmp_serde::to_vec(it)?,
            NamedMessagePack => bytes = rmp_serde::to_vec_named(it)?,
        }
        Ok(bytes)
    }

    fn load<T: DeserializeOwned>(self, bytes: &[u8]) -> Outcome<T> {
        Ok(match self {
            Json => serde_json::from_slice(bytes)?,
            Ron | PrettyRon => ron::de::from_bytes(bytes)?,
            Postcard => postcard::from_bytes(bytes).map_err(|error| error.to_string())?,
            Toml => toml::from_slice(bytes)?,
            Yaml => {
                singleton_map_recursive::deserialize(serde_yaml::Deserializer::from_slice(bytes))?
            }
            Cbor => ciborium::from_reader(bytes)?,
            MessagePack | NamedMessagePack => rmp_serde::from_slice(bytes)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Field<T> {
    it: T,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type")]
enum Tagged<T> {
    Field { it: T },
    Whole(T),
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", content = "content")]
enum Adjacent<T> {
    Whole(T),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Other(u8),
    Field(Field<T>),
}

#[derive(Serialize, Deserialize)]
struct Flat<T> {
    id: u8,
    #[serde(flatten)]
    inner: T,
}

type Loaded = Box<dyn Hidden>;

/// Takes `it` through each format and container. With `has_fields` it is also merged into the container's own map.
fn survives_everywhere(it: &dyn Hidden, has_fields: bool) {
    let expected = serde_json::to_value(it).unwrap();
    let mut faults = Vec::new();
    // With no help, YAML refuses to write one enum directly in another. What it does write must load.
    if let Ok(text) = serde_yaml::to_string(it) {
        let loaded: Loaded = serde_yaml::from_str(&text).expect(&text);
        assert_eq!(serde_json::to_value(&loaded).unwrap(), expected);
    }
    for format in [Json, Ron, PrettyRon, Toml, Yaml, Cbor, MessagePack, NamedMessagePack] {
        macro_rules! check {
            ($name:literal: $saved:expr => $loaded:pat, $type:ty, $inner:ident) => {
                let outcome =
                    format.save(&$saved).and_then(|bytes| match format.load::<$type>(&bytes)? {
                        $loaded => Ok(serde_json::to_value(&$inner)?),
                        #[allow(unreachable_patterns, reason = "some containers have one form")]
                        _ => Err("another variant".into()),
                    });
                match outcome {
                    Ok(again) if again == expected => {}
                    Ok(again) => faults.push(format!("{format:?} {}: {again}", $name)),
                    Err(error) => faults.push(format!("{format:?} {}: {error}", $name)),
                }
            };
        }
        check!("bare": Field { it } => Field { it }, Field<Loaded>, it);
        check!("tag": Tagged::Field { it } => Tagged::Field { it }, Tagged<Loaded>, it);
        check!("tag and content": Adjacent::Whole(it) => Adjacent::Whole(it), Adjacent<Loaded>, it);
        check!("untagged": Untagged::Field(Field { it }) => Untagged::Field(Field { it }), Untagged<Loaded>, it);
        check!("flatten": Flat { id: 7, inner: Field { it } } => Flat { inner: Field { it }, .. }, Flat<Field<Loaded>>, it);
        if has_fields {
            check!("tag, merged": Tagged::Whole(it) => Tagged::Whole(it), Tagged<Loaded>, it);
            check!("flatten, merged": Flat { id: 7, inner: it } => Flat { inner, .. }, Flat<Loaded>, inner);
        }
    }
    assert!(faults.is_empty(), "{expected}\n{}", faults.join("\n"));
}

fn hidden_copies(original: &dyn Hidden, load: Load) -> [Box<dyn Any>; 3] {
    static SHAPES: Mutex<BTreeSet<Vec<u8>>> = Mutex::new(BTreeSet::new());
    LOAD.set(Some(load));
    let saves = [Json, Ron, Postcard].map(|format| (format, format.save(original).unwrap()));
    let mut shape = saves[0].1.clone();
    shape.retain(|byte| !b"0123456789.-e\"".contains(byte));
    if SHAPES.lock().unwrap().insert(shape) {
        survives_everywhere(original, saves[0].1.starts_with(b"{"));
    }
    saves.map(|(format, bytes)| format.load::<Loaded>(&bytes).unwrap() as Box<dyn Any>)
}

/// See [`crate::saving::reloaded`].
pub fn copies<T: Saved>(original: &T) -> [T; 3] {
    hidden_copies(original, |from| Ok(Box::new(erased_serde::deserialize::<T>(from)?)))
        .map(|copy| *copy.downcast().unwrap())
}

/// The laws take every motion through [`copies`].
#[test]
fn what_is_no_motion_is_saved_in_every_format_and_container() {
    fn check<T: Saved + PartialEq + std::fmt::Debug>(it: T) {
        assert!(copies(&it).iter().all(|copy| *copy == it), "{it:?}");
    }
    check(Angle::degrees(30.0));
    check(Angle::degrees(30.0).increasing(2));
    check("in-out(linear(0, 0.3 80%, 1))".parse::<Ease>().unwrap());
    check(Seconds::from(1.0 / 3.0));
    check(Seconds::INFINITY);
    check(SpringParams::default());
    check(SpringParams::physical(1.0, 380.0, 0.8).unwrap());
    check(Transition::new(0.3, Ease::BackOut).with_delay(0.1));
    check(Path::rounded([[0.0, 0.0], [4.0, 0.0], [4.0, 3.0]], 1.0).unwrap());
    let limits = Limits::new(2.0, 1.0).unwrap();
    for limits in [limits, limits.with_jerk(3.0).unwrap()] {
        check(limits);
        check(limits.with_braking(0.5).unwrap());
    }
    let mut cues = Cues::looping(0.5, [(0.125, 1_u8), (0.5, 2)]).unwrap();
    assert_eq!(cues.step(0.7).count(), 3);
    check(cues);
    let mut actions = Actions::<String, Tween<f32>>::new();
    actions.insert("door".into(), Tween::cosine(0.0, 1.0, 2.0));
    actions.step(1.0 / 3.0, |_, _, _| {});
    check(actions);
    let mut head = Playhead::new(2.0);
    head.step(1.0 / 3.0);
    check(head);
    let mut hover = Animated::new(0.0_f32, Transition::new(0.3, Ease::BackOut).with_delay(0.1));
    hover.set_target(1.0);
    hover.step(0.2);
    check(hover);
    let door = || Tween::cosine([0.0_f32], [1.0], 2.0);
    let mut others = (
        door().join(door().delay(0.1)),
        Group::stagger([door(), door()], 0.1).unwrap(),
        door().relative(),
    );
    _ = (others.0.step(0.2), others.1.step(0.2), others.2.step(0.2));
    check(others.0);
    check(others.1);
    check(others.2);
}

#[test]
fn a_delayed_tween_that_the_last_release_wrote_in_a_tagged_enum_opens() {
    let text = include_str!("../golden/v2-tagged.ron");
    let Ok(Tagged::<Delay<Tween<f64>>>::Field { mut it }) =
        ron::from_str(text).map_err(|error| panic!("{error}"))
    else {
        panic!("another variant");
    };
    assert_eq!([it.value(), it.step(0.5)], [2.5, 7.5]);
}
