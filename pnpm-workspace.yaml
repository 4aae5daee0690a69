packages:
  - proto
  - packages/*
  - services/*
  - app
  - test

allowBuilds:
  esbuild: true
  # Optional native speed-ups under dockerode, and a notice that protobufjs prints.
  cpu-features: false
  protobufjs: false
  ssh2: false

verifyDepsBeforeRun: false

# Packages' tests use the helpers in test/, which use the packages.
ignoreWorkspaceCycles: true
