import { type RequestHandler, type Response, raw } from 'express';
import { refuse } from '../engine/command';
import { FILE_TOO_LARGE, MOST_FILE_BYTES, type Working } from '../protocol/uploads';
import type { Watching } from './decoding';
import { refusalFor } from './failure';
import type { Lobby } from './lobby';
import { rightsOf } from './requests';

export const NOT_A_GM = refuse('Only a GM can do that. Use the host link, or the computer that runs Hexroad.');

const readBody = raw({ type: () => true, limit: MOST_FILE_BYTES, inflate: false });

/** Puts a GM's file in `request.body`. A stranger's, or one that is over the limit, is refused before it is read. */
export function receiveFile(lobby: Lobby): RequestHandler {
  return (request, response, next) => {
    const { mayCreate, table } = rightsOf(lobby, request);
    if (!mayCreate && !table) response.status(403).json(NOT_A_GM);
    else if (Number(request.headers['content-length']) > MOST_FILE_BYTES) response.status(413).json(FILE_TOO_LARGE);
    else
      readBody(request, response, (error) => {
        if (error?.type === 'entity.too.large') response.status(413).json(FILE_TOO_LARGE);
        else if (!error && !request.body?.length) response.status(400).json(refuse('That file is empty.'));
        else next(error);
      });
  };
}

/** It is aborted when the browser stops waiting for an answer. */
export function signalOf(response: Response): AbortSignal {
  const controller = new AbortController();
  if (response.closed) controller.abort();
  response.on('close', () => response.writableFinished || controller.abort());
  return controller.signal;
}

/** Answers with a line for each report of progress, and a last line for the result. */
export async function answerWithProgress(
  response: Response,
  work: (watching: Required<Watching>) => Promise<object>,
): Promise<void> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  const onProgress = (progress: number): void => {
    if (!response.headersSent) response.type('application/x-ndjson');
    response.write(line({ progress } satisfies Working));
  };
  const result = await work({ signal: signalOf(response), onProgress }).catch(refusalFor);
  if (response.headersSent) response.end(line(result));
  else response.status('refused' in result ? 400 : 200).json(result);
}
