package docs

const packageName = "pond"

// languages are those that the guide shows its examples in.
var languages = []string{"go", "java", "yaml"}
