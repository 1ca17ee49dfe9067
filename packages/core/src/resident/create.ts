// The three ways to get a resident array: upload, alloc and wrap.
import { checkInteger, checkOptions, invalid } from "../checks.ts";
import { type Element, elementNamed, elementOf, type TypedArray } from "../elements.ts";
import type { Session } from "../session.ts";
import { drive, type Task, wait } from "../task.ts";
import { checkAttached, watchLengths } from "../views.ts";
import type { ResidentArray } from "./array.ts";
import type { Home } from "./home.ts";

function checkArrayType(type: unknown): Element {
  const element = typeof type === "function" ? elementNamed(type.name) : undefined;
  if (!element) throw invalid("type", type, "a typed array constructor, such as Uint32Array");
  return element;
}

function* filled(
  home: Home,
  element: Element,
  length: number,
  fill: (array: ResidentArray) => unknown,
): Task<ResidentArray> {
  const array = home.create(element, length);
  try {
    yield fill(array);
  } catch (error) {
    array.dispose();
    throw error;
  }
  return array;
}

export function* uploading(session: Session, source: TypedArray): Task<ResidentArray> {
  const element = elementOf(source);
  if (!element) throw invalid("source", source, "a typed array");
  checkAttached(source, "source");
  const checkUnchanged = watchLengths([source]);
  const home = yield* wait(session.home());
  checkUnchanged();
  return yield* filled(home, element, source.length, ({ region }) => home.engine.write(region, source));
}

export function* allocating(session: Session, type: unknown, length: unknown): Task<ResidentArray> {
  const element = checkArrayType(type);
  const elements = checkInteger(length, "length", 0, Number.MAX_SAFE_INTEGER);
  const home = yield* wait(session.home());
  return yield* filled(home, element, elements, ({ region }) => drive(home.clear([region])));
}

export function wrap(session: Session, range: unknown, type: unknown): ResidentArray {
  session.checkOpen();
  const given = checkOptions(range, "range", ["buffer", "byteOffset", "length"]);
  const element = checkArrayType(type);
  const buffer = given.buffer as GPUBuffer | undefined;
  if (typeof buffer?.mapAsync !== "function") throw invalid("range.buffer", buffer, "a GPUBuffer");
  const byteOffset = checkInteger(given.byteOffset, "range.byteOffset", 0, buffer.size, 0);
  if (byteOffset % 4 !== 0) throw invalid("range.byteOffset", byteOffset, "a multiple of 4");
  // Kernels reach memory in whole words.
  const room = Math.floor((buffer.size - (buffer.size % 4) - byteOffset) / element.bytes);
  const length = checkInteger(given.length, "range.length", 0, room, room);
  const home = session.homeNow("wrap");
  return home.borrow(home.gpu("wrap").wrap(buffer, byteOffset, length * element.bytes), element);
}
