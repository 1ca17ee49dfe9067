// Makes a real device watched, small or faulty, by shadowing its methods.

/** Routes calls of `object[method]` through `hook`, which gets the original and the arguments. */
export function intercept(object, method, hook) {
  const original = object[method].bind(object);
  Object.defineProperty(object, method, { configurable: true, value: (...args) => hook(original, ...args) });
  return object;
}

export function onEachPass(device, visit) {
  intercept(device, "createCommandEncoder", (createEncoder, ...args) =>
    intercept(createEncoder(...args), "beginComputePass", (beginPass, ...args) => {
      const pass = beginPass(...args);
      visit(pass);
      return pass;
    }),
  );
}

/** Counts what is created, mapped and dispatched, and the bytes of the buffers that have not been destroyed. */
export function watch(device) {
  const seen = { created: [], maps: 0, workgroups: 0, liveBytes: 0 };
  const methods = ["createBuffer", "createBindGroup", "createShaderModule", "createComputePipeline"];
  for (const method of [...methods, "createComputePipelineAsync"]) {
    intercept(device, method, (create, descriptor) => {
      seen.created.push(method);
      return create(descriptor);
    });
  }
  intercept(device, "createBuffer", (create, descriptor) => {
    let size = descriptor.size;
    seen.liveBytes += size;
    const buffer = intercept(create(descriptor), "destroy", (destroy) => {
      seen.liveBytes -= size;
      size = 0;
      destroy();
    });
    return intercept(buffer, "mapAsync", (map, mode, ...range) => {
      if (mode === 1) seen.maps++;
      return map(mode, ...range);
    });
  });
  onEachPass(device, (pass) =>
    intercept(pass, "dispatchWorkgroups", (dispatch, x, y = 1, z = 1) => {
      seen.workgroups += x * y * z;
      dispatch(x, y, z);
    }),
  );
  return seen;
}

/** Reports smaller limits, and gives a list that collects each use beyond them. */
export function shrinkLimits(device, small) {
  const limits = {};
  for (const name in device.limits) limits[name] = small[name] ?? device.limits[name];
  Object.defineProperty(device, "limits", { value: limits });
  const excesses = [];
  const check = (name, value) => value > limits[name] && excesses.push(`${name}: ${value}`);
  intercept(device, "createBuffer", (create, descriptor) => {
    check("maxBufferSize", descriptor.size);
    return create(descriptor);
  });
  intercept(device, "createBindGroup", (create, descriptor) => {
    for (const { resource } of descriptor.entries) {
      const { buffer = resource, offset = 0, size = buffer.size - offset } = resource;
      check("maxStorageBufferBindingSize", size);
    }
    return create(descriptor);
  });
  onEachPass(device, (pass) =>
    intercept(pass, "dispatchWorkgroups", (dispatch, ...grid) => {
      check("maxComputeWorkgroupsPerDimension", Math.max(...grid.filter(Boolean)));
      dispatch(...grid);
    }),
  );
  return excesses;
}

/** Compiles the shaders whose source `isBroken` accepts into ones that do nothing. Gives a list of their labels. */
export function miscompile(device, isBroken) {
  const labels = [];
  intercept(device, "createShaderModule", (create, module) => {
    if (!isBroken(module.code, module.label)) return create(module);
    labels.push(module.label);
    return create({ code: "@compute @workgroup_size(1) fn main() {}" });
  });
  return labels;
}

/** Flips one bit in every 64 bytes that are read back. */
export function corruptReadbacks(device) {
  intercept(device, "createBuffer", (create, descriptor) => {
    const buffer = create(descriptor);
    if (!(descriptor.usage & 1)) return buffer;
    return intercept(
      buffer,
      "getMappedRange",
      (getRange, ...range) =>
        new Uint8Array(getRange(...range)).map((byte, i) => (i % 64 === 17 ? byte ^ 4 : byte)).buffer,
    );
  });
}
