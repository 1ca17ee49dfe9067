/** The values of COMBINE in hot-slots.wgsl. */
export const HOT_COMBINE = { sum: 0, max: 1, or: 2 } as const;
