import { resolve } from 'node:path';
import which from 'which';
import { readSettings, setting, type Config } from '../../platform/platform';

export const DEFAULT_PORTS = { WEBRTC_PORT: 8189, SRT_PORT: 8890 };

export interface FrontRowSettings {
  MEDIAMTX: 'on' | 'off';
  MEDIAMTX_URL?: string;
  MEDIAMTX_HOOK_PORT: number;
  WEBRTC_PORT?: number;
  WEBRTC_HOSTS?: string;
  SRT_PORT?: number;
  SRT_URL?: string;
  FRONT_ROW_SEATS: number;
}

export const readFrontRowSettings = (config: Config): FrontRowSettings =>
  readSettings(config.env, {
    MEDIAMTX: setting.choice(['on', 'off'] as const).default('on'),
    MEDIAMTX_URL: setting.address('http'),
    MEDIAMTX_HOOK_PORT: setting.integer(1, 65535).default(8891),
    WEBRTC_PORT: setting.integer(0, 65535),
    WEBRTC_HOSTS: setting.text(),
    SRT_PORT: setting.integer(0, 65535),
    SRT_URL: setting.address('srt'),
    FRONT_ROW_SEATS: setting.integer(0, 10_000).default(50),
  });

export function findMediaMtx({ env }: Config): string | null {
  const path = env.PATH ?? env.Path;
  const found = path && which.sync('mediamtx', { path, pathExt: '.EXE', nothrow: true });
  return found ? resolve(found) : null;
}
