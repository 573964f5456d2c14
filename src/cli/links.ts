import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const isEveryAddress = (address: string): boolean => address === '::' || address === '0.0.0.0';

const originOf = (name: string, port: number): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;

/** Where a browser on this machine finds the server. */
export const ownOrigin = ({ address, port }: AddressInfo): string =>
  originOf(isEveryAddress(address) ? 'localhost' : address, port);

/** Where other devices find it, if that differs. */
export function networkOrigins({ address, port }: AddressInfo): string[] {
  if (!isEveryAddress(address)) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((each) => originOf(each.address, port));
}
