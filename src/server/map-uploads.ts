import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Refusal, refuse } from '../engine/store/refusal';
import { readMapFile } from '../formats/map-file';
import { pictureFormatOf } from '../formats/picture-file';
import { yieldToEventLoop } from '../formats/yield';
import type { MapUpload } from '../protocol/prep';
import { newKey } from './keys';
import readerPath from './map-reader?entry';
import type { TaskOptions } from './pictures/decoding';
import type { Pictures, Staged } from './pictures/store';

/** For an upload whose browser closed without releasing it. */
const HELD_MS = 2 * 60 * 60 * 1000;

const NOT_A_MAP = refuse(
  'That file is not a map. Hexroad reads PNG, JPEG and WebP pictures, and Universal VTT files (.dd2vtt, .df2vtt, .uvtt).',
);

/** So many bytes are read in a few milliseconds, which is less than it takes to start a thread. */
const SMALL_FILE_BYTES = 200_000;

/** The bytes may be handed to another thread, and cannot be used afterwards. */
async function read(bytes: Uint8Array): Promise<ReturnType<typeof readMapFile>> {
  if (bytes.length <= SMALL_FILE_BYTES || pictureFormatOf(bytes)) return readMapFile(bytes);
  const reader = new Worker(readerPath, { workerData: bytes, transferList: [bytes.buffer as ArrayBuffer] });
  const [file] = await once(reader, 'message');
  // Taking in the walls and writing the answer are each long enough for one turn of the loop.
  await yieldToEventLoop();
  return file;
}

export interface PendingUpload extends MapUpload {
  picture: Staged | null;
}

/** Maps that have been uploaded, and wait while the GM lines up the grid. */
export class MapUploads {
  private readonly pending = new Map<string, PendingUpload>();

  constructor(private readonly pictures: Pictures) {}

  async receive(bytes: Uint8Array, taskOptions: TaskOptions = {}): Promise<MapUpload | Refusal> {
    const file = (await read(bytes)) ?? NOT_A_MAP;
    if ('refused' in file) return file;
    const picture = file.picture && (await this.pictures.stage(file.picture, taskOptions));
    if (picture && 'refused' in picture) return picture;
    const upload = this.hold({ picture, plan: file.plan, note: file.note });
    if (taskOptions.signal?.aborted) await this.release(upload.id);
    return { ...upload, picture: picture && { id: picture.id, pixels: picture.pixels } };
  }

  hold(map: Omit<PendingUpload, 'id'>): PendingUpload {
    const id = newKey();
    const upload = { ...map, id };
    this.pending.set(id, upload);
    setTimeout(this.release.bind(this, id), HELD_MS).unref();
    return upload;
  }

  get(id: string): PendingUpload | undefined {
    return this.pending.get(id);
  }

  /** Its picture goes too, unless that has been kept. */
  async release(id: string): Promise<void> {
    const upload = this.pending.get(id);
    this.pending.delete(id);
    await upload?.picture?.drop();
  }
}
