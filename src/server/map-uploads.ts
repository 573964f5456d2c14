import { type Refusal, refuse } from '../engine/store/refusal';
import { readMapFile } from '../formats/map-file';
import type { MapUpload } from '../protocol/prep';
import { newKey } from './keys';
import type { TaskOptions } from './pictures/decoding';
import type { Pictures, Staged } from './pictures/store';

/** For an upload whose browser closed without releasing it. */
const HELD_MS = 2 * 60 * 60 * 1000;

const NOT_A_MAP = refuse(
  'That file is not a map. Hexroad reads PNG, JPEG and WebP pictures, and Universal VTT files (.dd2vtt, .df2vtt, .uvtt).',
);

export interface PendingUpload extends MapUpload {
  picture: Staged | null;
}

/** Maps that have been uploaded, and wait while the GM lines up the grid. */
export class MapUploads {
  private readonly pending = new Map<string, PendingUpload>();

  constructor(private readonly pictures: Pictures) {}

  async receive(bytes: Uint8Array, taskOptions: TaskOptions = {}): Promise<MapUpload | Refusal> {
    const file = readMapFile(bytes) ?? NOT_A_MAP;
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
