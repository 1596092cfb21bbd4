# Run `make provider` at the top of the repository, then `pulumi up` here.
# make prints this program in the other languages too.
# Credentials, as far as your way of signing in needs them:
#   pulumi config set --secret pond:token
name: pond-basic-yaml
runtime: yaml
# The plugin that make has built. Leave this out to use a released one.
plugins:
  providers:
    - name: "pond"
      path: ../../bin

resources:
  example:
    type: pond:Fish
    properties:
      species: "example"
outputs:
  id: ${example.id}
