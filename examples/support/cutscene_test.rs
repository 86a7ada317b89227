use portamento::Scene;
use portamento::prelude::*;

#[test]
fn the_file_gives_the_same_bits_as_the_code() -> Result<(), portamento::Error> {
    let (mut code, (position, heading, sky, alpha, letters, lantern)) = super::scene()?;
    let mut scene: Scene = ron::from_str(include_str!("../cutscene.ron")).unwrap();
    let read: super::Tracks = (
        scene.track("position")?,
        scene.track("heading")?,
        scene.track("sky")?,
        scene.track("alpha")?,
        scene.track("letters")?,
        scene.switch("lantern")?,
    );
    let mut file = scene.play();
    while !code.arrived() {
        code.step(1.0_f32 / 60.0);
        file.step(1.0_f32 / 60.0);
        assert_eq!(
            (
                file.get(read.0),
                file.get(read.1),
                file.get(read.2),
                file.get(read.3),
                file.get(read.4),
                file.get(read.5)
            ),
            (
                code.get(position),
                code.get(heading),
                code.get(sky),
                code.get(alpha),
                code.get(letters),
                code.get(lantern)
            ),
        );
        assert!(file.passed().eq(code.passed()) && file.arrived() == code.arrived());
    }
    Ok(())
}
