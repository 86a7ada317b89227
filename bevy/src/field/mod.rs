pub mod fields;
pub(crate) mod pen;
mod play;

use std::any::{Any, TypeId, type_name};
use std::fmt;

use bevy_asset::{AsAssetId, Asset, AssetId, Assets, UntypedAssetId};
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_ecs::world::EntityMutExcept;
use bevy_transform::components::Transform;

use crate::motions::Motions;
use crate::opacity::Opacity;

/// A value of type `T` in a component, resource or asset of type `O`, for a motion to drive.
///
/// [`fields`] has the common ones, and [`field!`](crate::field!) makes any other. Two fields are the
/// same if their types `O`, their names and their owners are. One whose name goes on from another's with a dot
/// is a part of it: an animation of the part wins, until it has arrived and the whole gets a new one.
pub struct Field<O: 'static, T> {
    pub(crate) name: &'static str,
    pub(crate) get: fn(&O) -> T,
    pub(crate) set: fn(&mut O, T),
    pub(crate) owner: Owner,
    access: &'static Access<O>,
    /// The leader's value in the follower's terms, if it is not simply the leader's own.
    pub(crate) seen_by: Option<SeenBy<T>>,
}

/// Makes a [`Field`] from a type and the path to a field of it.
///
/// After `as` may follow a type to move it as, which converts both ways by `From`.
///
/// ```
/// # use bevy::prelude::*;
/// # use bevy_portamento::prelude::*;
/// #[derive(Asset, TypePath)]
/// struct Water { waves: Vec2 }
/// #[derive(Resource)]
/// struct Sky(Color);
/// # let water = Handle::<Water>::default();
///
/// let height = field!(Transform, translation.y);
/// let sky = field!(resource Sky, 0 as Tint);
/// let waves = field!(asset Water, waves, &water);
///
/// // The asset that a component of the animated entity refers to, such as `MeshMaterial2d<ColorMaterial>`.
/// # #[derive(Component)]
/// # struct Surface(Handle<Water>);
/// # impl bevy::asset::AsAssetId for Surface { type Asset = Water; fn as_asset_id(&self) -> AssetId<Water> { self.0.id() } }
/// let own_waves = field!(material Surface, waves);
/// ```
#[macro_export]
macro_rules! field {
    (resource $owner:ty, $($path:tt).+ $(as $moving:ty)?) => {
        $crate::field!(@new resource() $owner, $($path).+ $(as $moving)?)
    };
    (asset $owner:ty, $($path:tt).+ $(as $moving:ty)?, $asset:expr) => {
        $crate::field!(@new asset($asset) $owner, $($path).+ $(as $moving)?)
    };
    (material $holder:ty, $($path:tt).+ $(as $moving:ty)?) => {
        $crate::field!(@new material<$holder>() _, $($path).+ $(as $moving)?)
    };
    (@new $kind:ident $(<$holder:ty>)? ($($asset:expr)?) $owner:ty, $($path:tt).+ $(as $moving:ty)?) => {
        $crate::Field::<$owner, _>::$kind $(::<$holder>)? (
            $($asset,)?
            stringify!($($path).+),
            |owner| $(<$moving>::from)?(::core::clone::Clone::clone(&owner.$($path).+)),
            |owner, value| owner.$($path).+ = $(<$moving as ::core::convert::Into<_>>::into)?(value),
        )
    };
    ($owner:ty, $($path:tt).+ $(as $moving:ty)?) => {
        $crate::field!(@new component() $owner, $($path).+ $(as $moving)?)
    };
}

/// Takes the leader, the follower, and a value that the result should be near.
type SeenBy<T> = fn(&World, Entity, Entity, T) -> Option<T>;

/// Whose field it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Owner {
    /// The entity that holds the animation.
    Host,
    Entity(Entity),
    Resource,
    Asset(UntypedAssetId),
}

/// The name of a field that is a whole component.
pub(crate) const WHOLE: &str = "";

/// The components of one entity, which can be written while other threads have other entities.
pub(crate) struct Host<'w, 's> {
    /// It is what moves most, and so is at hand without a look-up.
    pub(crate) transform: Option<Mut<'w, Transform>>,
    pub(crate) others: Others<'w, 's>,
}

pub(crate) type Others<'w, 's> = EntityMutExcept<'w, 's, (Motions, Transform)>;

/// What tells one field from another.
pub(crate) type Key = (TypeId, &'static str, Owner);

/// Whether `part` lies within `whole`, as `translation.y` does in `translation`. A whole component has no name.
pub(crate) fn is_part(part: Key, whole: Key) -> bool {
    (part.0, part.2) == (whole.0, whole.2)
        && part
            .1
            .strip_prefix(whole.1)
            .is_some_and(|rest| rest.starts_with('.') || whole.1 == WHOLE && !rest.is_empty())
}

/// The way to an `O` in the world. Each function is given the entity that the field belongs to.
struct Access<O> {
    find: fn(&World, Owner, Entity) -> Option<&O>,
    find_mut: FindMut<O>,
    on_host: for<'a> fn(&'a mut Host<'_, '_>) -> Option<Mut<'a, O>>,
}

impl<O: Component<Mutability = Mutable>, T> Field<O, T> {
    /// A field of a component, by the functions that read and write it.
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use bevy_portamento::prelude::*;
    /// const SIZE: Field<Transform, f32> =
    ///     Field::component("scale", |it| it.scale.x, |it, size| it.scale = Vec3::splat(size));
    /// ```
    pub const fn component(name: &'static str, get: fn(&O) -> T, set: fn(&mut O, T)) -> Self {
        let access = &Access::<O> {
            find: |world, _, entity| world.get(entity),
            on_host: |host| match &mut host.transform {
                Some(transform) if TypeId::of::<O>() == TypeId::of::<Transform>() => transform
                    .reborrow()
                    .filter_map_unchanged(|it| (it as &mut dyn Any).downcast_mut()),
                _ => host.others.get_mut(),
            },
            find_mut: |world, _, entity, edit| {
                world.get_mut::<O>(entity).map(|mut it| edit(&mut it))
            },
        };
        Self { name, get, set, owner: Owner::Host, access, seen_by: None }
    }

