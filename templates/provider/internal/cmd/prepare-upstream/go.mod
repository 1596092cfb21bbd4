// A module of its own, because the provider's go.mod may point at what this program has yet to prepare.
module prepare-upstream

go 1.24
