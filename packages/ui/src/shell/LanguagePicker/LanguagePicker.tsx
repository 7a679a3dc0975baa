import { t, voice } from '@houselights/contracts/i18n';
import { Check, Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../primitives';
import { useSite } from '../../theme';
import { Dropdown } from '../Header/Dropdown';

/** What its own readers call a language, as the start of a line. */
function ownNameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}

export interface LanguagePickerProps {
  /** The choice is being saved. */
  busy?: boolean;
  /** Called with a tag such as `de`, even that of the language in use. */
  onPick: (language: string) => void;
}

/** Use it to offer the site's languages, each in its own name. With only one on, it draws nothing. */
export function LanguagePicker({ busy, onPick }: LanguagePickerProps): ReactNode {
  const on = useSite().languages?.on ?? [];
  if (on.length < 2) return null;
  const { language } = voice();
  const name = ownNameOf(language);
  return (
    <Dropdown
      label={t('Language')}
      path=""
      rows={on.map((tag) => ({
        icon: null,
        label: ownNameOf(tag),
        lang: tag,
        current: tag === language,
        end: tag === language && <Check size={18} />,
        onClick: () => onPick(tag),
      }))}
      trigger={({ label: _, ...opener }) => (
        <Button
          {...opener}
          variant="secondary"
          size="small"
          busy={busy}
          icon={<Languages size={18} />}
          aria-label={t('Language: {name}', { name })}
          style={{ width: 'fit-content' }}
        >
          {name}
        </Button>
      )}
    />
  );
}
