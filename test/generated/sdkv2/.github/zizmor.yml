rules:
  # The secrets are the repository's own, because not every plan gives a private repository environments.
  secrets-outside-env:
    disable: true
