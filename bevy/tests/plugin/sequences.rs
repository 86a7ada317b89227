use super::*;

fn grow(size: f32, seconds: f64) -> Animation {
    SCALE.tween_to(Vec3::splat(size), seconds, Easing::Linear)
}

impl Game {
    /// The x of the translation and of the scale.
    pub fn pose(&self, entity: Entity) -> Vec3 {
        vec3(self.at(entity).x, self.get::<Transform>(entity).scale.x, 0.0)
    }

    fn control(&mut self, entity: Entity, control: impl FnOnce(&mut Animation)) {
        control(self.motions(entity).animation_mut(TRANSLATION).unwrap());
    }
}

#[test]
fn links_lose_no_time_and_tell_of_one_arrival() {
    for millis in [10, 100] {
        let mut game = Game::new();
        game.record::<Arrived>();
        game.record::<Arrived<u8>>();
        let card = game.spawn(x_to(10.0, 0.25).tag(1_u8).then(grow(2.0, 0.25)));
        let played =
            game.spawn(TRANSLATION.play(slide().time_scale(4.0)).then(grow(2.0, 0.25)).tag(2_u8));
        game.run(400 / millis, millis);
        [card, played].into_iter().for_each(|it| assert_near(game.pose(it), vec3(10.0, 1.6, 0.0)));
        game.run(400 / millis, millis);
        let arrivals = game.heard(|it: &Arrived| {
            (it.entity, it.field, it.is_of(TRANSLATION), it.is_of(UI_TRANSLATION))
        });
        assert_eq!(arrivals, [(500, (card, "translation", true, false))]);
        assert_eq!(
            game.heard(|it: &Arrived<u8>| it.tag),
            [(250_u128.next_multiple_of(millis.into()), 1), (500, 2)]
        );
    }
}

fn dance() -> Animation {
    let hop = TRANSLATION.play_each(|at| Tween::new(at, at + Vec3::X, 0.13, Easing::Linear));
    let pulse = SCALE.to(Vec3::splat(3.0), Transition::new(0.11, Easing::Linear)).yoyo();
    x_to(4.0, 0.21)
        .join(grow(2.0, 0.07).delay(0.05))
        .then(hop.then(pulse).repeat(3))
        .then(TRANSLATION.to(Vec3::ZERO, spring()))
}

#[test]
fn any_nesting_is_the_same_at_any_frame_rate_and_when_it_is_sought() {
    let mut games = [1, 50, 250].map(|millis| {
        let mut game = Game::new();
        (game.spawn(dance()), game, millis)
    });
    let mut scrubbed = Game::new();
    let puppet = scrubbed.spawn(dance());
    for quarter in 1..=8 {
        let poses = games.each_mut().map(|(dancer, game, millis)| {
            game.run(250 / *millis, *millis);
            game.pose(*dancer)
        });
        for time in [2.0 - 0.2 * f64::from(quarter), 0.25 * f64::from(quarter)] {
            scrubbed.control(puppet, |it| assert!(it.seek(time)));
            scrubbed.run(1, 0);
        }
        [poses[1], poses[2], scrubbed.pose(puppet)]
            .into_iter()
            .for_each(|pose| assert_near(pose, poses[0]));
        if quarter == 2 {
            assert_near(poses[0], vec3(5.0, 2.0 + 6.0 / 11.0, 0.0));
        }
    }
}

