/** How a session meets a browser: the device's name, and the cookie that scripts cannot read. */
import { t } from '@houselights/contracts/i18n';
import Bowser from 'bowser';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../../platform/platform';
import { REMEMBERED_IDLE_MS, type IssuedSession, type NewSession } from './service';

const REFRESH_COOKIE = 'houselights_refresh';
const MAX_USER_AGENT = 400;
const MAX_DEVICE_NAME = 60;

export function deviceOf({ headers }: FastifyRequest): NewSession['device'] {
  const { browser, os, platform } = Bowser.parse(
    headers['user-agent']?.slice(0, MAX_USER_AGENT) || '?',
  );
  const [name = '', system] = [browser.name, os.name]
    .filter(Boolean)
    .map((part) => part?.slice(0, MAX_DEVICE_NAME));
  return { name, system, kind: platform.type === 'mobile' ? 'phone' : 'browser' };
}

export function nameOfDevice({ name, system, kind }: NewSession['device']): string {
  if (system) return t('{browser} on {system}', { browser: name, system });
  return name || (kind === 'tv' ? t('TV or headset') : t('Unknown device'));
}

export function refreshTokenOf({ headers, cookies }: FastifyRequest): string | undefined {
  return String(headers['x-refresh-token'] ?? '') || cookies[REFRESH_COOKIE];
}

export function setRefreshCookie(
  reply: FastifyReply,
  config: Config,
  session: IssuedSession,
): void {
  reply.setCookie(REFRESH_COOKIE, session.refreshToken, {
    path: '/',
    httpOnly: true,
    sameSite: 'strict',
    secure: config.publicUrl.startsWith('https:'),
    maxAge: session.remember ? REMEMBERED_IDLE_MS / 1000 : undefined,
  });
}

export function clearRefreshCookie(reply: FastifyReply): void {
  reply.clearCookie(REFRESH_COOKIE, { path: '/' });
}
