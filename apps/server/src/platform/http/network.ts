import { isIPv6 } from 'node:net';

/** One IPv6 customer holds a whole /64, so its addresses count as one. */
export function networkOf(ip: string): string {
  if (!isIPv6(ip) || ip.includes('.')) return ip;
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return String(groups.slice(0, 4).map((group) => parseInt(group, 16)));
}
