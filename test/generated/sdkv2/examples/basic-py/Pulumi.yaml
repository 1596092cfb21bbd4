# Run `make provider build_python` at the top of the repository, then `pulumi install` and `pulumi up` here.
# Required:
#   pulumi config set barn:endpoint VALUE
name: barn-basic-py
runtime:
  name: python
  options:
    virtualenv: venv
# The plugin that make has built. Leave this out to use a released one.
plugins:
  providers:
    - name: "barn"
      path: ../../bin
