# Run `make provider build_dotnet` at the top of the repository, then `pulumi up` here.
# Required:
#   pulumi config set --secret zoo:apiToken  # or set ZOO_TOKEN
name: zoo-basic-dotnet
runtime: dotnet
# The plugin that make has built. Leave this out to use a released one.
plugins:
  providers:
    - name: "zoo"
      path: ../../bin
