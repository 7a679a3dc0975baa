import { useLanguage } from '@houselights/features/language';
import { LanguagePicker } from '@houselights/ui/shell';
import type { ReactNode } from 'react';

export function SiteLanguage(): ReactNode {
  return <LanguagePicker {...useLanguage()} />;
}
