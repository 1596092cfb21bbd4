import pulumi
import acme_barn as barn

example = barn.Stall(
    "example",
    bedding="straw",
)

pulumi.export("id", example.id)
