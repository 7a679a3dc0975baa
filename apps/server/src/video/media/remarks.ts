/** What an owner is told about a conversion: stored by a worker, and said when it is read. */
import { say, type Phrase } from '@houselights/contracts/i18n';
import { inEnglish } from '../../platform/languages';
import type { Asset } from './tables';

type Failure = Pick<Asset, 'failure' | 'failurePhrase'>;
type LeftOut = Pick<Asset, 'leftOut' | 'leftOutPhrases'>;

const sayAll = (phrases: Phrase[]): string => phrases.map(say).join(' ');

export const storedFailure = (reason: Phrase): Failure => ({
  failure: inEnglish(() => say(reason)),
  failurePhrase: reason,
});

export const storedLeftOut = (phrases: Phrase[]): LeftOut =>
  phrases.length > 0
    ? { leftOut: inEnglish(() => sayAll(phrases)), leftOutPhrases: phrases }
    : { leftOut: null, leftOutPhrases: null };

export const remarksOn = (asset: Failure & LeftOut): Pick<Asset, 'failure' | 'leftOut'> => ({
  failure: asset.failurePhrase ? say(asset.failurePhrase) : asset.failure,
  leftOut: asset.leftOutPhrases ? sayAll(asset.leftOutPhrases) : asset.leftOut,
});
