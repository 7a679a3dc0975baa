import pg from 'pg';
import { DATABASE_DOWN, Outage } from '../outages';

type Taken = Parameters<pg.Pool['connect']>[0];

/** A pool that comes through an outage whole, and names it. */
export class SturdyPool extends pg.Pool {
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
      client.off('error', giveBack);
      release(broken);
    };
    client.on('error', giveBack).release = giveBack;
    return client;
  }
}
