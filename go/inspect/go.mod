module inspect

go 1.25