#[test]
fn it_tells_its_progress_turns_round_and_finishes_without_its_type_being_named() {
    let ways: [fn() -> Animation; 3] = [
        || x_to(10.0, 1.0),
        || TRANSLATION.to(Vec3::X * 10.0, Transition::new(1.0, Easing::Linear)),
        || x_to(2.0, 0.2).then(x_to(10.0, 0.8)),
    ];
    for way in ways {
        let mut game = Game::new();
        game.record::<Arrived>();
        let door = game.spawn(way());
        game.run(2, 250);
        game.control(door, |it| {
            assert!((it.progress().unwrap() - 0.5).abs() < 1e-9 && it.reverse())
        });
        game.run(4, 100);
        assert_near(game.at(door), Vec3::X);
        game.run(3, 100);
        assert_eq!(game.at(door), Vec3::ZERO);
        game.control(door, |it| assert!(it.arrived() && it.reverse()));
        game.run(1, 100);
        assert_near(game.at(door), Vec3::X);
        game.control(door, |it| it.set_paused(true));
        game.control(door, Animation::finish);
        game.run(1, 100);
        assert_eq!(
            (game.at(door).x, game.heard(|_: &Arrived| ())),
            (10.0, vec![(1000, ()), (1400, ())])
        );
    }
    let mut plain = TRANSLATION.play(slide());
    assert!(plain.progress().is_none() && !plain.seek(0.5) && !plain.reverse());
}

#[test]
fn loops_go_on_end_when_finished_and_cannot_hang() {
    let mut game = Game::new();
    let pulse = game.spawn(x_to(10.0, 0.3).yoyo().forever());
    let hollow = game.spawn(x_to(1.0, 0.0).forever().then(x_to(2.0, 0.0)));
    let once = game.spawn(TRANSLATION.play(slide()).repeat(3).then(x_to(0.0, 0.0).repeat(0)));
    game.run(243, 250);
    assert_near(game.at(pulse), Vec3::X * 5.0);
    game.control(pulse, Animation::finish);
    game.run(1, 0);
    assert_eq!(
        [pulse, hollow, once].map(|it| (game.at(it).x, game.motions(it).arrived())),
        [(0.0, true), (2.0, true), (10.0, true)]
    );
}

#[test]
fn a_stagger_deals_to_other_entities_and_passes_over_one_that_is_gone() {
    let mut game = Game::new();
    game.record::<Arrived>();
    let cards = [(); 3].map(|()| game.world().spawn(Transform::IDENTITY).id());
    let deal = cards.map(|card| TRANSLATION.of(card).tween_to(Vec3::X * 10.0, 0.5, Easing::Linear));
    let dealer =
        game.world().spawn_empty().animate(Animation::stagger(deal, 0.2).despawn_on_arrival()).id();
    game.run(1, 250);
    assert_near(cards.map(|card| game.at(card).x).into(), vec3(5.0, 1.0, 0.0));
    game.world().despawn(cards[1]);
    game.run(9, 100);
    assert_eq!(
        (game.at(cards[2]).x, game.heard(|it: &Arrived| it.entity)),
        (10.0, vec![(950, dealer)])
    );
    assert!(game.world().get_entity(dealer).is_err());
}

#[test]
fn a_later_link_starts_from_what_it_finds_and_a_new_animation_replaces_the_whole() {
    let mut game = Game::new();
    let ship = game.spawn(grow(2.0, 0.5).then(x_to(10.0, 1.0)).then(grow(9.0, 0.1)));
    let wheel = game.spawn(ANGLE.tween_to(7.0, 0.25, Easing::Linear).then(ANGLE.tween_to(
        8.0,
        1.0,
        Easing::Linear,
    )));
    game.run(1, 250);
    game.world().get_mut::<Transform>(ship).unwrap().translation.x = 20.0;
    game.run(2, 250);
    assert_eq!(
        (game.at(ship).x, game.get::<Transform>(wheel).rotation),
        (17.5, Quat::from_rotation_z(7.5))
    );
    game.animate(ship, x_to(0.0, 0.1));
    game.run(9, 250);
    assert_eq!((game.pose(ship), game.motions(ship).iter().count()), (vec3(0.0, 2.0, 0.0), 1));
}

