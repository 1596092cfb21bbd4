# Run `make provider build_python` at the top of the repository, then `pulumi install` and `pulumi up` here.
# Required:
#   pulumi config set --secret zoo:apiToken  # or set ZOO_TOKEN
name: zoo-basic-py
runtime:
  name: python
  options:
    virtualenv: venv
# The plugin that make has built. Leave this out to use a released one.
plugins:
  providers:
    - name: "zoo"
      path: ../../bin
