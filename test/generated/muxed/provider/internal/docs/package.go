package docs

const packageName = "zoo"

// languages are those that the guide shows its examples in.
var languages = []string{"typescript", "python", "go", "csharp", "java", "yaml"}
