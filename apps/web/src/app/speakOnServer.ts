import { createVoice, speakWith, type Voice } from '@houselights/contracts/i18n';
import type { Wording } from '@houselights/contracts/pages';

/**
 * This build has its own copy of `t`. It holds no language, and asks the server for each message,
 * so renderings that overlap cannot mix.
 */
export function speakOnServer(wordingOf: () => Wording): void {
  const voices = new WeakMap<Wording, Voice>();
  speakWith(() => {
    const wording = wordingOf();
    if (!voices.has(wording)) voices.set(wording, createVoice(wording.language, wording.messages));
    return voices.get(wording);
  });
}
