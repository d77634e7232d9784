import { setImmediate } from "node:timers/promises";

const SLICE_MS = 10;

/** Runs synchronous work over many items, and lets the editor's other work in every few milliseconds. */
export async function mapPaced<T, R>(items: Iterable<T>, work: (item: T) => R, signal?: AbortSignal): Promise<R[]> {
  const results: R[] = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(work(item));
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
  return results;
}

/** Runs asynchronous work over the items in order, with at most `width` under way at once. */
export async function inParallel<T>(
  items: Iterable<T>,
  width: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const queue = [...items].values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: width }, worker));
}
