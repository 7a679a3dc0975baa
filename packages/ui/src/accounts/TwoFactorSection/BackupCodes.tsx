import { t } from '@houselights/contracts/i18n';
import { styled } from '@mui/material/styles';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Notice, Stack } from '../../primitives';
import { vars } from '../../theme';
import { CopyButton } from '../../wallet/CopyButton/CopyButton';

const Codes = styled('ul')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(116px, 1fr))',
  gap: '8px 16px',
  margin: 0,
  padding: 16,
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.raised,
  listStyle: 'none',
  fontVariantNumeric: 'tabular-nums slashed-zero',
  fontWeight: 560,
});

/** The codes, shown once, with two ways to keep them. */
export function BackupCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  const text = codes.join('\n');
  return (
    <>
      <Notice tone="success" title={t('Two-factor authentication is on')}>
        {t('Keep these backup codes somewhere safe. Each works once, and they are shown only now.')}
      </Notice>
      <Codes aria-label={t('Backup codes')}>
        {codes.map((code) => (
          <li key={code}>
            <bdi dir="ltr">{code}</bdi>
          </li>
        ))}
      </Codes>
      <Stack direction="row" gap={2} wrap>
        <CopyButton text={text} what={t('backup codes', { context: 'what is copied' })} />
        <Button
          variant="secondary"
          size="small"
          icon={<Download />}
          download="backup-codes.txt"
          href={`data:text/plain,${encodeURIComponent(text)}`}
        >
          {t('Download')}
        </Button>
      </Stack>
      <Button onClick={() => onDone()}>{t('I have saved them')}</Button>
    </>
  );
}