#[test]
fn the_same_target_with_a_despawn_despawns_and_that_can_be_called_off() {
    let close = || SCALE.to(Vec3::ZERO, Transition::new(0.2, Easing::Linear));
    let mut game = Game::new();
    let [plain, queued] = [(); 2].map(|()| game.spawn(close()));
    game.run(2, 250);
    game.animate(plain, close().despawn_on_arrival());
    game.animate(queued, close().despawn_on_arrival().queued());
    let reopened = game.spawn(close().despawn_on_arrival());
    game.run(1, 100);
    assert!(game.motions(reopened).set_target(SCALE, Vec3::ONE));
    game.motions(reopened).animation_mut(SCALE).unwrap().set_despawn_on_arrival(false);
    game.run(4, 250);
    assert_eq!(
        [plain, queued, reopened].map(|it| game.world().get_entity(it).is_ok()),
        [false, false, true]
    );
}

#[test]
fn an_arrival_is_a_message_too() {
    let mut game = Game::new();
    game.0.add_message::<Arrived<u8>>();
    game.spawn(x_to(1.0, 0.1));
    game.spawn(grow(2.0, 0.1).tag(7_u8).delay(0.1));
    game.run(1, 250);
    let plain =
        Vec::from_iter(game.world().resource_mut::<Messages<Arrived>>().drain().map(|it| it.field));
    let tagged = Vec::from_iter(
        game.world().resource_mut::<Messages<Arrived<u8>>>().drain().map(|it| (it.field, it.tag)),
    );
    assert_eq!((plain, tagged), (vec!["translation"], vec![("scale", 7)]));
}

#[test]
fn finishing_on_the_way_back_ends_on_the_start() {
    let out = || x_to(80.0, 1.0).then(x_to(50.0, 1.0)).then(x_to(20.0, 1.0).delay(0.5));
    for quarters in [0, 2, 6, 10, 13, 18, 26] {
        let mut game = Game::new();
        let all = [out(), out().yoyo(), out().yoyo().forever(), out().yoyo().repeat(2)]
            .map(|it| game.spawn(it));
        game.run(quarters, 250);
        game.control(all[0], |it| assert!(it.reverse()));
        all.into_iter().for_each(|it| game.control(it, Animation::finish));
        game.run(1, 0);
        assert_eq!(all.map(|it| game.at(it).x), [0.0; 4], "after {quarters} quarters");
    }
}

#[test]
fn a_follower_at_the_end_follows_on_and_one_before_it_does_not() {
    let mut game = Game::new();
    game.record::<Arrived>();
    let leader = game.world().spawn(Transform::from_xyz(100.0, 0.0, 0.0)).id();
    let follow = || TRANSLATION.follow(leader, spring());
    let all = [
        follow(),
        follow().delay(0.2),
        follow().join(grow(2.0, 0.3)),
        x_to(50.0, 0.2).then(grow(2.0, 0.1).join(follow().delay(0.1))),
        follow().join(grow(2.0, 0.1)).then(grow(1.0, 0.1)),
    ]
    .map(|it| game.spawn(it));
    game.run(50, 100);
    assert!(all.iter().all(|&it| game.motions(it).arrived()));
    game.world().get_mut::<Transform>(leader).unwrap().translation.x = 300.0;
    game.run(50, 100);
    assert_eq!(all.map(|it| game.at(it).x), [300.0, 300.0, 300.0, 300.0, 100.0]);
    game.world().despawn(leader);
    game.run(3, 100);
    let heard = game.heard(|it: &Arrived| it.entity);
    assert_eq!(all.map(|entity| heard.iter().filter(|it| it.1 == entity).count()), [2, 2, 2, 2, 1]);
}

#[test]
fn a_group_that_is_given_on_every_frame_arrives_once() {
    let mut game = Game::new();
    game.record::<Arrived>();
    game.record::<Arrived<u8>>();
    let quick = || Transition::new(0.2, Easing::Linear);
    let hover = move |size| {
        TRANSLATION.to(Vec3::X, quick()).tag(1_u8).join(SCALE.to(Vec3::splat(size), quick()))
    };
    let card = game.spawn(hover(2.0));
    for size in [2.0, 3.0] {
        for _ in 0..20 {
            game.run_doing(50, move |world| _ = world.entity_mut(card).animate(hover(size)));
        }
    }
    assert_eq!(game.heard(|_: &Arrived| ()), [(200, ()), (1250, ())]);
    assert_eq!(game.heard(|_: &Arrived<u8>| ()), [(200, ())]);
}

