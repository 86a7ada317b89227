//! Any text as a clip or a scene: an error, or something that plays, and saves if it is a clip.

use portamento::prelude::*;
use portamento::{Clip, Scene};

const STEPS: [f64; 5] = [0.0, 1.0 / 60.0, 0.7, 1e9, f64::INFINITY];

fn clip<T: Animatable + PartialEq + std::fmt::Debug + Send + Sync + 'static>(text: &str) {
    let Some(mut clip) = serde_json::from_str::<Clip<T>>(text).ok().or(ron::from_str(text).ok())
    else {
        return;
    };
    for dt in STEPS {
        assert_fit(clip.step(dt));
        let loaded: Clip<T> = postcard::from_bytes(&postcard::to_allocvec(&clip).unwrap()).unwrap();
        assert_eq!((loaded.value(), loaded.idle()), (clip.value(), clip.idle()));
    }
}

fn assert_fit<T: Animatable>(value: T) {
    assert!(Translation::try_new(value, value, 1.0).is_ok());
}

pub fn check(text: &str) {
    clip::<f32>(text);
    clip::<(u8, Angle)>(text);
    let Some(mut scene) = serde_json::from_str::<Scene>(text).ok().or(ron::from_str(text).ok())
    else {
        return;
    };
    let names = Vec::from_iter(scene.track_names().map(String::from));
    let numbers = Vec::from_iter(names.iter().filter_map(|name| scene.track::<f64>(name).ok()));
    let points = Vec::from_iter(names.iter().filter_map(|name| scene.track::<[f32; 3]>(name).ok()));
    let mut play = scene.play();
    for speed in [1.0, -2.0] {
        play.set_speed(speed);
        for dt in STEPS {
            play.step(dt);
            numbers.iter().for_each(|&track| assert_fit(play.get(track)));
            points.iter().for_each(|&track| assert_fit(play.get(track)));
            assert!(play.passed().count() <= play.cues().len());
            play.reload(scene.clone()).unwrap();
        }
    }
}
