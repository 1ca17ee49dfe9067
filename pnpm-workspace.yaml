packages:
  - packages/*
  - benchmarks
  - examples
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - webgpu
