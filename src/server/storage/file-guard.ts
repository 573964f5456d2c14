import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';

const HEADER_BYTES = 100;

/**
 * Notices that a database or its log has been removed, replaced or cut. SQLite does not: it would go on writing
 * to files that no start will read. Only our own writes change them, so any difference between two is someone else's.
 */
export class FileGuard {
  private readonly paths: string[];
  /** Open until the end, since closing any handle on a file gives up the process's locks on it, and so SQLite's. */
  private readonly handles: number[];
  private readonly identity: string | null;
  private shape: string | null;

  constructor(file: string) {
    this.paths = [file, `${file}-wal`];
    this.handles = this.paths.map((path) => openSync(path, 'r'));
    this.identity = this.identityNow();
    this.shape = this.shapeNow();
  }

  /** The files that are open are as we left them, whether or not they are still in the folder. */
  get isUnchanged(): boolean {
    return this.shapeNow() === this.shape;
  }

  get isIntact(): boolean {
    return this.identityNow() === this.identity && this.isUnchanged;
  }

  noteOwnWrite(): void {
    this.shape = this.shapeNow();
  }

  close(): void {
    for (const handle of this.handles) closeSync(handle);
  }

  /** Null if either is out of reach. */
  private identityNow(): string | null {
    try {
      return this.paths
        .map((path) => statSync(path, { bigint: true }))
        .map(({ dev, ino }) => `${dev}:${ino}`)
        .join();
    } catch {
      return null;
    }
  }

  /** Each file's size and header. Null if the drive has gone. */
  private shapeNow(): string | null {
    try {
      return this.handles
        .map((handle) => {
          const header = Buffer.alloc(HEADER_BYTES);
          readSync(handle, header, 0, HEADER_BYTES, 0);
          return `${fstatSync(handle).size} ${header.toString('hex')}`;
        })
        .join();
    } catch {
      return null;
    }
  }
}
