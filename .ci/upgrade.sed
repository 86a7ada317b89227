# The upgrade steps of CHANGELOG.md, as edits to a program. Each is under the name that the changelog has for it.

# The module `batch`
s/^(portamento = .*features = \[)"mint"/\1"batch", "mint"/

# `speed.into()`
s/(RubberBand::new|snap_to_pages)(\(.*)\.into\(\)\)/\1\2)/

# `with_strict_limits()`
s/\.with_strict_limits\(\)//g

# A clip that must end when the same motion in code does
s/(to: "120deg", spring: \([^)]*\))/\1, tolerance: "auto"/
