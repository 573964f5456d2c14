import { existsSync, mkdirSync, readdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { pictureIdOf } from '../../formats/picture-file';
import type { StoredPicture } from '../../protocol/uploads';
import { neededByBackups } from '../backups/catalogue';
import { CANCELLED, Failure, messageOf } from '../failure';
import { cutPicture, damaged, measurePicture, type PictureInfo, type TaskOptions } from './decoding';
import { PARTS, PICTURES, pictureIdOfFolder } from './layout';
import { Repairs } from './repair';

/** A picture that can be shown, but is not stored until it is kept. */
export interface Staged extends StoredPicture {
  /** Throws a `Failure` if it cannot be stored. It returns a rollback, which must be called at once or never. */
  keep(): () => void;
  /** Does nothing to a picture that has been kept. */
  drop(): Promise<void>;
}

/** An empty file in the folder of each stored picture. No folder is renamed: Windows refuses while a file in it is open. */
const KEPT = 'kept';
const WHOLE_FOLDER = { recursive: true, force: true, maxRetries: 3 };

const DISK_FULL = refuse('The disk is full, so that picture could not be saved. Make room, and try again.');

const NOTHING_TO_DO = (): void => {};

function refusalOf(error: unknown, { format }: PictureInfo): Refusal {
  const { name, syscall, signal } = error as NodeJS.ErrnoException & { signal?: string };
  if (name === 'AbortError') return CANCELLED;
  if (/ENOSPC|EDQUOT|no space left|not enough space|quota exceeded/i.test(messageOf(error))) return DISK_FULL;
  if (signal) return refuse('Work on that picture was stopped. The computer may be short of memory.');
  return syscall ? refuse(`That picture could not be saved: ${messageOf(error)}.`) : damaged(format);
}

const remove = (folder: string): Promise<void> => rm(folder, WHOLE_FOLDER).catch(console.error);

/** The pictures of a data folder, each in a folder whose name starts with its id. */
export class Pictures {
  private readonly root: string;
  /** Folders, by id. */
  private readonly stored = new Map<string, string>();
  /** With no folder, it was stored already. */
  private readonly staged = new Set<{ id: string; folder?: string }>();
  /** Tokens uploaded since the start. They are not swept, since a browser may be about to use one. */
  private readonly added = new Set<string>();

  /** For each picture, the tables whose GMs have sent it. Null is whoever sits at this machine, with no table's key. */
  private readonly senders = new Map<string, Set<string | null>>();

  private readonly repairs = new Repairs();

  constructor(private readonly data: string) {
    this.root = join(data, PICTURES);
    mkdirSync(this.root, { recursive: true });
    for (const name of readdirSync(this.root)) {
      const [id, folder] = [pictureIdOfFolder(name), join(this.root, name)];
      if (id && existsSync(join(folder, KEPT))) this.stored.set(id, folder);
      else if (id) void remove(folder);
    }
  }

  has(id: string): boolean {
    const folder = this.stored.get(id);
    return folder !== undefined && existsSync(folder);
  }

  /** Without it, a picture can be shown from its tiles, but not exported. */
  hasOriginal(id: string): boolean {
    return this.has(id) && existsSync(join(this.stored.get(id) as string, PARTS.original));
  }

  /** The file as it was uploaded. */
  async read(id: string): Promise<Uint8Array> {
    if (!this.hasOriginal(id)) throw new Failure(`The picture ${id} is missing from the data folder.`);
    return readFile(join(this.stored.get(id) as string, PARTS.original));
  }

  /** Where a picture is, whether it is stored or staged. */
  folderOf(id: string): string | undefined {
    return this.has(id) ? this.stored.get(id) : [...this.staged].find((each) => each.id === id)?.folder;
  }

  /** The same, once a tile or the small picture is sure to be there. One that is missing is cut again from the original. */
  async folderWith(id: string, part: string): Promise<string | undefined> {
    const folder = this.folderOf(id);
    return folder && (await this.repairs.ensure(id, folder, part)) ? folder : undefined;
  }

  noteSender(id: string, table: string | null): void {
    this.senders.set(id, new Set(this.senders.get(id)).add(table));
  }

  /** Whether a table's GM has sent a picture, and may be about to use it. */
  isAwaitedBy(id: string, table: string | null): boolean {
    const awaited = this.added.has(id) || [...this.staged].some((each) => each.id === id);
    return awaited && this.senders.get(id)?.has(table) === true;
  }

  async add(bytes: Uint8Array, taskOptions: TaskOptions = {}): Promise<StoredPicture | Refusal> {
    const picture = await this.stage(bytes, taskOptions);
    if ('refused' in picture) return picture;
    try {
      picture.keep();
      this.added.add(picture.id);
    } finally {
      await picture.drop();
    }
    return { id: picture.id, pixels: picture.pixels };
  }

  /** After a refusal, nothing is left on the disk. */
  async stage(bytes: Uint8Array, taskOptions: TaskOptions = {}): Promise<Staged | Refusal> {
    const measured = await measurePicture(bytes);
    if ('refused' in measured) return measured;
    const id = await pictureIdOf(bytes);
    if (this.has(id)) await this.repairs.restoreOriginal(this.stored.get(id) as string, bytes);
    const folder = this.has(id) ? undefined : await this.cut(id, bytes, measured, taskOptions);
    if (folder instanceof Object) return folder;
    const entry = { id, folder };
    this.staged.add(entry);
    return {
      id,
      pixels: measured.pixels,
      keep: () => (folder && !this.has(id) ? this.keep(id, folder) : NOTHING_TO_DO),
      drop: async () => {
        if (this.staged.delete(entry) && folder && this.stored.get(id) !== folder) await remove(folder);
      },
    };
  }

  /** Erases each picture that nothing uses or is about to, and that no backup needs. */
  async sweep(isUsed: (id: string) => boolean): Promise<void> {
    const awaited = new Set([...this.added, ...[...this.staged].map(({ id }) => id)]);
    const isBackedUp = neededByBackups(this.data);
    const unused = [...this.stored].filter(([id]) => !awaited.has(id) && !isBackedUp(id) && !isUsed(id));
    for (const [id, folder] of unused) this.unkeep(id, folder);
    await Promise.all(unused.map(([, folder]) => remove(folder)));
  }

  private async cut(
    id: string,
    bytes: Uint8Array,
    measured: PictureInfo,
    taskOptions: TaskOptions,
  ): Promise<string | Refusal> {
    const toTheDisk = { flush: true, signal: taskOptions.signal };
    let folder = '';
    try {
      folder = await mkdtemp(join(this.root, `${id}-`));
      await writeFile(join(folder, PARTS.original), bytes, toTheDisk);
      await cutPicture(folder, measured.pixels, taskOptions);
      // libvips does not notice a disk that fills as it closes a file. One more write does.
      await writeFile(join(folder, 'pixels.json'), JSON.stringify(measured.pixels), toTheDisk);
      return folder;
    } catch (error) {
      if (folder) await remove(folder);
      return refusalOf(error, measured);
    }
  }

  private keep(id: string, folder: string): () => void {
    try {
      writeFileSync(join(folder, KEPT), '', { flush: true });
    } catch (error) {
      throw new Failure(`That picture could not be saved: ${messageOf(error)}.`);
    }
    this.stored.set(id, folder);
    return () => this.unkeep(id, folder);
  }

  private unkeep(id: string, folder: string): void {
    // On Windows, `rmSync` does nothing or crashes in some versions of Node if the path is not ASCII.
    if (existsSync(join(folder, KEPT))) unlinkSync(join(folder, KEPT));
    this.stored.delete(id);
  }
}
