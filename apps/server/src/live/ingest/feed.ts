import { phrase, say, type Phrase } from '@houselights/contracts/i18n';
import type { Signal } from '@houselights/contracts/live';
import { inEnglish } from '../../platform/languages';

/** A host's connection, whatever it came by. */
export interface Feed {
  via: Signal['via'];
  /** Its size may change many times a second, so it is encoded into the size that it began with. */
  resizes: boolean;
  /** It sends FLV, as RTMP always does. */
  isFlv?: boolean;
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

  constructor(
    readonly problem: Phrase,
    options?: ErrorOptions,
  ) {
    super(
      inEnglish(() => say(problem)),
      options,
    );
  }
}

export const UNREADABLE = phrase(
  'No picture could be read from the stream. Set the encoder to H.264 video and AAC sound.',
);

/** Tracks are looked for until a second past `overlapS`. No format here can name a file or an address to open. */
export const readPipe = (overlapS = 0): string =>
  `-protocol_whitelist pipe -format_whitelist flv,matroska,mov -analyzeduration ${Math.round((overlapS + 1) * 1e6)} -probesize 30000000`;