#[test]
fn turning_round_calls_a_despawn_off_and_a_holder_outlives_what_it_moves() {
    let mut game = Game::new();
    let [panel, card] = [(); 2].map(|()| game.spawn(x_to(9.0, 1.0).despawn_on_arrival()));
    let mover =
        game.spawn(SCALE.of(card).tween_to(Vec3::ZERO, 9.0, Easing::Linear).despawn_on_arrival());
    game.run(1, 250);
    game.control(panel, |it| assert!(it.reverse()));
    game.run(6, 250);
    assert_eq!(
        [panel, card, mover].map(|it| game.world().get_entity(it).is_ok()),
        [true, false, true]
    );
}

#[test]
fn a_despawn_takes_the_entity_that_is_moved() {
    fn shrink(card: Entity) -> Animation {
        SCALE.of(card).tween_to(Vec3::ZERO, 0.3, Easing::Linear)
    }
    // Which of the holder and two cards are left.
    type Row = (fn(Entity, Entity) -> Animation, [bool; 3]);
    let rows: [Row; 7] = [
        (|a, _| shrink(a).despawn_on_arrival(), [true, false, true]),
        (|a, _| shrink(a).despawn_on_arrival().yoyo().repeat(2).delay(0.1), [true, false, true]),
        (
            |a, _| shrink(a).join(ANGLE.of(a).to(1.0, spring())).despawn_on_arrival(),
            [true, false, true],
        ),
        (
            |a, b| Animation::stagger([a, b].map(|it| shrink(it).despawn_on_arrival()), 0.1),
            [true, false, false],
        ),
        (|a, b| shrink(a).then(shrink(b)).despawn_on_arrival(), [false, true, true]),
        (
            |a, b| Animation::stagger([a, b].map(shrink), 0.1).despawn_on_arrival(),
            [false, true, true],
        ),
        (|a, _| Animation::stagger([shrink(a)], 0.1).despawn_on_arrival(), [false, true, true]),
    ];
    for (row, (animation, left)) in rows.into_iter().enumerate() {
        let mut game = Game::new();
        let [a, b] = [(); 2].map(|()| game.world().spawn(Transform::IDENTITY).id());
        let holder = game.spawn(animation(a, b));
        game.run(20, 250);
        assert_eq!([holder, a, b].map(|it| game.world().get_entity(it).is_ok()), left, "row {row}");
    }
}

#[test]
fn a_new_target_is_where_a_sequence_leaves_its_field() {
    fn grow() -> Animation {
        SCALE.tween_to(Vec3::splat(3.0), 0.5, Easing::Linear)
    }
    // Each with the scale that it ends on.
    let rows: [(fn() -> Animation, f32); 8] = [
        (|| x_to(4.0, 0.5).delay(0.5), 1.0),
        (|| x_to(4.0, 0.5).then(grow()), 3.0),
        (|| grow().then(TRANSLATION.to(Vec3::X * 4.0, spring())), 3.0),
        (|| x_to(4.0, 0.5).then(x_to(-2.0, 0.5)).join(grow()), 3.0),
        (|| x_to(4.0, 0.5).yoyo().forever(), 1.0),
        (|| x_to(4.0, 0.5).then(grow()).yoyo().repeat(2), 1.0),
        (|| TRANSLATION.play(slide()).then(grow()), 3.0),
        (|| grow().then(TRANSLATION.play_from(|at| Tween::cosine(at, Vec3::X, 0.5))), 3.0),
    ];
    for (row, (animation, scale)) in rows.into_iter().enumerate() {
        for frames in [0, 1, 6, 12, 18, 28, 90] {
            let mut game = Game::new();
            game.record::<Arrived<u8>>();
            let card = game.spawn(animation().tag(1_u8));
            game.run(frames, 50);
            let had_arrived = game.motions(card).arrived();
            for frame in 0..90 {
                let before = game.at(card).x;
                let mut motions = game.world().get_mut::<Motions>(card).unwrap();
                assert!(frame > 2 || motions.set_target(TRANSLATION, Vec3::X * 7.0));
                game.run(1, 50);
                assert!((game.at(card).x - before).abs() < 2.0, "row {row} jumps after {frames}");
            }
            let end = (
                game.at(card).x,
                game.get::<Transform>(card).scale.x,
                game.motions(card).arrived(),
            );
            assert_eq!(end, (7.0, scale, true), "row {row} after {frames}");
            let arrivals = game.heard(|_: &Arrived<u8>| ()).len();
            assert_eq!(arrivals, 1 + usize::from(had_arrived), "row {row} after {frames}");
        }
    }
}

