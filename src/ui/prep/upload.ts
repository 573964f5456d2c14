import { type Refusal, refuse } from '../../engine/store/refusal';
import {
  ARCHIVE_TOO_LARGE,
  FILE_TOO_LARGE,
  MAX_ARCHIVE_BYTES,
  MAX_FILE_BYTES,
  type UploadProgress,
} from '../../protocol/uploads';
import { hostKey } from '../home/keyring';

export interface Progress {
  stage: 'sending' | 'working';
  /** From 0 to 1, within the stage. */
  share: number;
}

interface Options {
  /** A GM's. Without one, the host's is sent. */
  key?: string | null;
  /** A table file or an encounter file, which may be far larger than a map. */
  isArchive?: boolean;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

const BROKEN_OFF = refuse('The upload broke off. Check that Hexroad is still running, and that the file can be read.');

function lastLineOf<Line>(text: string): Line | null {
  try {
    return JSON.parse(text.trimEnd().split('\n').at(-1) ?? '');
  } catch {
    return null;
  }
}

const isWorking = (line: object): line is UploadProgress => 'progress' in line;

/** Sends a file as the body of a POST. `fetch` cannot tell how much of it has gone. */
export async function upload<Reply extends object>(
  path: string,
  file: Blob,
  { key = hostKey(), isArchive, signal, onProgress }: Options = {},
): Promise<Reply | Refusal> {
  if (isArchive && file.size > MAX_ARCHIVE_BYTES) return ARCHIVE_TOO_LARGE;
  if (!isArchive && file.size > MAX_FILE_BYTES) return FILE_TOO_LARGE;
  const request = new XMLHttpRequest();
  request.open('POST', path);
  request.setRequestHeader('Content-Type', 'application/octet-stream');
  if (key) request.setRequestHeader('Authorization', `Bearer ${key}`);
  request.upload.onprogress = ({ loaded, total }) => onProgress?.({ stage: 'sending', share: loaded / total });
  request.upload.onload = () => onProgress?.({ stage: 'working', share: 0 });
  request.onprogress = () => {
    const line = lastLineOf<object>(request.responseText);
    if (line && isWorking(line)) onProgress?.({ stage: 'working', share: line.progress });
  };
  signal?.addEventListener('abort', () => request.abort());
  await new Promise((ended) => {
    request.onloadend = ended;
    request.send(file);
  });
  if (signal?.aborted) return refuse('That was cancelled.');
  const reply = lastLineOf<Reply | Refusal>(request.responseText);
  return reply && !isWorking(reply) ? reply : BROKEN_OFF;
}
