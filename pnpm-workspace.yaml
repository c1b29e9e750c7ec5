packages:
  - apps/*
  - examples
  - packages/*
  - tooling
  - tooling/config

# Makes `npx pnpm@10 play` work in a fresh clone.
verifyDepsBeforeRun: install
# Keeps the installer out of the output of `play --json`.
useStderr: true
# Any pnpm 10 will do. Left on, a newer one downloads the version in `packageManager`, and refuses
# to run it behind a registry mirror that serves no signatures.
managePackageManagerVersions: false

ignoredBuiltDependencies:
  - esbuild
  - sharp

catalog:
  "@messageformat/runtime": ^3.0.3
  "@types/node": ^20.19.0
  esbuild: ^0.28.2
  fast-check: ^4.3.0
  tsx: ^4.23.16
  typescript: ^7.1.2
  valibot: ^1.6.0
  vitest: ^4.1.12
