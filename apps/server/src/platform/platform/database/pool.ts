import pg from 'pg';
import { DATABASE_DOWN, Outage } from '../outages';

type Taken = Parameters<pg.Pool['connect']>[0];

/** PostgreSQL's code for a connection that failed. */
const CONNECTION_FAILURE = '08006';

/** A pool that comes through an outage whole, and names it. */
export class SturdyPool extends pg.Pool {
  constructor(config: pg.PoolConfig) {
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
    super.connect((cause, client, done) =>
      callback(cause && new Outage(DATABASE_DOWN, { cause }), client, done),
    );
    return undefined;
  }

  /** Drizzle keeps a client whose BEGIN failed, so each outage would shrink the pool for good. */
  private async lend(): Promise<pg.PoolClient> {
    const client = await super.connect().catch((cause: unknown) => {
      throw new Outage(DATABASE_DOWN, { cause });
    });
    const { release } = client;
    let lent = true;
    const giveBack = (broken?: Error | boolean): void => {
      if (!lent) return;
      lent = false;
      client.off('error', lose);
      release(broken);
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
