const SCRIPT = ['EventDispatch', 'FireAnimationFrame', 'TimerFire', 'FunctionCall', 'RunMicrotasks'];

export const TRACED = { categories: ['devtools.timeline', 'v8.execute'] };

/** Each run of script on the thread of one of a trace's events, in order, with its CPU time in milliseconds. */
export function scriptRuns(trace, { pid, tid }) {
  let counted = 0;
  return trace
    .filter((event) => event.pid === pid && event.tid === tid && SCRIPT.includes(event.name) && event.dur)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur)
    .flatMap(({ name, args, ts, dur, tdur = 0 }) => {
      // One that is inside another has been counted with it.
      if (ts < counted) return [];
      counted = ts + dur;
      return { name, args, ms: tdur / 1000 };
    });
}
