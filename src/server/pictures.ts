import { subtle } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Refusal, refuse } from '../engine/command';
import type { StoredPicture } from '../protocol/uploads';
import { backdropSchema } from '../world/scene';
import { cutPicture, damaged, type Measured, measurePicture, PARTS, type Watching } from './decoding';
import { Failure, messageOf } from './failure';

/** A picture that can be shown, but is not stored until it is kept. */
export interface Staged extends StoredPicture {
  /** Throws a `Failure` if it cannot be stored. It gives a way to take that back, which must be used at once. */
  keep(): () => void;
  /** Does nothing to a picture that has been kept. */
  drop(): Promise<void>;
}

const DISK_FULL = refuse('The disk is full, so that picture could not be saved. Make room, and try again.');

const NOTHING_TO_DO = (): void => {};

function refusalOf(error: unknown, { format }: Measured): Refusal {
  const { name, syscall, signal } = error as NodeJS.ErrnoException & { signal?: string };
  if (name === 'AbortError') return refuse('That was cancelled.');
  if (/ENOSPC|EDQUOT|no space left|quota exceeded/i.test(messageOf(error))) return DISK_FULL;
  if (signal) return refuse('Work on that picture was stopped. The computer may be short of memory.');
  return syscall ? refuse(`That picture could not be saved: ${messageOf(error)}.`) : damaged(format);
}

function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    throw new Failure(`That picture could not be saved: ${messageOf(error)}.`);
  }
}

/** The pictures of a data folder, each in a folder named after the SHA-256 of its file. */
export class Pictures {
  private readonly root: string;
  private readonly incoming: string;
  /** The id of the picture in each folder that is staged. */
  private readonly staged = new Map<string, string>();

  constructor(data: string) {
    this.root = join(data, 'pictures');
    this.incoming = join(this.root, 'incoming');
    rmSync(this.incoming, { recursive: true, force: true, maxRetries: 3 });
  }

  has(id: string): boolean {
    return backdropSchema.shape.id.safeParse(id).success && existsSync(join(this.root, id));
  }

  /** The path of the file as it was uploaded. */
  original(id: string): string {
    return join(this.root, backdropSchema.shape.id.parse(id), PARTS.original);
  }

  /** Where a picture is, whether it is stored or staged. */
  folderOf(id: string): string | undefined {
    return this.has(id) ? join(this.root, id) : [...this.staged].find(([, each]) => each === id)?.[0];
  }

  async add(bytes: Uint8Array, watching: Watching = {}): Promise<StoredPicture | Refusal> {
    const picture = await this.stage(bytes, watching);
    if ('refused' in picture) return picture;
    try {
      picture.keep();
    } finally {
      await picture.drop();
    }
    return { id: picture.id, pixels: picture.pixels };
  }

  /** After a refusal, nothing is left on the disk. */
  async stage(bytes: Uint8Array, watching: Watching = {}): Promise<Staged | Refusal> {
    const measured = await measurePicture(bytes);
    if ('refused' in measured) return measured;
    const { pixels } = measured;
    const id = Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');
    if (this.has(id)) return { id, pixels, keep: () => NOTHING_TO_DO, drop: async () => {} };
    let folder = '';
    try {
      await mkdir(this.incoming, { recursive: true });
      folder = await mkdtemp(join(this.incoming, 'picture-'));
      await writeFile(join(folder, PARTS.original), bytes, { flush: true, signal: watching.signal });
      await cutPicture(folder, pixels, watching);
      // libvips does not notice a disk that fills as it closes a file. One more write does.
      await writeFile(join(folder, 'pixels.json'), JSON.stringify(pixels), { flush: true, signal: watching.signal });
    } catch (error) {
      if (folder) await this.drop(folder);
      return refusalOf(error, measured);
    }
    this.staged.set(folder, id);
    return { id, pixels, keep: () => this.keep(folder, id), drop: () => this.drop(folder) };
  }

  private keep(folder: string, id: string): () => void {
    if (this.has(id)) return NOTHING_TO_DO;
    move(folder, join(this.root, id));
    return () => move(join(this.root, id), folder);
  }

  private drop(folder: string): Promise<void> {
    this.staged.delete(folder);
    return rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(console.error);
  }
}
