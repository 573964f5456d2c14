import type { Response } from 'express';
import { refuse } from '../../engine/store/refusal';
import type { Packing } from '../../formats/files/writing';
import type { Ticket } from '../../protocol/files';
import { refusalFor } from '../failure';
import { newKey } from '../keys';

/** A download that is paused for good must not hold its snapshot for good. */
const STALLED_MS = 600_000;
const TICKET_MS = 60_000;
const MAX_TICKETS = 20;

export const TICKETS = '/api/downloads/';

/** A zip that is packed as it is sent. It must be either sent or released. */
export class Download {
  constructor(
    private readonly write: Packing['write'],
    readonly warning: string | undefined,
    readonly release: () => void = () => {},
  ) {}

  async send(response: Response): Promise<void> {
    response.attachment().type('application/zip').set('Cache-Control', 'no-store');
    response.setTimeout(STALLED_MS, () => response.destroy());
    try {
      if (!response.closed) await this.write(response);
    } catch (error) {
      if (!response.destroyed) refusalFor(error);
      // Broken off, so that the browser does not keep half a file as a whole one.
      response.destroy();
    } finally {
      this.release();
    }
  }
}

/** A browser can save a file straight to the disk only from a plain address, and no key may be part of one. */
export class Tickets {
  private readonly waiting = new Map<string, Download>();

  issue(download: Download): Ticket {
    const ticket = newKey();
    this.waiting.set(ticket, download);
    setTimeout(() => this.take(ticket)?.release(), TICKET_MS).unref();
    const [oldest = ticket] = this.waiting.keys();
    if (this.waiting.size > MAX_TICKETS) this.take(oldest)?.release();
    return { url: TICKETS + ticket, warning: download.warning };
  }

  async redeem(ticket: string, response: Response): Promise<void> {
    const download = this.take(ticket);
    if (download) await download.send(response);
    else response.status(404).json(refuse('That download has been used, or is too old. Export it again.'));
  }

  private take(ticket: string): Download | undefined {
    const download = this.waiting.get(ticket);
    this.waiting.delete(ticket);
    return download;
  }
}