#[test]
fn a_skip_leaves_what_watching_would_and_loops_go_on() {
    fn grow() -> Tween<Vec3> {
        Tween::new(Vec3::ONE, Vec3::splat(8.0), 0.7, Easing::Linear)
    }
    fn pulse() -> Animation {
        SCALE.tween_to(Vec3::splat(8.0), 0.7, Easing::Linear).yoyo().forever()
    }
    fn walk() -> Animation {
        x_to(4.0, 0.5).then(x_to(10.0, 1.0).delay(0.5))
    }
    let ways: [(fn() -> Animation, u64); 9] = [
        (|| walk().join(pulse()), 2000),
        (|| pulse().join(walk()).delay(1.0), 3000),
        (|| walk().then(pulse()), 2000),
        (|| walk().yoyo().repeat(2).join(pulse().delay(0.25)), 8000),
        (|| walk().join(pulse()).forever(), 2000),
        (|| TRANSLATION.play(slide()).join(SCALE.play(grow().forever())), 1000),
        (
            || {
                SCALE
                    .play(grow().repeat(5).then(grow().forever()))
                    .join(walk())
                    .join(ANGLE.play(Tween::cosine(0.0, 1.0, 0.3).forever()))
            },
            3500,
        ),
        (|| TRANSLATION.play(grow().repeat(5).then(grow().yoyo().forever())), 3500),
        (
            || {
                let mut slow = walk();
                slow.set_speed(0.5);
                pulse().join(slow)
            },
            4000,
        ),
    ];
    for (index, (way, millis)) in ways.into_iter().enumerate() {
        let [mut skipped, mut watched] = [Game::new(), Game::new()];
        let [hero, twin] = [&mut skipped, &mut watched].map(|game| game.spawn(way()));
        skipped.run(1, 250);
        skipped.control(hero, |it| {
            assert!(!it.only_loops_remain(), "way {index}");
            it.skip();
        });
        skipped.run(1, 0);
        watched.run(millis / 250, 250);
        for _ in 0..3 {
            let (got, due) = (skipped.get::<Transform>(hero), watched.get::<Transform>(twin));
            assert_near(got.translation, due.translation);
            assert_near(got.scale, due.scale);
            assert_near(got.rotation.xyz(), due.rotation.xyz());
            for (game, entity) in [(&mut skipped, hero), (&mut watched, twin)] {
                game.control(entity, |it| {
                    assert!(it.only_loops_remain() && !it.arrived(), "way {index}")
                });
                game.run(1, 200);
            }
        }
    }
}

#[test]
fn a_skip_with_no_loop_arrives_and_one_of_loops_alone_changes_nothing() {
    let mut game = Game::new();
    game.record::<Arrived>();
    let both =
        [x_to(4.0, 1.0).then(x_to(10.0, 1.0)), x_to(10.0, 1.0).forever()].map(|it| game.spawn(it));
    game.run(1, 250);
    both.into_iter().for_each(|it| game.control(it, Animation::skip));
    game.run(1, 0);
    assert_eq!(both.map(|it| game.at(it).x), [10.0, 2.5]);
    assert_eq!(game.heard(|it: &Arrived| it.entity), [(250, both[0])]);
}
