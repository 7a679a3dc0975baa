import type { Config, Connection } from '../../platform/platform';

export interface BackupRequest {
  file: string;
  passphrase: string;
}

export interface SiteData {
  config: Config;
  connection: Connection;
}

/** A table's name as SQL has it, and the quoted names of the columns that hold data of their own. */
export interface Table {
  name: string;
  columns: string[];
}

export interface Schema {
  migrations: { name: string; checksum: string }[];
  tables: Table[];
  sequences: { name: string; value: string }[];
  queues: string[];
}

export interface Header extends Schema {
  format: number;
  madeAt: string;
  mode: Config['mode'];
  /** Encrypted with the passphrase. */
  keys: string;
}

export const FORMAT = 1;

/** A backup is a tar file with these entries, in this order. */
export const ENTRY = {
  header: 'houselights.json',
  /** `database/<table>/<number>.json`: some rows, each a list of values as text. */
  rows: 'database/',
  /** The demo's own chain. It has this name in the data folder too. */
  chain: 'chain/state.json',
  media: 'media/',
  /** SHA-256 over the name and the bytes of every entry before it. */
  checksum: 'checksum',
} as const;
