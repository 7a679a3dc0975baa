import { styled } from '@mui/material/styles';
import { Eye, EyeOff } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { IconButton, Stack, Text } from '../../primitives';
import { type, vars } from '../../theme';
import { CopyButton } from '../../wallet/CopyButton/CopyButton';

const Box = styled('div')({
  display: 'flex',
  alignItems: 'center',
  paddingLeft: 12,
  borderRadius: vars.radius.small,
  backgroundColor: vars.color.raised,
  '& input': {
    ...type.small,
    flex: 1,
    minWidth: 0,
    height: 44,
    border: 0,
    background: 'none',
    color: vars.color.text,
    textOverflow: 'ellipsis',
  },
});

/** A secret stays covered, as the host may be sharing this very screen. */
export function Copyable({
  label,
  what,
  text,
  secret,
  hint,
}: {
  label: string;
  /** Names it on the button that copies it. */
  what: string;
  text: string;
  /** The labels of the button that uncovers it. */
  secret?: { show: string; hide: string };
  hint?: string;
}): ReactNode {
  const id = useId();
  const [covered, setCovered] = useState(secret !== undefined);
  return (
    <Stack gap={1}>
      <label htmlFor={id}>
        <Text as="span" variant="small" strong>
          {label}
        </Text>
      </label>
      <Box>
        <input
          id={id}
          aria-describedby={hint && `${id}-hint`}
          readOnly
          dir="ltr"
          value={covered ? '•'.repeat(24) : text}
          onFocus={(event) => event.target.select()}
        />
        {secret && (
          <IconButton
            label={covered ? secret.show : secret.hide}
            variant="ghost"
            onClick={() => setCovered(!covered)}
          >
            {covered ? <Eye /> : <EyeOff />}
          </IconButton>
        )}
        <CopyButton text={text} what={what} />
      </Box>
      {hint && (
        <Text id={`${id}-hint`} variant="small" tone="muted">
          {hint}
        </Text>
      )}
    </Stack>
  );
}
