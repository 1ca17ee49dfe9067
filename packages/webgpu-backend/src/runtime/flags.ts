// WebGPU's constants, which Node has no globals for.
export const USAGE = {
  mapRead: 0x1,
  copySource: 0x4,
  copyTarget: 0x8,
  index: 0x10,
  vertex: 0x20,
  uniform: 0x40,
  storage: 0x80,
  indirect: 0x100,
} as const;

export const MAP_READ = 0x1;
export const COMPUTE_STAGE = 0x4;

/** Every device accepts binding offsets that are multiples of this. */
export const BINDING_ALIGNMENT = 256;

export function roundUp(value: number, step: number): number {
  return Math.ceil(value / step) * step;
}

export function roundDown(value: number, step: number): number {
  return value - (value % step);
}
