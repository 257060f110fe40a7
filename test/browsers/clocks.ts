// Scripts for a page whose browser has no clock that a test can set.

/** Replaces the page's timers with ones that run only in `runFor`. */
export const FREEZE_CLOCK = `(() => {
  let now = 0, ids = 0;
  const timers = new Map();
  performance.now = () => now;
  window.setTimeout = (run, delay) => (timers.set(++ids, { run, at: now + delay }), ids);
  window.requestAnimationFrame = (run) => setTimeout(() => run(now), 16);
  window.clearTimeout = window.cancelAnimationFrame = (id) => timers.delete(id);
  window.runFor = (ms) => {
    const end = now + ms;
    for (;;) {
      const [id, timer] = [...timers].sort((a, b) => a[1].at - b[1].at)[0] ?? [];
      if (!timer || timer.at > end) return void (now = end);
      timers.delete(id);
      now = timer.at;
      timer.run();
    }
  };
})()`;

/** Makes the page's date stand at a local time. */
export const SET_DATE = (time: string) => `void (window.Date = class extends Date {
  static now = () => Date.parse('${time}');
  constructor(...given) { super(...(given.length > 0 ? given : [Date.now()])); }
})`;
