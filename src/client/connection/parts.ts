import type { Socket } from 'socket.io-client';
import type { Put } from '../../engine/store/records';
import type { Update } from '../../engine/visibility/feed';
import type { ToScreen, ToServer } from '../../protocol/messages';
import { unpack } from '../../protocol/parts';

async function putsIn(bytes: Uint8Array<ArrayBuffer>): Promise<Put[]> {
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return unpack(await new Response(inflated).json());
}

/** Holds the parts of a large view until the message that they belong to, so that the screen changes all at once. */
export class Parts {
  private held: Put[][] = [];

  constructor(socket: Socket<ToScreen, ToServer>) {
    const forget = (): void => {
      this.held = [];
    };
    socket.on('forgetParts', forget).on('disconnect', forget);
    // A part that cannot be read is not acknowledged, so the server hangs up and the screen connects again.
    socket.on('part', async (bytes, received) => {
      const { held } = this;
      const place = held.push([]) - 1;
      held[place] = await putsIn(bytes);
      if (held === this.held) received();
    });
  }

  /** The update with the records that were sent ahead of it. */
  complete(update: Update): Update {
    return this.held.length === 0 ? update : { ...update, puts: update.puts.concat(...this.held.splice(0)) };
  }
}
