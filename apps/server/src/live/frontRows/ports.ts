import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import type { Config } from '../../platform/platform';
import type { FrontRowSettings } from './settings';

export const LOOPBACK = '127.0.0.1';

const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|::1)$/.test(host);

/** Gives the port, or the one picked for 0, and throws if it is taken. */
export async function freeUdpPort(port: number, host: string): Promise<number> {
  const socket = createSocket('udp4').bind(port, host || undefined);
  try {
    await once(socket, 'listening');
    return socket.address().port;
  } finally {
    socket.close();
  }
}

/** All are held at once, so that no two are the same. */
export async function freeTcpPorts(count: number): Promise<number[]> {
  const probes = Array.from({ length: count }, () => createServer().listen(0, LOOPBACK));
  await Promise.all(probes.map((probe) => once(probe, 'listening')));
  const ports = probes.map((probe) => (probe.address() as AddressInfo).port);
  await Promise.all(probes.map((probe) => once(probe.close(), 'close')));
  return ports;
}

export interface Reach {
  /** Where browsers are told to send their packets. */
  announced: string[];
  /** The site has no name of its own, but others can reach it, by any of the machine's addresses. */
  announceAll: boolean;
  /** The address that the UDP ports are opened on. Empty for all of them. */
  udpHost: string;
}

/** No proxy stands before a UDP port, so a site with a public name opens them to the world, whatever `HOST` is. */
export function reachOf({ publicUrl, host }: Config, { WEBRTC_HOSTS }: FrontRowSettings): Reach {
  const named = WEBRTC_HOSTS ?? new URL(publicUrl).hostname.replace(/^\[|\]$/g, '');
  const hosts = named.split(/[\s,]+/).filter(Boolean);
  const local = hosts.every(isLoopback);
  const closed = local && isLoopback(host);
  return {
    announced: local ? [LOOPBACK] : hosts,
    announceAll: local && !closed && !WEBRTC_HOSTS,
    udpHost: closed ? LOOPBACK : '',
  };
}
