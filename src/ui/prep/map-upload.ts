import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../engine/store/refusal';
import type { MapUpload } from '../../protocol/prep';
import { fetchPicturesAs } from '../../render/fetch-picture';
import { hostKey } from '../home/keyring';
import { type Progress, upload } from './upload';

export type Uploading = Progress | MapUpload | Refusal;

/** Sends a file as a map. The server is told to let go of it when the file changes, or the dialog or page is closed. */
export function useMapUpload(file: File | null, key?: string): Uploading | null {
  const [latest, setLatest] = useState<{ file: File; state: Uploading } | null>(null);
  useEffect(() => {
    if (!file) return;
    // On the home page no table has set it.
    fetchPicturesAs(key ?? hostKey());
    const controller = new AbortController();
    const { signal } = controller;
    const show = (state: Uploading): unknown => signal.aborted || setLatest({ file, state });
    void upload<MapUpload>('/api/maps', file, { key, signal, onProgress: show }).then((reply) => {
      show(reply);
      if ('refused' in reply) return;
      const release = (): unknown =>
        fetch(`/api/maps/${reply.id}`, { method: 'DELETE', keepalive: true }).catch(() => {});
      signal.addEventListener('abort', release);
    });
    addEventListener('pagehide', () => controller.abort(), { signal });
    return () => controller.abort();
  }, [file, key]);
  if (!file) return null;
  return latest?.file === file ? latest.state : { stage: 'sending', share: 0 };
}
