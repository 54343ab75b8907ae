# Release archives: goreleaser release --snapshot --clean builds them in dist/.
version: 2
project_name: astar

before:
  hooks:
    - .ci/notices build/NOTICES.txt

builds:
  - main: ./cmd/astar
    env: [CGO_ENABLED=0]
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w] # astar --version reads what Go itself stamps
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - CHANGELOG.md
      - LICENSE
      - docs
      - examples/samples
      - src: build/NOTICES.txt
        strip_parent: true

changelog:
  disable: true # CHANGELOG.md has it
