import { COPIED_SHOWN_MS } from '@houselights/contracts/constants';
import { t } from '@houselights/contracts/i18n';
import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, VisuallyHidden } from '../../primitives';

export interface CopyButtonProps {
  /** What goes on the clipboard. */
  text: string;
  /** Completes "Copy" for a screen reader, in the language in use, such as "address". */
  what: string;
}

/** Use it beside an address or a code. It says Copied for a second and a half. */
export function CopyButton({ text, what }: CopyButtonProps): ReactNode {
  // A new object for every press starts the flag's time again.
  const [result, setResult] = useState<{ copied: boolean } | null>(null);

  useEffect(() => {
    if (!result) return;
    const timer = setTimeout(() => setResult(null), COPIED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [result]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setResult({ copied: true });
    } catch {
      setResult({ copied: false });
    }
  };

  return (
    <Button
      variant="secondary"
      size="small"
      icon={result?.copied ? <Check /> : <Copy />}
      aria-label={result ? undefined : t('Copy {what}', { what })}
      onClick={copy}
    >
      <span aria-live="polite">
        {result ? (result.copied ? t('Copied') : t('Couldn’t copy')) : t('Copy')}
      </span>{' '}
      <VisuallyHidden>{what}</VisuallyHidden>
    </Button>
  );
}
