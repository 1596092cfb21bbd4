package docs

const packageName = "barn"

// languages are those that the guide shows its examples in.
var languages = []string{"typescript", "python", "yaml"}
