import { speakWith, type Voice } from '@houselights/contracts/i18n';
import { AsyncLocalStorage } from 'node:async_hooks';

const speaking = new AsyncLocalStorage<Voice>();
speakWith(() => speaking.getStore());

/** Runs `work`, and all that it awaits, with `t` and every format in that voice. */
export const inVoice = <T>(voice: Voice, work: () => T): T => speaking.run(voice, work);
