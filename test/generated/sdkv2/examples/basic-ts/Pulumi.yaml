# Run `make provider build_nodejs` at the top of the repository, then `npm install` and `pulumi up` here.
# Required:
#   pulumi config set barn:endpoint VALUE
name: barn-basic-ts
runtime: nodejs
# The plugin that make has built. Leave this out to use a released one.
plugins:
  providers:
    - name: "barn"
      path: ../../bin
