/** A push address is a user's input, and must not lead the server into its own network. */
import { lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';

function rangesOf(family: 'ipv4' | 'ipv6', ranges: string): BlockList {
  const list = new BlockList();
  for (const [network = '', bits] of ranges.split(/\s+/).map((range) => range.split('/')))
    list.addSubnet(network, Number(bits), family);
  return list;
}

const RESERVED_V4 = rangesOf(
  'ipv4',
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
   192.0.2.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`,
);
const GLOBAL_V6 = rangesOf('ipv6', '2000::/3');
/** The first and last of these can wrap an IPv4 address. */
const RESERVED_V6 = rangesOf('ipv6', '2001::/23 2001:db8::/32 2002::/16');

export const isPublicAddress = (address: string): boolean =>
  isIP(address) === 4
    ? !RESERVED_V4.check(address, 'ipv4')
    : GLOBAL_V6.check(address, 'ipv6') && !RESERVED_V6.check(address, 'ipv6');

export class PrivateAddress extends Error {
  override name = 'PrivateAddress';
}

/** Checked as the connection is made, so that a name cannot be pointed elsewhere afterwards. */
export const publicLookup: LookupFunction = (hostname, options, done) =>
  lookup(hostname, { ...options, all: true }, (error, found) => {
    if (error) return done(error, []);
    const usable = found.filter(({ address }) => isPublicAddress(address));
    const [first] = usable;
    if (!first) return done(new PrivateAddress(`${hostname} has no public address.`), []);
    return options.all ? done(null, usable) : done(null, first.address, first.family);
  });

/** As every browser's is: https on the usual port, at a name and not a number. */
export const looksLikePushService = ({
  protocol,
  hostname,
  port,
  username,
  password,
}: URL): boolean =>
  protocol === 'https:' &&
  port + username + password === '' &&
  hostname.includes('.') &&
  isIP(hostname) === 0;
