import { DEFAULT_COUNTRY, type Country } from '@houselights/contracts/accounts';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { isIP } from 'node:net';
import { fetchJson } from '../../platform/outside';
import { readSettings, setting, StartupError, type Platform } from '../../platform/platform';
import { findCountry } from './list';

const REMEMBERED_MS = 24 * 60 * 60 * 1000;
const FAILURE_REMEMBERED_MS = 60_000;

/** Where a visitor is: by the proxy's header, else by the geolocation service, else the default. */
export function createLocate({
  config,
  log,
}: Pick<Platform, 'config' | 'log'>): (request: FastifyRequest) => Promise<Country> {
  const { COUNTRY_HEADER, GEOLOCATION_URL } = readSettings(config.env, {
    COUNTRY_HEADER: setting.text().lowercase(),
    GEOLOCATION_URL: setting.address('https', 'http').matches(/\{ip\}/, '${path} must hold {ip}'),
  });
  if (COUNTRY_HEADER && config.trustedProxies.length === 0) {
    throw new StartupError('COUNTRY_HEADER needs TRUSTED_PROXIES: only a proxy may set it.');
  }
  const located = new LRUCache<string, Country>({
    max: 50_000,
    ttl: REMEMBERED_MS,
    async fetchMethod(ip, _stale, { options }) {
      try {
        const answer = await fetchJson(String(GEOLOCATION_URL).replace('{ip}', ip));
        const { country_code: code, country_name: name } = answer as Record<string, unknown>;
        return findCountry(String(code)) ?? findCountry(String(name)) ?? DEFAULT_COUNTRY;
      } catch (err) {
        log.warn({ err }, 'The geolocation service failed');
        options.ttl = FAILURE_REMEMBERED_MS;
        return DEFAULT_COUNTRY;
      }
    },
  });

  return async ({ headers, ip, ips = [] }) => {
    const cameThroughProxy = ips.length > 1;
    const stated = COUNTRY_HEADER && cameThroughProxy && headers[COUNTRY_HEADER];
    const country = stated ? findCountry(String(stated)) : undefined;
    if (country) return country;
    return (GEOLOCATION_URL && isIP(ip) && (await located.fetch(ip))) || DEFAULT_COUNTRY;
  };
}
