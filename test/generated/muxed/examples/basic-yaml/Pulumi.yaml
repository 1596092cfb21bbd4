# Run `make provider` at the top of the repository, then `pulumi up` here.
# make prints this program in the other languages too.
# Required:
#   pulumi config set --secret zoo:apiToken  # or set ZOO_TOKEN
name: zoo-basic-yaml
runtime: yaml
# The plugin that make has built. Leave this out to use a released one.
plugins:
  providers:
    - name: "zoo"
      path: ../../bin

resources:
  example:
    type: zoo:Animal
    properties:
      animal: "otter"
outputs:
  id: ${example.id}
