// The WGSL functions that the operations of an expression call. Each is named by its operation and type, as `add_f64`.
import type { Shader } from "../../runtime/shader.ts";
import conversions from "./conversions.wgsl";
import floats from "./floats.wgsl";
import integers from "./integers.wgsl";
import native from "./native.wgsl";
import word64 from "./word64.wgsl";

/**
 * Makes a template's code for one width. In a template, a final N in a name is the width, `Word` is the type that
 * holds that many bits, and DIGITS is how many times 16 bits that is.
 */
function atWidth(template: Shader, bits: 32 | 64): Shader {
  const code = template.code
    .replace(/(?<=_[uif]?)N(?![A-Z])/g, `${bits}`)
    .replace(/\bWord\b/g, bits === 32 ? "u32" : "vec2u")
    .replace(/\bDIGITS\b/g, `${bits / 16}u`);
  return { ...template, imports: [word64], code };
}

const instances = [integers, floats].flatMap((template) => [atWidth(template, 32), atWidth(template, 64)]);

export const ARITHMETIC: readonly Shader[] = [...instances, conversions, native];
