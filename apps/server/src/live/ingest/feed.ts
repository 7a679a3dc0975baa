import type { Signal } from '@houselights/contracts/live';

/** A host's connection, whatever it came by. */
export interface Feed {
  via: Signal['via'];
  /** Its size may change as it goes, so it cannot pass through. */
  resizes: boolean;
  /** Ends the connection from our side, saying why if that is known. */
  drop(cause?: unknown): void;
}

/** Where a connection puts what it receives: FLV, WebM or fragmented MP4. */
export interface Intake {
  write(bytes: Buffer): void;
  end(): void;
}

/** The stream itself is at fault. The message is for the host. */
export class BadStream extends Error {
  override name = 'BadStream';
}

/** No format here can name a file or an address for ffmpeg to open. */
export const READ_PIPE = '-protocol_whitelist pipe -format_whitelist flv,matroska,mov';
