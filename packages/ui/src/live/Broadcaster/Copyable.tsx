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
  text,
  secret = false,
}: {
  label: string;
  text: string;
  secret?: boolean;
}): ReactNode {
  const id = useId();
  const [covered, setCovered] = useState(secret);
  const what = label.toLowerCase();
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
          readOnly
          value={covered ? '•'.repeat(24) : text}
          onFocus={(event) => event.target.select()}
        />
        {secret && (
          <IconButton
            label={`${covered ? 'Show' : 'Hide'} the ${what}`}
            variant="ghost"
            onClick={() => setCovered(!covered)}
          >
            {covered ? <Eye /> : <EyeOff />}
          </IconButton>
        )}
        <CopyButton text={text} what={what} />
      </Box>
    </Stack>
  );
}