    /// The same field of another entity than the one that holds the animation.
    ///
    /// The animation is dropped, with no event, if that entity is despawned.
    #[must_use]
    pub const fn of(self, entity: Entity) -> Self {
        Self { owner: Owner::Entity(entity), ..self }
    }
}

impl<O: Resource<Mutability = Mutable>, T> Field<O, T> {
    /// A field of a resource, by the functions that read and write it.
    pub const fn resource(name: &'static str, get: fn(&O) -> T, set: fn(&mut O, T)) -> Self {
        let access = &Access::<O> {
            find: |world, _, _| world.get_resource(),
            on_host: |_| None,
            find_mut: |world, _, _, edit| world.get_resource_mut::<O>().map(|mut it| edit(&mut it)),
        };
        Self { name, get, set, owner: Owner::Resource, access, seen_by: None }
    }
}

impl<O: Asset, T> Field<O, T> {
    /// A field of an asset, by the functions that read and write it. It does not keep the asset alive.
    pub fn asset(
        asset: impl Into<AssetId<O>>,
        name: &'static str,
        get: fn(&O) -> T,
        set: fn(&mut O, T),
    ) -> Self {
        let access = &Access::<O> {
            find: |world, owner, _| world.get_resource::<Assets<O>>()?.get(owner.asset()?),
            on_host: |_| None,
            find_mut: |world, owner, _, edit| {
                let mut assets = world.get_resource_mut::<Assets<O>>()?;
                assets.get_mut(owner.asset()?).map(|mut it| edit(&mut it))
            },
        };
        Self { name, get, set, owner: Owner::Asset(asset.into().untyped()), access, seen_by: None }
    }
}

impl<O: Asset, T> Field<O, T> {
    /// A field of the asset that the entity's component `C` refers to, such as its material. That changes for all who
    /// share the asset, so give the entity one of its own.
    pub const fn material<C: AsAssetId<Asset = O>>(
        name: &'static str,
        get: fn(&O) -> T,
        set: fn(&mut O, T),
    ) -> Self {
        let access = &Access::<O> {
            find: |world, _, entity| {
                world.get_resource::<Assets<O>>()?.get(world.get::<C>(entity)?.as_asset_id())
            },
            on_host: |_| None,
            find_mut: |world, _, entity, edit| {
                let id = world.get::<C>(entity)?.as_asset_id();
                world.get_resource_mut::<Assets<O>>()?.get_mut(id).map(|mut it| edit(&mut it))
            },
        };
        Self { name, get, set, owner: Owner::Host, access, seen_by: None }
    }
}

impl Field<Opacity, f32> {
    /// An entity that has no `Opacity` reads as opaque, and is given one when it is written.
    pub(crate) const OPACITY: Self = Self {
        access: &Access {
            find: |world, _, entity| {
                Some(world.get_entity(entity).ok()?.get().unwrap_or(&Opacity(1.0)))
            },
            on_host: |host| host.others.get_mut(),
            find_mut: |world, _, entity, edit| {
                world
                    .get_entity_mut(entity)
                    .ok()
                    .map(|mut it| edit(&mut it.entry().or_default().into_mut()))
            },
        },
        ..Self::component("opacity", |it| it.0, |it, opacity| it.0 = opacity)
    };
}

impl Owner {
    fn asset<A: Asset>(self) -> Option<AssetId<A>> {
        if let Self::Asset(id) = self { Some(id.typed()) } else { None }
    }

    pub(crate) fn entity(self, host: Entity) -> Entity {
        if let Self::Entity(entity) = self { entity } else { host }
    }
}

impl<O, T> Field<O, T> {
    pub(crate) fn key(&self) -> Key {
        (TypeId::of::<O>(), self.name, self.owner)
    }

    pub(crate) fn read(&self, world: &World, host: Entity) -> Option<T> {
        (self.access.find)(world, self.owner, self.owner.entity(host)).map(self.get)
    }

    /// Its owner, if that is one of the components of the entity that holds the animation.
    #[inline]
    pub(crate) fn on_host<'a>(&self, host: &'a mut Host<'_, '_>) -> Option<Mut<'a, O>> {
        matches!(self.owner, Owner::Host).then(|| (self.access.on_host)(host))?
    }

    /// Returns whether its owner was there.
    pub(crate) fn write(&self, world: &mut World, host: Entity, value: T) -> bool {
        let mut value = Some(value);
        let edit = &mut |owner: &mut O| value.take().map_or((), |value| (self.set)(owner, value));
        (self.access.find_mut)(world, self.owner, self.owner.entity(host), edit).is_some()
    }

    /// The value that this field must have to be where the same field of `leader` is.
    pub(crate) fn read_leader(
        &self,
        world: &World,
        host: Entity,
        leader: Entity,
        near: T,
    ) -> Option<T> {
        match self.seen_by {
            Some(seen_by) => seen_by(world, leader, self.owner.entity(host), near),
            None => (self.access.find)(world, self.owner, leader).map(self.get),
        }
    }
}

impl<O, T> Clone for Field<O, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<O, T> Copy for Field<O, T> {}

impl<O, T> fmt::Debug for Field<O, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` of `{}`", self.name, type_name::<O>())
    }
}

/// Finds the owner of a field, and has a closure change it.
type FindMut<O> = fn(&mut World, Owner, Entity, &mut dyn FnMut(&mut O)) -> Option<()>;
