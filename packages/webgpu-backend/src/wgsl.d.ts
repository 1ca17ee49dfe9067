// What scripts/wgsl-loader.mjs makes of a shader file.
declare module "*.wgsl" {
  const shader: import("./runtime/shader.ts").Shader;
  export default shader;
}
