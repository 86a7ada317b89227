//! What many motions have in common is in memory once.

use portamento::Drive;
use portamento::prelude::*;

fn long_curve(stops: u32) -> String {
    let stops = (0..stops).map(|stop| (f64::from(stop) / f64::from(stops - 1)).powi(2).to_string());
    format!("linear({})", Vec::from_iter(stops).join(", "))
}

fn bytes(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).bytes_total
}

#[test]
fn clones_of_a_path_or_of_a_list_of_stops_share_it() {
    let points = (0..100).map(|point| [f64::from(point), f64::from(point * point % 7)]);
    let path = Path::smooth(points).unwrap();
    let drive = Drive::new(path.clone(), Limits::new(3.0, 2.0).unwrap());
    let curve = Ease::from_css(&long_curve(100)).unwrap();
    let used = bytes(|| {
        let mut walker = Translation::new(0.0, path.length(), 2.0).along(path.clone());
        assert!(walker.step(1.0) != drive.clone().step(1.0));
        assert!(Tween::new(0.0, 1.0, 1.0, curve.clone()).step(0.5) < 0.26);
    });
    assert_eq!(used, 0);
}

#[cfg(feature = "serde")]
#[test]
fn a_track_that_is_asked_for_again_has_the_same_handle() {
    let text = r#"{"tracks": {"a": {"from": 0, "to": 1, "duration": 1}}}"#;
    let mut scene: portamento::Scene = serde_json::from_str(text).unwrap();
    let (narrow, wide) = (scene.track::<f32>("a").unwrap(), scene.track::<f64>("a").unwrap());
    let counted = allocation_counter::measure(|| {
        for _ in 0..100 {
            assert!(scene.track("a") == Ok(narrow) && scene.track("a") == Ok(wide));
        }
    });
    assert_eq!(counted.bytes_current, 0);
}

#[cfg(feature = "serde")]
#[test]
fn what_yaml_aliases_repeat_is_shared_or_refused() {
    let scene = |field: &str, text: &str| {
        let clip = |ease: &str| format!("    - {{from: 0, to: 1, duration: 1, {field}: {ease}}}\n");
        format!("tracks:\n  a:\n{}{}", clip(&format!("&long '{text}'")), clip("*long").repeat(1000))
    };
    let text = scene("ease", &long_curve(4000));
    let counted = allocation_counter::measure(|| {
        let mut scene: portamento::Scene = serde_yaml::from_str(&text).unwrap();
        let track = scene.track::<f32>("a").unwrap();
        let mut play = scene.play();
        play.step(999.5);
        assert!((play.get(track) - 0.25).abs() < 1e-6);
    });
    assert!(counted.bytes_max < 100 * text.len() as u64, "{counted:?} for {}", text.len());

    let text = format!(
        "tracks:\n  a:\n    switch:\n    - [0, &long {}]\n{}",
        "x".repeat(100_000),
        "    - [1, *long]\n".repeat(1000)
    );
    let refusal = serde_yaml::from_str::<portamento::Scene>(&text).unwrap_err().to_string();
    assert!(refusal.contains("64 MiB"), "{refusal:.200}");
}

#[cfg(feature = "serde")]
#[test]
fn degrees_by_another_crate_s_name_are_not_read_as_radians() {
    for to in ["Deg(90)", "Degrees(90.0)", "(90,)", "[90]"] {
        let text = format!("(from: 0, to: {to}, duration: 1)");
        let refusal = ron::from_str::<portamento::Clip<Angle>>(&text).unwrap_err().to_string();
        assert!(refusal.contains("90deg"), "{refusal}");
    }
}
