import { setSiteCurrency } from '@houselights/contracts/currency';
import type { InjectOptions, LightMyRequestResponse } from 'fastify';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { openApplication, type Application } from '../app/app/application';
import { readConfig, type Environment } from '../platform/platform';
import { checkAnswers } from './answers';
import { openTestDatabase } from './database';

export interface CallOptions extends Pick<
  InjectOptions,
  'body' | 'headers' | 'query' | 'cookies' | 'remoteAddress'
> {
  /** Whose access token to send. */
  as?: { accessToken: string } | null;
}

export interface TestSite extends Application {
  call(
    method: InjectOptions['method'],
    url: string,
    options?: CallOptions,
  ): Promise<LightMyRequestResponse>;
  /** Moves the site's clock forward. It otherwise stands still. */
  advance(ms: number): void;
  /** Every line logged so far. */
  logs: string[];
  /** Another server process, as it were: the same database, files and clock, and nothing else. */
  startSibling(): Promise<Application>;
}

export function callerOf(application: Application): TestSite['call'] {
  return (method, url, { as, headers, ...options } = {}) =>
    application.http.inject({
      ...options,
      method,
      url,
      headers: { ...(as && { authorization: `Bearer ${as.accessToken}` }), ...headers },
    });
}

/** What a site starts on, in place of nothing and the present. Closing the site removes it. */
interface Past {
  dataDir: string;
  connection: Application['platform']['connection'];
  nowMs: number;
}

/**
 * The whole server on an empty database. Jobs run only on `site.platform.jobs.drain()`.
 * An answer that differs from what its call declares fails the test.
 */
export async function startTestSite(env: Environment = {}, past?: Past): Promise<TestSite> {
  const dataDir = past?.dataDir ?? mkdtempSync(join(tmpdir(), 'houselights-test-'));
  const logs: string[] = [];
  const write = (line: string): void => {
    logs.push(line);
    if ((JSON.parse(line) as { level: number }).level >= 50) process.stderr.write(line);
  };
  let nowMs = past?.nowMs ?? Date.now();
  const config = readConfig({
    PATH: process.env.PATH,
    DATA_DIR: dataDir,
    WEB_DIR: dataDir,
    MEDIAMTX: 'off',
    ...env,
  });
  const overrides = {
    connection: past?.connection ?? (await openTestDatabase()),
    log: pino({ level: 'info' }, { write }),
    now: () => new Date(nowMs),
  };
  const application = await openApplication(config, overrides);
  const wrongAnswers: string[] = [];
  checkAnswers(application, wrongAnswers);
  const reportWrongAnswers = (): void => {
    if (wrongAnswers.length > 0) throw new Error(wrongAnswers.splice(0).join('\n'));
  };
  const borrowed = { ...overrides.connection, close: async () => undefined };
  return {
    ...application,
    logs,
    async startSibling() {
      const sibling = await openApplication(config, { ...overrides, connection: borrowed });
      checkAnswers(sibling, wrongAnswers);
      return sibling;
    },
    advance: (ms) => void (nowMs += ms),
    async call(...call) {
      // A process has one currency, and a test file may have sites in several.
      setSiteCurrency(config.currency, config.tokens);
      const answer = await callerOf(application)(...call);
      reportWrongAnswers();
      return answer;
    },
    async close() {
      await application.close();
      setSiteCurrency();
      rmSync(dataDir, { recursive: true, force: true });
      // Those of calls that came over a port, or through a sibling.
      reportWrongAnswers();
    },
  };
}
