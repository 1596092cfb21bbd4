version: "2"

linters:
  # These look at this repository's code alone. staticcheck and three of go vet's checks would first analyse the
  # bridge, the upstream and all that they import, which takes minutes and gigabytes.
  default: none
  enable:
    - errcheck
    - govet
    - ineffassign
    - unconvert
    - unused
  settings:
    govet:
      disable:
        - inline
        - lostcancel
        - printf

formatters:
  enable:
    - gofmt
