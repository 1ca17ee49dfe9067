import { open } from "node:fs/promises";
import { Readable } from "node:stream";
import { blake3 } from "@noble/hashes/blake3.js";
import { expect, test, vi } from "vitest";
import { onEachBackend, onWasm } from "../support/backends.ts";
import { codeOf, expectSameBits } from "../support/expect.ts";
import { nativeDigest } from "../support/native-blake3.ts";
import { randomBytes } from "../support/samples.ts";
import { numberedPieces, PIECE_BYTES } from "../support/streams.ts";

onEachBackend((compute) => {
  test("every kind of source gives the hash of its bytes", async () => {
    const bytes = randomBytes(200_003);
    const pieces = [bytes.subarray(0, 1), bytes.subarray(1, 1), bytes.subarray(1, 70_000), bytes.subarray(70_000)];
    for (const source of [new Blob(pieces), new Blob(pieces).stream(), Readable.from(pieces)]) {
      expectSameBits(await compute().hash(source), blake3(bytes));
    }
  });
});

onWasm((compute) => {
  test("a source may reuse its buffer, and progress rises to its length", async () => {
    const progress = [];
    const digest = await compute().hash(numberedPieces(10), { encoding: "hex", onProgress: (n) => progress.push(n) });
    expect(digest).toBe(await nativeDigest(numberedPieces(10)));
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.length).toBeGreaterThan(1);
    expect(progress.at(-1)).toBe(10 * PIECE_BYTES);
  });

  test("an abort cancels a stalled source, and rejects with the signal's reason", async () => {
    const controller = new AbortController();
    const cancel = vi.fn();
    const stalled = new ReadableStream({ start: (stream) => stream.enqueue(randomBytes(99)), cancel });
    const onProgress = () => setTimeout(() => controller.abort("enough"));
    await expect(compute().hash(stalled, { signal: controller.signal, onProgress })).rejects.toBe("enough");
    expect(cancel).toHaveBeenCalledWith("enough");
  });

  test("a signal that is already aborted rejects", async () => {
    await expect(compute().hash(new Blob(["a"]), { signal: AbortSignal.abort("early") })).rejects.toBe("early");
  });

  test("a source's own error passes through", async () => {
    const error = new Error("disk");
    await expect(compute().hash(new ReadableStream({ pull: (stream) => stream.error(error) }))).rejects.toBe(error);
  });

  test("a piece that is not bytes is refused, and the source is closed", async () => {
    const source = Readable.from([randomBytes(9), 42, randomBytes(9)]);
    expect(await codeOf(compute().hash(source))).toBe("INVALID_ARGUMENT");
    expect(source.destroyed).toBe(true);
  });

  test("a timer can abort the hash of bytes that are all at hand", async () => {
    const controller = new AbortController();
    // Far more than one turn of the event loop's worth, on any machine.
    const hashing = compute().hash(new Uint8Array(2 ** 31), { signal: controller.signal });
    setTimeout(() => controller.abort("enough"));
    await expect(hashing).rejects.toBe("enough");
  });

  test("text is hashed whole, wherever a stream or a long string is cut", async () => {
    expectSameBits(await compute().hash(Readable.from(["\ud83d", "", "\ude00"])), blake3(Buffer.from("😀")));
    const long = `a${"😀".repeat(600_000)}`;
    expect(await compute().hash(long, { encoding: "hex" })).toBe(await nativeDigest([Buffer.from(long)]));
  });

  test("a Blob whose stream is not of its size is refused", async () => {
    for (const streamed of ["ab", "abcd"]) {
      const blob = Object.assign(new Blob(["abc"]), { stream: () => new Blob([streamed]).stream() });
      await expect(compute().hash(blob)).rejects.toMatchObject({ code: "INVALID_ARGUMENT", message: /size, 3/ });
    }
  });

  test("a stream that was read from, whole or in part, is refused", async () => {
    const chunks = [Uint8Array.of(1), Uint8Array.of(2)];
    for (const make of [() => Readable.from(chunks), () => Readable.toWeb(Readable.from(chunks))]) {
      const [whole, part] = [make(), make()];
      await compute().hash(whole);
      if (part.getReader) for await (const _ of part.values({ preventCancel: true })) break;
      else part.read();
      for (const stream of [whole, part]) await expect(compute().hash(stream)).rejects.toThrow(/not been read/);
    }
  });

  test("what only holds a stream is refused with the way to get it", async () => {
    const file = await open(import.meta.filename);
    await expect(compute().hash(file)).rejects.toThrow(/createReadStream\(\)/);
    await file.close();
    await expect(compute().hash(new Response("a"))).rejects.toThrow(/response\.body/);
    await expect(compute().hash({ getFile() {} })).rejects.toThrow(/getFile\(\)/);
  });

  test("what only looks like a stream is refused", async () => {
    const fakes = [
      { getReader: 1 },
      { getReader: () => 1 },
      { stream: 1, slice: 1 },
      { stream() {}, slice() {} },
      null,
    ];
    for (const fake of [...fakes, { [Symbol.asyncIterator]: 1 }, { [Symbol.asyncIterator]() {} }]) {
      expect(await codeOf(compute().hash(fake))).toBe("INVALID_ARGUMENT");
    }
  });
});
