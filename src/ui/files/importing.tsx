import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Progress, upload } from '../prep/upload';
import type { Work } from './work';

export interface Importing<Reply> {
  /** Gives the answer, or null once its refusal is on the screen. */
  send(file: File): Promise<Reply | null>;
  /** While a file is under way: how far it has got, and a way to cancel. */
  progress: JSX.Element | null;
}

/** Sends a table file or an encounter file. Leaving the screen cancels it. */
export function useImport<Reply extends object>(work: Work, path: string, key?: string): Importing<Reply> {
  const [progress, setProgress] = useState<Progress | null>(null);
  const cancel = useRef<AbortController>(null);
  useEffect(() => () => cancel.current?.abort(), []);
  return {
    async send(file) {
      cancel.current = new AbortController();
      setProgress({ stage: 'sending', share: 0 });
      const options = { key, isArchive: true, signal: cancel.current.signal, onProgress: setProgress };
      const reply = await work.run(upload<Reply>(path, file, options));
      setProgress(null);
      return reply;
    },
    progress: progress && (
      <span class="importing">
        <label>
          {progress.stage === 'sending' ? 'Sending' : 'Reading'}
          <progress {...(progress.share > 0 && { value: progress.share })} />
        </label>
        <button type="button" class="small" onClick={() => cancel.current?.abort()}>
          Cancel
        </button>
      </span>
    ),
  };
}
