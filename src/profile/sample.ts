import { ELEMENTS, type Measure } from "./measure.ts";

export interface Sample {
  readonly recent: readonly Measure[];
  readonly varied: readonly Measure[];
}

/** A stub is unlike every other post, and shows nothing of a voice. */
const MIN_LENGTH = 200;
const LOCKS = ["password", "encrypt", "encrypted", "private"];

/** Half of it the newest posts. Each of the others is the one least like all that were taken before it. */
export function pickSample(measures: readonly Measure[], size: number): Sample {
  const open = measures.filter((measure) => !isLocked(measure));
  const substantial = open.filter(({ bodyLength }) => bodyLength >= MIN_LENGTH);
  const pool = substantial.length >= size ? substantial : open.filter(({ bodyLength }) => bodyLength > 0);
  const total = Math.min(size, pool.length);
  const shapes = shapesOf(pool);
  const nearest = pool.map(() => Infinity);
  const half = Math.ceil(total / 2);
  const taken = Array.from({ length: total }, (_, turn) => {
    const next = turn < half ? turn : nearest.reduce((best, gap, index) => (gap > nearest[best]! ? index : best), 0);
    shapes.forEach((shape, index) => {
      const gap = shape.reduce((sum, value, axis) => sum + (value - shapes[next]![axis]!) ** 2, 0);
      nearest[index] = index === next ? -1 : Math.min(nearest[index]!, gap);
    });
    return pool[next]!;
  });
  return { recent: taken.slice(0, half), varied: taken.slice(half) };
}

/** Published, but not for everyone to read. */
const isLocked = ({ entry: { frontmatter } }: Measure) =>
  LOCKS.some((key) => frontmatter.text(key) !== undefined && frontmatter.flag(key) !== false);

/** Each count on a logarithmic scale from 0 to 1, so that no one of them decides alone. */
function shapesOf(measures: readonly Measure[]): number[][] {
  const shapes = measures.map((measure) =>
    [measure.bodyLength, measure.paragraphLengths.length, ...ELEMENTS.map((name) => measure[name])].map(Math.log1p),
  );
  const tops = shapes.reduce((top, shape) => shape.map((value, axis) => Math.max(value, top[axis] ?? 1)), []);
  return shapes.map((shape) => shape.map((value, axis) => value / tops[axis]!));
}
