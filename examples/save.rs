//! A game is saved in flight, loaded, and goes on bit for bit. It needs `--features serde`.

use portamento::prelude::*;

type Movers = Actions<String, AnyMotion<[f32; 2]>>;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Movers::new();
    game.insert(
        "camera".into(),
        Spring::new([0.0, 0.0], [40.0, 9.0], SpringParams::default()).into(),
    );
    game.insert("door".into(), Tween::new([0.0, 0.0], [0.0, 3.0], 2.0, Ease::BounceOut).into());
    game.step(0.1, |_, _, _| {});

    let file = serde_json::to_string(&game)?;
    let mut resumed: Movers = serde_json::from_str(&file)?;
    println!("{file}\n");

    game.step(0.1, |name, place, _| println!("played on: {name} at {place:?}"));
    resumed.step(0.1, |name, place, _| println!("resumed:   {name} at {place:?}"));
    assert_eq!(game, resumed);
    Ok(())
}
