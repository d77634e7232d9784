/** Runs `work` once, a moment after the last of a burst of calls. */
export function debounce(milliseconds: number, work: () => void): { (): void; dispose(): void } {
  let timer: NodeJS.Timeout | undefined;
  const dispose = () => clearTimeout(timer);
  const schedule = () => {
    dispose();
    timer = setTimeout(work, milliseconds);
  };
  return Object.assign(schedule, { dispose });
}
