// What Binaryen does to the compiled kernels.
import binaryen from "assemblyscript/binaryen";

/** Loop-free helpers up to this many operations are inlined, so that kernels need no `@inline`, which is not TypeScript. */
const INLINE_SIZE = 250;
/** What Binaryen calls the imported memory of a module that it has read. */
const MEMORY_NAME = "mimport$0";

/** The properties in which Binaryen's expressions hold one operand, and those in which they hold a list. */
const OPERANDS = "condition ifTrue ifFalse body value ptr left right vec shift a b c dest source size".split(" ");
const OPERAND_LISTS = ["children", "operands"];

/** Returns the expression with each of its vector constants replaced by `replace(constant, bytes)`. */
function replaceVectors(reference, replace) {
  // Binaryen has no wrapper for these two.
  if ([binaryen.NopId, binaryen.UnreachableId].includes(binaryen.getExpressionId(reference))) return reference;
  const expression = binaryen.Expression(reference);
  if (expression.id === binaryen.ConstId) {
    return expression.type === binaryen.v128 ? replace(reference, expression.valueV128) : reference;
  }
  for (const name of OPERANDS) {
    if (expression[name]) expression[name] = replaceVectors(expression[name], replace);
  }
  for (const name of OPERAND_LISTS) {
    if (expression[name]) expression[name] = expression[name].map((operand) => replaceVectors(operand, replace));
  }
  return reference;
}

/**
 * Gives each of a function's vector constants a local. Binaryen copies a constant to every use, and V8 from version 12
 * then builds it anew each time, in four instructions. All zeros and all ones take only one, so they stay.
 */
function hoistVectorConstants(module, func) {
  const locals = new Map();
  const assignments = [];
  const body = replaceVectors(binaryen.Function.getBody(func), (constant, bytes) => {
    if (bytes.every((byte) => byte === 0) || bytes.every((byte) => byte === 255)) return constant;
    const key = bytes.join();
    if (!locals.has(key)) {
      locals.set(key, binaryen._BinaryenFunctionAddVar(func, binaryen.v128));
      assignments.push(module.local.set(locals.get(key), constant));
    }
    return module.local.get(locals.get(key), binaryen.v128);
  });
  binaryen.Function.setBody(func, module.block(null, [...assignments, body], binaryen.Function.getResults(func)));
}

/** Replaces the module's one imported function by the one function of another module. */
function defineImport(module, binary) {
  const { name, params, results } = binaryen.getFunctionInfo(module.getFunctionByIndex(0));
  const { vars, body } = binaryen.getFunctionInfo(binaryen.readBinary(binary).getFunctionByIndex(0));
  module.removeFunction(name);
  module.addFunction(name, params, results, vars, module.copyExpression(body));
}

function emitForSharedMemory(module) {
  const { initial, max, module: from, base } = module.getMemoryInfo();
  module.setMemory(initial, max, null, [], true, false, MEMORY_NAME);
  module.addMemoryImport(MEMORY_NAME, from, base, true);
  return module.emitBinary();
}

/** Returns the module for unshared memory, and the one byte in which that for shared memory differs. */
export function optimise(binary, importedFunction) {
  const { SIMD128, BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt } = binaryen.Features;
  const module = binaryen.readBinary(binary);
  module.setFeatures(SIMD128 | BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt);
  defineImport(module, importedFunction);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setFlexibleInlineMaxSize(INLINE_SIZE);
  // The heap leaves its first KiB unused, which lets constant offsets fold into loads and stores.
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  module.optimize();
  if (module.getNumDataSegments() > 0) throw new Error("kernels hold static data, which every instance would rewrite");
  for (let i = 0; i < module.getNumFunctions(); i++) hoistVectorConstants(module, module.getFunctionByIndex(i));
  if (!module.validate()) throw new Error("hoisting vector constants broke the kernels");

  const unshared = Buffer.from(module.emitBinary());
  const shared = emitForSharedMemory(module);
  const offset = unshared.findIndex((byte, i) => byte !== shared[i]);
  if (offset < 0 || !unshared.subarray(offset + 1).equals(shared.subarray(offset + 1))) {
    throw new Error("the kernels for shared memory must differ in exactly one byte");
  }
  return { kernels: unshared, sharedByte: { offset, value: shared[offset] } };
}
