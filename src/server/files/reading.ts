import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statfs } from 'node:fs/promises';
import { PICTURES } from '../../formats/files/layout';
import { linesOf } from '../../formats/files/lines';
import { bytesOfLists } from '../../formats/files/reading';
import { RefusedFile, type SavedFile } from '../../formats/files/saved-file';
import type { SavePart } from '../../formats/save';
import { yieldToEventLoop } from '../../formats/yield';
import { CANCELLED, Failure } from '../failure';
import type { Lobby } from '../lobby';
import type { TaskOptions } from '../pictures/decoding';
import type { Staged } from '../pictures/store';
import readerPath from './reader?entry';
import type { ReaderNews } from './reader-news';
import { DISK_FULL } from './spool';

/** A table of format 1 has to be converted whole. */
const FORMAT_1_HEAP = '--max-old-space-size=4096';
const PROGRESS_STEP = 0.005;

/** One import's way through its file. Its pictures are staged, until they are kept or dropped. */
export class Reading {
  private readonly staged: Staged[] = [];
  private readonly rollbacks: (() => void)[] = [];
  private reported = 0;

  constructor(
    private readonly lobby: Lobby,
    private readonly path: string,
    private readonly file: SavedFile,
    private readonly taskOptions: Required<TaskOptions>,
  ) {}

  /** It ends only if the whole file is sound. Otherwise it throws what `withSavedFile` makes a refusal of. */
  async *parts(): AsyncGenerator<SavePart> {
    const { file } = this;
    const { bavail, bsize } = await statfs(this.lobby.database.folder);
    if (bavail * bsize < bytesOfLists(file)) throw new RefusedFile(DISK_FULL.refused);
    const listsShare = bytesOfLists(file) / file.size;
    for await (const news of this.news()) {
      if ('refused' in news) throw new RefusedFile(news.refused);
      if ('pictures' in news) return await this.stage(news.pictures, listsShare);
      yield* news.parts;
      this.report(news.progress * listsShare);
      await yieldToEventLoop();
    }
    this.checkWanted();
    throw new Failure('That file could not be read to its end. The computer may be short of memory.');
  }

  /** For the transaction that completes the import. */
  keepPictures(): void {
    for (const each of this.staged) this.rollbacks.push(each.keep());
  }

  async end(isStored: boolean): Promise<void> {
    if (!isStored) for (const rollback of this.rollbacks) rollback();
    for (const each of this.staged) await each.drop();
  }

  /** Checking a large map takes seconds and cannot be interrupted, so it has a process of its own. */
  private async *news(): AsyncGenerator<ReaderNews> {
    const ownHeap = process.execArgv.filter((flag) => flag.startsWith('--max-old-space-size='));
    const flags = this.file.version === 1 ? [FORMAT_1_HEAP] : ownHeap;
    const { signal } = this.taskOptions;
    this.checkWanted();
    const reader = spawn(process.execPath, [...flags, readerPath, this.path], { stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(reader, 'exit').catch(console.error);
    const stop = (): void => void reader.kill();
    signal.addEventListener('abort', stop);
    try {
      for await (const line of linesOf(reader.stdout, 'the file')) {
        const text = Buffer.from(line.buffer, line.byteOffset, line.length).toString();
        this.checkWanted();
        if (text.endsWith('\n')) yield JSON.parse(text);
      }
    } finally {
      signal.removeEventListener('abort', stop);
      stop();
      // Windows cannot delete a file that is open.
      await exited;
    }
  }

  private async stage(pictures: readonly string[], from: number): Promise<void> {
    const { file, lobby } = this;
    let done = from;
    for (const id of pictures) {
      const share = file.member(PICTURES + id).size / file.size;
      const staged = await lobby.pictures.stage(await file.picture(id), {
        signal: this.taskOptions.signal,
        onProgress: (cut) => this.report(done + cut * share),
      });
      if ('refused' in staged) throw new RefusedFile(staged.refused);
      this.staged.push(staged);
      done += share;
      this.report(done);
      this.checkWanted();
    }
  }

  private report(share: number): void {
    if (share < this.reported + PROGRESS_STEP) return;
    this.reported = share;
    this.taskOptions.onProgress(Math.min(1, share));
  }

  private checkWanted(): void {
    if (this.taskOptions.signal.aborted) throw new RefusedFile(CANCELLED.refused);
  }
}
