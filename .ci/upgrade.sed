# The upgrade steps of CHANGELOG.md, as edits to a program. Each is under the name that the changelog has for it.

# `with_strict_limits()`
s/\.with_strict_limits\(\)//g
