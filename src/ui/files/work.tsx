import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refusal } from '../../engine/store/refusal';
import { Warning } from '../parts/Warning';

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export interface Work {
  busy: boolean;
  /** Gives the result, or null once its refusal is on the screen. A result's `warning` is shown in the same place. */
  run<Result extends object>(doing: Promise<Result | Refusal>): Promise<Result | null>;
  refusal: JSX.Element;
}

/** Calls to the server from one part of the screen, and the reason why the last was refused. */
export function useWork(): Work {
  const [running, setRunning] = useState(0);
  const [reason, setReason] = useState<string | null>(null);
  return {
    busy: running > 0,
    async run(doing) {
      setRunning((count) => count + 1);
      setReason(null);
      const result = await doing.finally(() => setRunning((count) => count - 1));
      if ('warning' in result && typeof result.warning === 'string') setReason(result.warning);
      if (!('refused' in result)) return result;
      setReason(result.refused);
      return null;
    },
    refusal: (
      <div role="alert" class="work-refusal">
        {reason && <Warning>{reason}</Warning>}
      </div>
    ),
  };
}
