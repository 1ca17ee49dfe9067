packages:
  - packages/*
  - benchmarks
  - examples
  - test
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - webgpu
