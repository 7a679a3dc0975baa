import { SOURCE_LANGUAGE } from '@houselights/contracts/i18n';
import type { SiteLanguages } from '@houselights/contracts/site';
import { readSettings, setting, StartupError, type Config } from '../platform';
import { SHIPPED_LANGUAGES } from './catalogues';

const listOf = (text = ''): string[] => text.split(/[\s,]+/).filter(Boolean);

/** The languages that the environment switches on. The console can replace them. */
export function readLanguages({ env }: Pick<Config, 'env'>): SiteLanguages {
  const given = readSettings(env, {
    LANGUAGES: setting
      .text()
      .default(SHIPPED_LANGUAGES.join())
      .test(
        'languages',
        `\${path} must list one or more of: ${SHIPPED_LANGUAGES.join(', ')}`,
        (value) =>
          listOf(value).length > 0 && listOf(value).every((tag) => SHIPPED_LANGUAGES.includes(tag)),
      ),
    DEFAULT_LANGUAGE: setting.text(),
  });
  const on = [...new Set(listOf(given.LANGUAGES))];
  const chosen = given.DEFAULT_LANGUAGE ?? on[0] ?? SOURCE_LANGUAGE;
  if (!on.includes(chosen))
    throw new StartupError(`DEFAULT_LANGUAGE must be a language that is on: ${on.join(', ')}.`);
  return { on, default: chosen };
}
