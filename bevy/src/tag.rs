//! A tag of any type, and how one is saved.

use std::any::{Any, TypeId, type_name};
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use bevy_ecs::entity::{Entity, EntityMapper, MapEntities};
use bevy_reflect::{Reflect, ReflectDeserialize, ReflectSerialize};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::events::{Arrived, Outbox};

#[derive(Clone, Reflect)]
#[reflect(opaque)]
#[reflect(Clone, Serialize, Deserialize)]
pub(crate) struct Tag(Arc<dyn AnyTag>);

trait AnyTag: Any + Send + Sync {
    fn announce(&self, plain: Arrived, outbox: &mut Outbox);

    fn type_name(&self) -> &'static str;
}

impl<T: Clone + Send + Sync + 'static> AnyTag for T {
    fn announce(&self, plain: Arrived, outbox: &mut Outbox) {
        outbox.push_tagged(plain, self.clone());
    }

    fn type_name(&self) -> &'static str {
        type_name::<T>()
    }
}

impl Tag {
    pub(crate) fn new<T: Clone + Send + Sync + 'static>(tag: T) -> Self {
        Self(Arc::new(tag))
    }

    fn value(&self) -> &dyn Any {
        &*self.0
    }

    pub(crate) fn kind(&self) -> TypeId {
        self.value().type_id()
    }

    pub(crate) fn announce(&self, plain: Arrived, outbox: &mut Outbox) {
        (*self.0).announce(plain, outbox);
    }
}

/// How the tags of one type are saved.
#[derive(Clone, Copy)]
struct Form {
    name: &'static str,
    kind: TypeId,
    save: fn(&Tag) -> ron::Result<String>,
    load: fn(&str) -> ron::error::SpannedResult<Tag>,
    with_entities_mapped: fn(&Tag, &mut dyn EntityMapper) -> Option<Tag>,
}

impl Form {
    fn plain<T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static>(
        name: &'static str,
    ) -> Self {
        Self {
            name,
            kind: TypeId::of::<T>(),
            save: |tag| tag.value().downcast_ref::<T>().map_or(Ok(String::new()), ron::to_string),
            load: |text| ron::from_str::<T>(text).map(Tag::new),
            with_entities_mapped: |_, _| None,
        }
    }

    fn mapped<T>(name: &'static str) -> Self
    where
        T: Clone + Serialize + DeserializeOwned + MapEntities + Send + Sync + 'static,
    {
        let with_entities_mapped = |tag: &Tag, mut mapper: &mut dyn EntityMapper| {
            let mut value = tag.value().downcast_ref::<T>()?.clone();
            value.map_entities(&mut mapper);
            Some(Tag::new(value))
        };
        Self { with_entities_mapped, ..Self::plain::<T>(name) }
    }

    fn find(is_it: impl Fn(&Self) -> bool) -> Option<Self> {
        FORMS.read().unwrap_or_else(PoisonError::into_inner).iter().copied().rfind(is_it)
    }
}

/// They are the whole program's, since serde has no way to reach an app.
static FORMS: LazyLock<RwLock<Vec<Form>>> = LazyLock::new(|| {
    macro_rules! plain_forms {
        ($($kind:ident)*) => { [$(Form::plain::<$kind>(stringify!($kind))),*] };
    }
    let plain = plain_forms!(bool char String u8 u16 u32 u64 usize i8 i16 i32 i64 isize f32 f64);
    RwLock::new(
        plain
            .into_iter()
            .chain([Form::plain::<()>("()"), Form::mapped::<Entity>("Entity")])
            .collect(),
    )
});

#[track_caller]
pub(crate) fn register<T>(name: &'static str)
where
    T: Clone + Serialize + DeserializeOwned + MapEntities + Send + Sync + 'static,
{
    let (new, old) = (Form::mapped::<T>(name), Form::find(|form| form.name == name));
    match old {
        Some(old) => assert!(old.kind == new.kind, "another type of tag has the name `{name}`"),
        None => FORMS.write().unwrap_or_else(PoisonError::into_inner).push(new),
    }
}

impl MapEntities for Tag {
    fn map_entities<E: EntityMapper>(&mut self, mapper: &mut E) {
        let form = Form::find(|form| form.kind == self.kind());
        if let Some(mapped) = form.and_then(|form| (form.with_entities_mapped)(self, mapper)) {
            *self = mapped;
        }
    }
}

impl Serialize for Tag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = Form::find(|form| form.kind == self.kind()).ok_or_else(|| {
            let name = (*self.0).type_name();
            ser::Error::custom(format!(
                "a tag of type `{name}` cannot be saved; see `Animation::register_tag`"
            ))
        })?;
        (form.name, (form.save)(self).map_err(ser::Error::custom)?).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (name, text) = <(String, String)>::deserialize(deserializer)?;
        let form = Form::find(|form| form.name == name).ok_or_else(|| {
            de::Error::custom(format!(
                "no tag is called `{name}`; call `Animation::register_tag` before loading"
            ))
        })?;
        (form.load)(&text).map_err(de::Error::custom)
    }
}
