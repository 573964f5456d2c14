import { json, type Request, type RequestHandler } from 'express';
import type { z } from 'zod';
import type { Refusal } from '../engine/command';
import { MOST_MESSAGE_BYTES } from '../protocol/messages';
import { bodyOf } from './requests';

/** An answer that is a file. The browser names it. */
export class Attachment {
  constructor(
    readonly type: string,
    readonly content: Buffer | string,
  ) {}
}

/** A POST of JSON that needs some right. `work` gives, or resolves to, an `Attachment`, a refusal or any other JSON. */
export function call<Body, Caller extends object>(
  admit: (request: Request) => Caller | Refusal,
  schema: z.ZodType<Body>,
  work: (body: Body, caller: Caller) => object,
): RequestHandler[] {
  const answer: RequestHandler = async (request, response) => {
    const caller = admit(request);
    if ('refused' in caller) {
      response.status(403).json(caller);
      return;
    }
    const body = bodyOf(request, response, schema);
    if (!body) return;
    const result = await work(body, caller);
    if (result instanceof Attachment) response.attachment().type(result.type).end(result.content);
    else response.status('refused' in result ? 400 : 200).json(result);
  };
  return [json({ limit: MOST_MESSAGE_BYTES }), answer];
}
