//! Places the clips of a scene's track in time.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::fields::{Fields, each, list, row, time};
use super::node::Node;
use super::parts::Maker;
use super::{Quoted, in_place, listed};
use crate::base::error::{Error, Readable};
use crate::base::math::max;
use crate::base::time::Seconds;
use crate::base::time::tolerance::same_sums;
use crate::scene::timeline::track::{Clips, Source};
use crate::value::Animatable;

pub(super) type Labels = BTreeMap<String, f64>;

/// The names of the start and of the end of the clip before, which no label may have.
pub(super) const RELATIVE: [&str; 2] = ["with", "after"];

/// A time, or a label with an optional offset: `impact - 200ms`. `previous` gives [`RELATIVE`] a meaning.
pub(super) fn moment(
    node: &Node,
    labels: &Labels,
    previous: Option<[f64; 2]>,
) -> Result<f64, Error> {
    let Node::Text(text) = node else { return time(node) };
    let named = |name: &str| {
        let relative = RELATIVE.iter().position(|word| word.eq_ignore_ascii_case(name.trim()));
        labels.get(name.trim()).copied().or(relative.and_then(|which| Some(previous?[which])))
    };
    let shifted = |base: f64, size: f64, later: bool| match later {
        true => base + size,
        false if same_sums(size).contains(&base) => 0.0,
        false => base - size,
    };
    // A sign can also be in a name, or in the offset's exponent.
    let with_offset = || {
        text.rmatch_indices(['+', '-', '\u{2212}']).take(2).find_map(|(index, sign)| {
            let base = named(&text[..index])?;
            let size = text[index + sign.len()..].parse::<Seconds>();
            Some(size.map(|size| shifted(base, size.get(), sign == "+")))
        })
    };
    match named(text).map(Ok).or_else(with_offset) {
        Some(Ok(f64::INFINITY)) => {
            Err(Error::message("it would never start, since the clip before it has no end"))
        }
        Some(Ok(early @ ..0.0)) => Err(Error::message(format_args!(
            "{} is {} s before the scene starts",
            Quoted(text),
            Readable(-early)
        ))),
        Some(found) => Seconds::from(found?).checked("the time"),
        None if text.trim_start().starts_with('+') => {
            Err(Error::message("`+` needs a label before it, or on a clip `with` or `after`"))
        }
        None if !text.trim_start().starts_with(char::is_alphabetic) => time(node),
        None => {
            let known = match labels.is_empty() {
                true => "the scene has no labels".into(),
                false => {
                    alloc::format!("the labels are {}", listed(labels.keys().map(String::as_str)))
                }
            };
            let relative = if previous.is_some() {
                ", and a clip may start `with` or `after` the one before"
            } else {
                ""
            };
            Err(Error::message(format_args!(
                "{} is no time or label; {known}{relative}",
                Quoted(text)
            )))
        }
    }
}

/// The list of a track that only switches.
pub(super) fn switches(track: &Node) -> Option<Fields<'_>> {
    match track {
        Node::Map(fields) => Some(Fields(fields)).filter(|fields| fields.get("switch").is_some()),
        _ => None,
    }
}

/// One switch: its time as `when` reads it, and its value.
pub(super) fn switch<A>(
    node: &Node,
    when: impl Fn(&Node) -> Result<A, Error>,
) -> Result<(A, &Node), Error> {
    let (at, value, _) = row(node, "a switch", &["at", "value"])?;
    Ok((when(at).map_err(in_place("`at`"))?, value))
}

/// The clips of a track of values that only switch, and when the last comes.
pub(super) fn switching<T: Clone + Send + Sync + 'static>(
    track: Fields<'_>,
    labels: &Labels,
    read: impl Fn(&Node) -> Result<T, Error>,
) -> Result<(Clips<T>, f64), Error> {
    let (mut clips, mut end) = (Clips::new(), 0.0);
    let written = track.only("a switch", ["switch"].into_iter())?.required("switch", list)?;
    each("switch", written, |node| {
        let (at, value) = switch(node, |at| moment(at, labels, None))?;
        clips.insert(at, Source::constant(read(value).map_err(in_place("`value`"))?));
        end = max(at, end);
        Ok(())
    })?;
    if written.is_empty() { Err(Error::message("`switch` is empty")) } else { Ok((clips, end)) }
}

/// The clips of a track that moves, and when the last of them ends.
pub(super) fn moving<T: Animatable + Send + Sync + 'static>(
    track: &Node,
    labels: &Labels,
    maker: &Maker<'_>,
) -> Result<(Clips<T>, f64), Error> {
    let written = list(track).unwrap_or(core::slice::from_ref(track));
    let (mut clips, mut previous, mut end) = (Clips::new(), [0.0; 2], 0.0);
    let after = Node::Text(RELATIVE[1].into());
    let put = |clips: &mut Clips<T>, end: &mut f64, clip: &Node, start: f64| {
        let source = Source::of(maker.clip(clip, clips.at(start.into()), true)?);
        let times = [start, start + source.duration.get()];
        *end = max(source.end(start), *end);
        clips.insert(start, source);
        Ok::<_, Error>(times)
    };
    let starts: Vec<f64> = each("clip", written, |clip| {
        let fields = Fields(if let Node::Map(fields) = clip { fields } else { &[] });
        // The game can make the clip before too short for an overlap, and that is no fault of the file.
        let at = |node| match moment(node, labels, Some(previous)) {
            Err(_) if maker.has_used_names() && previous[1] < f64::INFINITY => {
                moment(node, labels, Some([1e300; 2])).map(|_| previous[0])
            }
            found => found,
        };
        let start = fields.optional("at", at)?.map_or_else(|| at(&after), Ok)?
            + fields.optional("delay", time)?.unwrap_or(0.0);
        previous = put(&mut clips, &mut end, clip, Seconds::from(start).checked("its start")?)?;
        Ok(start)
    })?;
    // A clip with no `from` starts from those that start before it, also if they are written after it.
    let mut order: Vec<usize> = (0..starts.len()).collect();
    order.sort_by(|&a, &b| starts[a].total_cmp(&starts[b]));
    let is_back = |pair: &[f64]| pair[1] < *same_sums(pair[0]).start();
    if starts.windows(2).any(is_back) {
        order
            .chunk_by_mut(|&a, &b| !is_back(&[starts[b], starts[a]]))
            .for_each(<[_]>::sort_unstable);
        (clips, end) = (Clips::new(), 0.0);
        for index in order {
            put(&mut clips, &mut end, &written[index], starts[index])
                .map_err(in_place(format_args!("clip {}", index + 1)))?;
        }
    }
    if written.is_empty() {
        Err(Error::message("the list of clips is empty"))
    } else {
        Ok((clips, end))
    }
}
