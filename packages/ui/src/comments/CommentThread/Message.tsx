import { t } from '@houselights/contracts/i18n';
import { useState, type ReactNode } from 'react';
import { Button, Text } from '../../primitives';

const FOLDED_LINES = 12;
/** A line break, however it is written, and any lines after it that show nothing. */
const BLANK_LINES = /(?:\r\n|[\n\r\u2028\u2029])(?:[\s\p{DI}\u2800]*[\n\r\u2028\u2029])?/gu;

/** A comment's text. A run of blank lines is one, and many lines are folded, so that none takes over the page. */
export function Message({ children }: { children: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const lines = children
    .replace(BLANK_LINES, (run) => (run.replace('\r\n', '\n').length > 1 ? '\n\n' : '\n'))
    .split('\n');
  const long = lines.length > FOLDED_LINES;
  return (
    <>
      <Text className="message" dir="auto">
        {(long && !open ? lines.slice(0, FOLDED_LINES) : lines).join('\n')}
      </Text>
      {long && (
        <Button
          variant="secondary"
          size="small"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          {open ? t('Show less') : t('Show all')}
        </Button>
      )}
    </>
  );
}
