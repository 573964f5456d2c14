import { createServer, type Server } from 'node:http';
import { refuseForeignRequest } from './access';
import { limitTime, TIMEOUTS } from './request-time';

const JSON_TYPE = 'application/json; charset=utf-8';

/**
 * The server that listens. `inner` never does: express, socket.io and Vite attach to it,
 * so that none of them hears of a request or a socket before its Host and Origin have passed.
 */
export function guardedServer(inner: Server, names: readonly string[]): Server {
  return createServer(TIMEOUTS)
    .on('request', (request, response) => {
      limitTime(request);
      const refusal = refuseForeignRequest(request.headers, names);
      if (refusal) response.writeHead(403, { 'Content-Type': JSON_TYPE }).end(JSON.stringify(refusal));
      else inner.emit('request', request, response);
    })
    .on('upgrade', (request, socket, head) => {
      // Node stops handling a socket's errors once it is upgraded.
      socket.on('error', () => socket.destroy());
      const refusal = refuseForeignRequest(request.headers, names);
      const forbidden = `HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Type: ${JSON_TYPE}\r\n\r\n`;
      if (refusal) socket.end(forbidden + JSON.stringify(refusal), () => socket.destroy());
      else inner.emit('upgrade', request, socket, head);
    });
}
