module handwritten

go 1.25
