import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { hostname } from 'node:os';
import { type Refusal, refuse } from '../engine/store/refusal';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export const isLoopback = (name: string): boolean =>
  name === 'localhost' || LOOPBACK.check(name, isIP(name) === 6 ? 'ipv6' : 'ipv4');

/** The name or address in a Host header, without its port or brackets. */
export function nameIn(host = ''): string | undefined {
  const [, address, name] = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d{1,5})?$/.exec(host.toLowerCase()) ?? [];
  return address ?? name;
}

export function namesOfThisMachine(): string[] {
  const name = hostname().toLowerCase();
  const [short = name] = name.split('.');
  return ['localhost', name, short, `${short}.local`];
}

/** Refuses DNS rebinding (an unknown Host) and requests from another site's page (a foreign Origin). */
export function refuseForeignRequest({ host, origin }: IncomingHttpHeaders, names: readonly string[]): Refusal | null {
  const name = nameIn(host);
  if (!name) return refuse('That request has no valid Host header.');
  if (!isIP(name) && !names.includes(name)) {
    return refuse(`Hexroad does not answer to the name ${name}. To allow it, start with --allow-host ${name}.`);
  }
  // A proxy in front of the server may add TLS.
  const ownOrigins = ['http', 'https'].map((scheme) => `${scheme}://${host}`.toLowerCase());
  if (origin !== undefined && !ownOrigins.includes(origin.toLowerCase())) {
    return refuse('Hexroad does not answer pages from other sites.');
  }
  return null;
}

/** A tunnel or a proxy is a loopback peer too, but passes on the name that its visitor typed. */
export const isThisMachine = (peer: string | undefined, host: string | undefined): boolean =>
  isLoopback(peer ?? '') && isLoopback(nameIn(host) ?? '');
