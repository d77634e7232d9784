export interface Distribution {
  readonly count: number;
  readonly min: number;
  readonly p10: number;
  readonly p25: number;
  readonly median: number;
  readonly p75: number;
  readonly p90: number;
  readonly max: number;
  readonly mean: number;
}

/** Nearest-rank percentiles of whole numbers. All are 0 if there are none. */
export function distributionOf(values: readonly number[]): Distribution {
  const sorted = Uint32Array.from(values).sort();
  const at = (percent: number) => sorted[Math.max(0, Math.ceil((percent * sorted.length) / 100) - 1)] ?? 0;
  const mean = Math.round((10 * values.reduce((sum, value) => sum + value, 0)) / (values.length || 1)) / 10;
  const count = values.length;
  return { count, min: at(0), p10: at(10), p25: at(25), median: at(50), p75: at(75), p90: at(90), max: at(100), mean };
}
