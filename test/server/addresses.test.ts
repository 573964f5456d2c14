import { describe, expect, test } from 'vitest';
import { addressesOf } from '../../src/server/addresses';

const adapter = (address, mac = 'a4:83:e7:01:02:03', netmask = '255.255.255.0') => [
  { address, mac, netmask, family: 'IPv4', internal: false },
];
const listed = (interfaces) => addressesOf({ address: '::', port: 80 }, () => interfaces);

describe.each([
  ['a home’s Wi-Fi', 'Wi-Fi', '192.168.1.5'],
  ['an office’s Wi-Fi', 'wlp3s0', '10.4.0.17'],
  ['an iPhone’s hotspot', 'en0', '172.20.10.2'],
])('%s', (_, name, address) => {
  test.each([
    ['vboxnet0', '192.168.56.1'],
    ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:0c'],
    ['VMware Network Adapter VMnet8', '192.168.40.1'],
    ['vEthernet (WSL)', '192.168.208.1'],
    ['bridge100', '192.168.64.1'],
    ['virbr0', '192.168.122.1'],
    ['docker0', '172.17.0.1'],
    ['utun4', '10.8.0.6'],
    ['Office', '10.8.0.6', '00:00:00:00:00:00'],
    ['Ethernet 3', '10.8.0.6', undefined, '255.255.255.255'],
  ])('comes before %s at %s, which is still offered', (other, ...virtual) => {
    expect(listed({ [other]: adapter(...virtual), [name]: adapter(address) })).toEqual([
      `${address}:80`,
      `${virtual[0]}:80`,
    ]);
  });
});

test('Wi-Fi comes before a cable, unless no router has answered on it', () => {
  const first = (wifi) => listed({ Ethernet: adapter('192.168.0.9'), WLAN: adapter(wifi) })[0];
  expect([first('172.20.10.2'), first('169.254.3.4')]).toEqual(['172.20.10.2:80', '192.168.0.9:80']);
});
