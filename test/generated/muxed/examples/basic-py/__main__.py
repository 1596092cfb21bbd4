import pulumi
import acme_zoo as zoo

example = zoo.Animal(
    "example",
    animal="otter",
)

pulumi.export("id", example.id)
