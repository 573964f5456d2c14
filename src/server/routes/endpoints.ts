import { json, type Request, type RequestHandler, type Response, Router, raw } from 'express';
import type { z } from 'zod';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { MAX_MESSAGE_BYTES } from '../../protocol/messages';
import {
  ARCHIVE_TOO_LARGE,
  FILE_TOO_LARGE,
  MAX_ARCHIVE_BYTES,
  MAX_FILE_BYTES,
  type UploadProgress,
} from '../../protocol/uploads';
import { refusalFor, refuseShape } from '../failure';
import { Download } from '../files/download';
import { withSpooled } from '../files/spool';
import type { Lobby } from '../lobby';
import type { TaskOptions } from '../pictures/decoding';

/** An answer that is a file. The browser names it. */
export class Attachment {
  constructor(
    readonly type: string,
    readonly content: Buffer | string,
  ) {}
}

export const readJson = json({ limit: MAX_MESSAGE_BYTES });
const readFile = raw({ type: () => true, limit: MAX_FILE_BYTES, inflate: false });

/** POSTs that need the same right. Their work gives, or resolves to, an `Attachment`, a `Download`, a refusal or any other JSON. */
export class Endpoints<Caller extends object> {
  readonly router = Router();

  constructor(
    private readonly lobby: Lobby,
    private readonly admit: (lobby: Lobby, request: Request) => Caller | Refusal,
  ) {}

  json<Body>(path: string, schema: z.ZodType<Body>, work: (body: Body, caller: Caller) => object): this {
    this.router.post(path, readJson, async (request, response) => {
      const caller = this.callerOf(request, response);
      const body = caller && bodyOf(request, response, schema);
      if (caller && body) await answer(response, await work(body, caller));
    });
    return this;
  }

  /** A stranger's file, or one that is over the limit, is refused before it is read. */
  file(
    path: string,
    work: (bytes: Uint8Array, taskOptions: Required<TaskOptions>, caller: Caller) => Promise<object>,
  ): this {
    const receive: RequestHandler = (request, response, next) => {
      response.locals.caller = this.callerOf(request, response);
      if (!response.locals.caller) return;
      const tooLarge = (): unknown => response.status(413).json(FILE_TOO_LARGE);
      if (Number(request.headers['content-length']) > MAX_FILE_BYTES) tooLarge();
      else readFile(request, response, (error) => (error?.type === 'entity.too.large' ? tooLarge() : next(error)));
    };
    this.router.post(path, receive, async ({ body }, response) => {
      const result = body?.length
        ? await work(body, taskOptionsOf(response), response.locals.caller).catch(refusalFor)
        : refuse('That file is empty.');
      await answer(response, result);
    });
    return this;
  }

  /** The same for a file that may be too large for memory. It is on the disk for as long as the work takes. */
  archive(
    path: string,
    work: (file: string, taskOptions: Required<TaskOptions>, caller: Caller) => Promise<object>,
  ): this {
    this.router.post(path, async (request, response) => {
      const caller = this.callerOf(request, response);
      if (!caller) return;
      if (Number(request.headers['content-length']) > MAX_ARCHIVE_BYTES) {
        response.status(413).json(ARCHIVE_TOO_LARGE);
        return;
      }
      const taskOptions = taskOptionsOf(response);
      const working = withSpooled(request, this.lobby.database.folder, (file) => work(file, taskOptions, caller));
      await answer(response, await working.catch(refusalFor));
    });
    return this;
  }

  private callerOf(request: Request, response: Response): Caller | undefined {
    const caller = this.admit(this.lobby, request);
    if (!('refused' in caller)) return caller;
    response.status(403).json(caller);
    return undefined;
  }
}

/** The body, or undefined once it has been refused. */
export function bodyOf<Body>(request: Request, response: Response, schema: z.ZodType<Body>): Body | undefined {
  const { data, error } = schema.safeParse(request.body);
  if (!request.is('json')) response.status(415).json(refuse('That message must be sent as application/json.'));
  else if (error) response.status(400).json(refuseShape(error));
  return data;
}

async function answer(response: Response, result: object): Promise<void> {
  if (response.headersSent) response.end(lineOf(result));
  else if (result instanceof Download) await result.send(response);
  else if (result instanceof Attachment) response.attachment().type(result.type).end(result.content);
  else response.status('refused' in result ? 400 : 200).json(result);
}

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

/** Each report of progress is a line of the answer. The work is aborted when the browser stops waiting. */
function taskOptionsOf(response: Response): Required<TaskOptions> {
  const controller = new AbortController();
  if (response.closed) controller.abort();
  response.on('close', () => response.writableFinished || controller.abort());
  return {
    signal: controller.signal,
    onProgress(progress): void {
      if (!response.headersSent) response.type('application/x-ndjson');
      response.write(lineOf({ progress } satisfies UploadProgress));
    },
  };
}
