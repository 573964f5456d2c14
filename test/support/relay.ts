import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A link to a server on loopback that fails as Wi-Fi does: traffic stops, and neither end is told.
 * `sockets` is what becomes of a WebSocket: it is let through, refused, or never answered.
 */
export async function relayTo(port, { sockets = 'allowed' } = {}) {
  const ends = new Set();
  let held = null;
  let deaf = false;
  let carried = 0;
  const pass = (deliver) => (held ? held.push(deliver) : deliver());

  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.on('data', (bytes) => {
      if (sockets === 'allowed' || !/^upgrade: websocket/im.test(String(bytes))) pass(() => far.write(bytes));
      else if (sockets === 'refused') near.destroy();
    });
    far.on('data', (bytes) => deaf || pass(() => near.write(bytes)));
    for (const [end, other] of [
      [near, far],
      [far, near],
    ]) {
      ends.add(end);
      end.on('data', (bytes) => {
        carried += bytes.length;
      });
      end.on('error', () => {}).on('close', () => pass(() => other.end()));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    port: server.address().port,
    /** Bytes so far, both ways. */
    carried: () => carried,
    cut() {
      held ??= [];
    },
    /** The server still hears, but its answers are lost. */
    loseReplies() {
      deaf = true;
    },
    /** What was sent meanwhile arrives late, as TCP sends it again. */
    mend() {
      const late = held ?? [];
      [held, deaf] = [null, false];
      for (const deliver of late) deliver();
    },
    close() {
      for (const end of ends) end.destroy();
      server.close();
    },
  };
}
