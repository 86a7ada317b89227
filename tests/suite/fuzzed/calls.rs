//! Reads bytes as a motion and a sequence of calls on it, and checks what must always hold.

use portamento::prelude::*;

struct Script<'a>(std::slice::Iter<'a, u8>);

impl Script<'_> {
    fn byte(&mut self) -> u8 {
        self.0.next().copied().unwrap_or(1)
    }

    /// Everyday numbers, the awkward ones, and any at all.
    fn number(&mut self) -> f64 {
        const AWKWARD: [f64; 16] = [
            0.0,
            -0.0,
            5e-324,
            1e-300,
            1e-30,
            1e-12,
            1e-4,
            1e9,
            1e30,
            1e300,
            -1e300,
            f64::MAX,
            f64::MIN,
            f64::INFINITY,
            f64::NEG_INFINITY,
            f64::NAN,
        ];
        match self.byte() {
            byte @ 0..160 => f64::from(byte) / 16.0 - 2.0,
            byte @ 160..240 => AWKWARD[usize::from(byte % 16)],
            _ => f64::from_be_bytes([self.byte(), self.byte(), self.byte(), 0, 0, 0, 0, 1]),
        }
    }

    fn point(&mut self) -> [f64; 3] {
        [self.number(), self.number(), self.number()]
    }

    fn params(&mut self) -> Option<SpringParams> {
        SpringParams::physical(1.0, self.number(), self.number()).ok()
    }

    fn limits(&mut self) -> Option<Limits> {
        let limits = Limits::new(self.number(), self.number()).ok()?;
        Some(limits.with_jerk(self.number()).unwrap_or(limits))
    }

    fn motion<T: Animatable>(
        &mut self,
        from: T,
        to: T,
        velocity: T::Velocity,
    ) -> Option<AnyMotion<T>> {
        let eases = [Ease::Cosine, Ease::CircOut, Ease::ElasticIn, Ease::StepStart, Ease::CssEase];
        let (kind, x) = (self.byte(), self.number());
        Some(match kind % 7 {
            0 if kind >= 196 => {
                Tween::try_pan_at_speed(from, to, x, self.number(), self.number()).ok()?.into()
            }
            0 => Tween::try_new(from, to, x, eases[usize::from(kind / 7 % 5)].clone()).ok()?.into(),
            1 => Translation::try_new(from, to, x).ok()?.into(),
            2 => LogFollower::try_new(from, to, x).ok()?.into(),
            3 => Smooth::try_new(from, to, x).ok()?.into(),
            4 => Spring::try_new(from, to, self.params()?).ok()?.into(),
            5 => Fling::try_new(from, velocity, x).ok()?.into(),
            _ => Glide::try_new(from, to, self.limits()?).ok()?.into(),
        })
    }

    /// A call that only this kind of motion has.
    fn own_call<T: Animatable>(
        &mut self,
        motion: &mut AnyMotion<T>,
        value: T,
        velocity: T::Velocity,
    ) {
        let x = self.number();
        match (motion, self.byte() % 4) {
            (AnyMotion::Translation(m), _) => _ = m.set_speed(x),
            (AnyMotion::LogFollower(m), 0) => _ = m.set_tolerance(x),
            (AnyMotion::LogFollower(m), 1) => _ = m.set_energy(x),
            (AnyMotion::LogFollower(m), _) => _ = m.track(value, x),
            (AnyMotion::Smooth(m), 0) => _ = m.set_tolerance(x),
            (AnyMotion::Smooth(m), 1) => _ = m.set_rate(x),
            (AnyMotion::Smooth(m), _) => _ = m.track(value, x),
            (AnyMotion::Spring(m), 0) => _ = m.set_tolerance(x),
            (AnyMotion::Spring(m), 1) => _ = (m.impulse(velocity), m.to_ease()),
            (AnyMotion::Spring(m), 2) => m.set_params(self.params().unwrap_or_default()),
            (AnyMotion::Spring(m), _) => _ = m.track(value, x),
            (AnyMotion::Fling(m), 0) => _ = m.set_tolerance(x),
            (AnyMotion::Fling(m), 1) => _ = m.snap_to_pages(value, x),
            (AnyMotion::Fling(m), _) => _ = m.set_velocity(velocity),
            (AnyMotion::Glide(m), 0) => m.set_limits(self.limits().unwrap_or(m.limits())),
            (AnyMotion::Glide(m), _) => _ = m.set_velocity(velocity),
            _ => {}
        }
    }

    fn play<T: Animatable + PartialEq + std::fmt::Debug>(
        &mut self,
        value: fn([f64; 3]) -> T,
        velocity: fn([f64; 3]) -> T::Velocity,
        bound: fn(&mut Fling<T>, T, T),
    ) -> Option<()> {
        let (from, to, speed) = (value(self.point()), value(self.point()), velocity(self.point()));
        let mut motion = self.motion(from, to, speed)?;
        while self.0.len() > 0 {
            match (self.byte() % 8, &mut motion) {
                (0, _) => _ = motion.set_target(value(self.point())),
                (1, _) if self.byte().is_multiple_of(2) => _ = motion.shift_to(value(self.point())),
                (1, _) => _ = motion.set_value(value(self.point())),
                (2, _) => motion.seek(self.number()),
                (3, AnyMotion::Fling(fling)) => {
                    bound(fling, value(self.point()), value(self.point()))
                }
                (3 | 4, _) => {
                    let (value, velocity) = (value(self.point()), velocity(self.point()));
                    self.own_call(&mut motion, value, velocity);
                }
                (5, AnyMotion::Glide(glide)) => match self.byte() % 6 {
                    0 | 4 => _ = glide.track(value(self.point()), self.number()),
                    5 => {
                        _ = glide.track_with(
                            value(self.point()),
                            velocity(self.point()),
                            self.number(),
                        )
                    }
                    1 => _ = glide.arrive_in(self.number()),
                    2 => _ = glide.least_time(),
                    _ => assert!(Smooth::try_new(glide.stopping_point(), to, 1.0).is_ok()),
                },
                _ => step(&mut motion, self.number()),
            }
            assert!(Fling::try_new(motion.value(), motion.velocity(), 1.0).is_ok(), "{motion:?}");
            assert!(!motion.arrived() || motion.value() == motion.target(), "{motion:?}");
        }
        let plays = u32::from(self.byte());
        let endless = motion.duration() == Seconds::INFINITY;
        let back = if endless { motion.clone().reversible() } else { motion.clone().reversed() };
        let mut nested = motion.clone().hold(0.5).yoyo().then(back).repeat(plays);
        for dt in [0.25, 1e9, f64::MAX] {
            step(&mut nested, dt);
        }
        let ends = motion.duration().get() < 1e300;
        motion.step(Seconds::INFINITY);
        assert!(motion.arrived() || !ends, "{motion:?}");
        Some(())
    }
}

/// Steps, and checks that the time handed back and the value are sound.
pub fn step<T: Animatable>(motion: &mut impl Motion<Value = T>, dt: f64) {
    let unused = motion.advance(dt.into());
    assert!(unused <= dt.into() && (unused == Seconds::ZERO || motion.arrived()));
    assert!(Tween::try_new(motion.value(), motion.value(), 1.0, Ease::Linear).is_ok());
}

pub fn run(bytes: &[u8]) {
    let mut script = Script(bytes.iter());
    fn bound<T: Animatable>(_: &mut Fling<T>, _: T, _: T) {}
    match script.byte() % 5 {
        0 => script.play(
            |p| p[0],
            |p| p[0],
            |f, a, b| _ = f.set_bounds(a, b, SpringParams::default()),
        ),
        1 => script.play(|p| p, |p| p, bound),
        2 => script.play(|p| [p[0] as f32, p[1] as f32], |p| [p[0] as f32, p[1] as f32], bound),
        3 => script.play(
            |p| p[0] as i64,
            |p| p[0],
            |f, a, b| _ = f.set_bounds(a, b, SpringParams::default()),
        ),
        _ => script.play(|p| Angle::radians(p[0]).increasing(p[1] as u32), |p| p[0], bound),
    };
}
