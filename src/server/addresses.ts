import { type AddressInfo, isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { isLoopback } from './access';

/** Likeliest first: a home's Wi-Fi, an office's, and the range of an iPhone's hotspot. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

const WIFI_NAME = /^(wi-?fi|wlan|wl[a-z])/i;

/** Adapters of virtual machines, containers and VPNs, as Linux, macOS and Windows name them. */
const VIRTUAL_NAME =
  /^(vboxnet|vmnet|vmenet|vnic|virbr|veth|docker|br-|bridge1\d\d|lx[cd]br|podman|cni|u?tun|tap|wg|ppp|ipsec|zt|feth)|virtual|vmware|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx/i;

/**
 * Windows calls many of those just "Ethernet 2", but their hardware addresses tell. These are the host's side of
 * VirtualBox, VMware, Hyper-V and Parallels, then OpenVPN's and Cisco's adapters, and a tunnel, which has none.
 */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|00:1c:42|00:ff|00:05:9a|00:00:00:00:00:00)/i;

type Adapter = NetworkInterfaceInfo & { name: string };

/** A phone cannot join a virtual network or a network of one. An address in 169.254 means that no router answered. */
const isOutOfReach = ({ name, mac, netmask, address }: Adapter): boolean =>
  VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || netmask === '255.255.255.255' || address.startsWith('169.254.');

function rankOf({ address }: Adapter): number {
  const rank = PRIVATE_RANGES.findIndex((range) => range.test(address));
  return rank < 0 ? PRIVATE_RANGES.length : rank;
}

const byLikelihood = (a: Adapter, b: Adapter): number =>
  Number(isOutOfReach(a)) - Number(isOutOfReach(b)) ||
  Number(WIFI_NAME.test(b.name)) - Number(WIFI_NAME.test(a.name)) ||
  rankOf(a) - rankOf(b);

const isEveryAddress = (address: string): boolean => address === '::' || address === '0.0.0.0';

const hostOf = (name: string, port: number): string => `${isIPv6(name) ? `[${name}]` : name}:${port}`;

/** Where a browser on this machine finds a server that listens here. */
export const ownOrigin = ({ address, port }: AddressInfo): string =>
  `http://${hostOf(isEveryAddress(address) ? 'localhost' : address, port)}`;

/** Where other devices may reach a server that listens here, likeliest first. */
export function addressesOf({ address, port }: AddressInfo, interfaces = networkInterfaces): string[] {
  if (!isEveryAddress(address)) return isLoopback(address) ? [] : [hostOf(address, port)];
  return Object.entries(interfaces())
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ ...each, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort(byLikelihood)
    .map((each) => hostOf(each.address, port));
}
