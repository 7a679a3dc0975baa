import { t } from '@houselights/contracts/i18n';
import MuiTextField from '@mui/material/TextField';
import { BadgePercent, CircleCheck, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton, Stack, Text } from '../../primitives';
import { Aside } from '../payment/Aside';

export interface Codes {
  /** The discount code that was typed, or came in the link. */
  discount: string | null;
  /** The presale code that was typed, or came in the link. */
  presale: string | null;
  /** Why the discount code is not in the price. */
  refusal: string | null;
  /** Set while a typed code is looked up. */
  checking: boolean;
  /** Called with a code of either kind. */
  onEnter: (code: string) => void;
  /** Drops the discount code. */
  onRemove: () => void;
}

function Accepted({ children }: { children: string }): ReactNode {
  return (
    <Text
      role="status"
      variant="small"
      tone="success"
      style={{ display: 'flex', gap: 8, overflowWrap: 'anywhere' }}
    >
      <CircleCheck size={18} style={{ flexShrink: 0, marginTop: 1 }} />
      {children}
    </Text>
  );
}

interface CodeEntryProps extends Codes {
  /** Whether the price on the page has the discount in it. */
  applied: boolean;
  /** Whether a hidden offer is listed. */
  unlocked: boolean;
  /** Whether there is anything to put a price on. */
  selling: boolean;
}

/** One field for discount and presale codes, out of the way until it is wanted. */
export function CodeEntry(props: CodeEntryProps): ReactNode {
  const { discount, presale, checking, applied, unlocked, selling, onEnter, onRemove } = props;
  // It belongs to the presale code of its time, so one that is accepted puts the field away.
  const [entry, setEntry] = useState<{ text: string; presale: string | null } | null>(null);
  const typed = entry?.presale === presale ? entry.text : null;
  const text = typed ?? discount;
  const code = text?.trim() ?? '';
  const refusal =
    code === discount && (selling ? props.refusal : t('This code opens nothing here.'));
  const send = (): void => {
    if (!checking && code) onEnter(code);
  };
  const leave = (): void => {
    if (!code && discount) onRemove();
    else if (code !== discount) send();
  };
  return (
    <Stack gap={1}>
      {presale &&
        (unlocked ? (
          <Accepted>{t('The presale is open to you.')}</Accepted>
        ) : (
          <Text variant="small" tone="muted" style={{ overflowWrap: 'anywhere' }}>
            {t('The presale code {code} opens nothing here.', { code: presale })}
          </Text>
        ))}
      {discount && applied && !props.refusal ? (
        <Stack direction="row" justify="space-between" gap={2}>
          <Accepted>{t('The code {code} is applied.', { code: discount })}</Accepted>
          <IconButton
            size="small"
            label={t('Remove the code')}
            onClick={() => {
              setEntry({ text: '', presale });
              onRemove();
            }}
          >
            <X />
          </IconButton>
        </Stack>
      ) : text === null ? (
        <Aside icon={<BadgePercent />} onClick={() => setEntry({ text: '', presale })}>
          {t('Have a code?')}
        </Aside>
      ) : (
        <MuiTextField
          name="code"
          label={t('Discount or presale code')}
          value={text}
          autoFocus={typed === ''}
          autoComplete="off"
          error={Boolean(refusal)}
          helperText={refusal}
          onChange={({ target }) => setEntry({ text: target.value, presale })}
          // A code that was typed must not be passed over on the way to the pay button.
          onBlur={leave}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            send();
          }}
          slotProps={{
            htmlInput: {
              dir: 'ltr',
              autoCapitalize: 'characters',
              autoCorrect: 'off',
              spellCheck: false,
              maxLength: 100,
            },
            formHelperText: { role: 'alert' },
            input: {
              endAdornment: (
                <Button
                  variant="ghost"
                  size="small"
                  busy={checking}
                  onClick={send}
                  style={{ flexShrink: 0, marginInlineEnd: -8 }}
                >
                  {t('Apply', { context: 'a code' })}
                </Button>
              ),
            },
          }}
        />
      )}
    </Stack>
  );
}
