import type { AddressInfo } from 'node:net';
import { hostOf, isEveryAddress } from '../server/addresses';

/** Where a browser on this machine finds the server. */
export const ownOrigin = ({ address, port }: AddressInfo): string =>
  `http://${hostOf(isEveryAddress(address) ? 'localhost' : address, port)}`;
