# The upgrade steps of CHANGELOG.md, as edits to a program. Each is under the words that the changelog has for it.
