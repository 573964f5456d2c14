import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from './access';

/** Likeliest first: a home's Wi-Fi, an office's, and the range that containers favour. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

function rankOf(address: string): number {
  const rank = PRIVATE_RANGES.findIndex((range) => range.test(address));
  return rank < 0 ? PRIVATE_RANGES.length : rank;
}

const isEveryAddress = (address: string): boolean => address === '::' || address === '0.0.0.0';

const hostOf = (name: string, port: number): string => `${isIPv6(name) ? `[${name}]` : name}:${port}`;

/** Where a browser on this machine finds a server that listens here. */
export const ownOrigin = ({ address, port }: AddressInfo): string =>
  `http://${hostOf(isEveryAddress(address) ? 'localhost' : address, port)}`;

/** Where other devices may reach a server that listens here, likeliest first. */
export function addressesOf({ address, port }: AddressInfo, interfaces = networkInterfaces): string[] {
  if (!isEveryAddress(address)) return isLoopback(address) ? [] : [hostOf(address, port)];
  return Object.values(interfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => rankOf(a.address) - rankOf(b.address))
    .map((each) => hostOf(each.address, port));
}
