import pg from 'pg';
import { DATABASE_DOWN, Outage } from '../outages';
import { currentShare, inShare, type Share, type TakeTurn } from './shares';
import { isRead, Wave, type Driver } from './waves';

type Taken = Parameters<pg.Pool['connect']>[0];

/** PostgreSQL's code for a connection that failed. */
const CONNECTION_FAILURE = '08006';

/** More would keep the first waiting for the last, while other connections are idle. */
const LARGEST_WAVE = 32;

/** The others ask one thing at a time, and would only lose a turn by waiting for company. */
const CROWDED: Share[] = ['calls', 'leases'];

const unavailable = (cause: unknown): never => {
  throw new Outage(DATABASE_DOWN, { cause });
};

/** A pool that lends each kind of work its share, comes through an outage whole, and names it. */
export class SturdyPool extends pg.Pool {
  private readonly waves = new Map<string, Wave>();

  constructor(
    config: pg.PoolConfig,
    private readonly takeTurn: TakeTurn,
  ) {
    super(config);
    // The driver gives a lost connection no code. The queries under way then fail with this same error.
    this.on('connect', (client) =>
      client.on('error', (error: NodeJS.ErrnoException) => (error.code ??= CONNECTION_FAILURE)),
    );
  }

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: Taken): void;
  override connect(callback?: Taken): Promise<pg.PoolClient> | undefined {
    if (!callback) return this.lend();
    this.lend().then(
      (client) => callback(undefined, client, client.release),
      (outage: Error) => callback(outage, undefined, () => undefined),
    );
    return undefined;
  }

  /** Prepared reads of one kind that are asked at the same moment go together. */
  override query = ((query: pg.QueryConfig, values?: unknown[]): Promise<unknown> => {
    const share = currentShare();
    if (!isRead(query) || !CROWDED.includes(share)) return super.query(query, values);
    const kind = `${share} ${query.name}`;
    let wave = this.waves.get(kind);
    if (!wave || wave.size >= LARGEST_WAVE) {
      this.waves.set(kind, (wave = new Wave()));
      setImmediate((due) => void this.sendWave(kind, due), wave);
    }
    return wave.query(query, values);
  }) as pg.Pool['query'];

  /** It takes more reads for as long as it waits for a connection. */
  private async sendWave(kind: string, wave: Wave): Promise<void> {
    const lent = this.lend();
    const client = await lent.catch(() => undefined);
    if (this.waves.get(kind) === wave) this.waves.delete(kind);
    await wave.send((client as Driver | undefined) ?? { query: () => lent });
    client?.release();
  }

  /** The same pool, for work that counts to one share whatever set it going. */
  within(share: Share): pg.Pool {
    return Object.assign(Object.create(this) as pg.Pool, {
      connect: () => inShare(share, () => this.connect()),
      query: (query: pg.QueryConfig, values?: unknown[]) =>
        inShare(share, () => this.query(query, values)),
    });
  }

  /** Drizzle keeps a client whose BEGIN failed, so each outage would shrink the pool for good. */
  private async lend(): Promise<pg.PoolClient> {
    const endTurn = await this.takeTurn(currentShare()).catch(unavailable);
    const client = await super.connect().catch((cause: unknown) => {
      endTurn();
      return unavailable(cause);
    });
    const { release } = client;
    let lent = true;
    const giveBack = (broken?: Error | boolean): void => {
      if (!lent) return;
      lent = false;
      client.off('error', lose);
      release(broken);
      endTurn();
    };
    const lose = (cause: Error): void => {
      // What its holder still asks, such as the ROLLBACK, would be refused with no code either.
      Object.assign(client, { query: () => Promise.reject(new Outage(DATABASE_DOWN, { cause })) });
      giveBack(cause);
    };
    client.on('error', lose).release = giveBack;
    return client;
  }
}
