# Run `make provider` at the top of the repository, then `pulumi up` here.
# make prints this program in the other languages too.
# Required:
#   pulumi config set barn:endpoint VALUE
name: barn-basic-yaml
runtime: yaml
# The plugin that make has built. Leave this out to use a released one.
plugins:
  providers:
    - name: "barn"
      path: ../../bin

resources:
  example:
    type: barn:Stall
    properties:
      bedding: "straw"
outputs:
  id: ${example.id}
