import type { Submission } from '@houselights/contracts/api';
import { isolate, t } from '@houselights/contracts/i18n';
import type { GuestReading } from '@houselights/contracts/tickets';
import { styled } from '@mui/material/styles';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { object, string } from 'yup';
import { FileButton } from '../../forms/FileButton/FileButton';
import { Form } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { TextField } from '../../forms/TextField/TextField';
import { Dialog } from '../../modals/Dialog/Dialog';
import { Button, Card, Notice, Stack, Text } from '../../primitives';
import { type, vars } from '../../theme';

const Names = styled('ul')({
  ...type.small,
  margin: 0,
  padding: 0,
  listStyle: 'none',
  overflowWrap: 'anywhere',
  '& > li': {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    columnGap: 16,
    paddingBlock: 8,
  },
  '& > li + li': { borderTop: `1px solid ${vars.color.border}` },
});

export interface Adding {
  /** Where the reading of a list stands. */
  reader: Submission;
  /** Called with what was pasted, or with the chosen file. It invites nobody. */
  onRead: (list: string | File) => void;
  /** What was understood, while it waits to be confirmed. */
  reading: GuestReading | null;
  /** Where the sending of its invitations stands. */
  sender: Submission;
  /** Invites the reading's guests. */
  onInvite: () => void;
  /** Drops the reading. What was pasted stays. */
  onDismiss: () => void;
}

function Review({
  reading,
  sender,
  onInvite,
  onDismiss,
}: Adding & { reading: GuestReading }): ReactNode {
  const { guests, listed, skipped, skippedCount } = reading;
  const count = guests.length;
  return (
    <Dialog
      icon={<UserPlus />}
      title={
        count > 0
          ? t('{count, plural, one {Invite # guest?} other {Invite # guests?}}', { count })
          : t('Nobody new to invite')
      }
      message={count > 0 && t('Each gets an email with a link to a free ticket.')}
      onDismiss={onDismiss}
      actions={
        <>
          <Button variant="secondary" onClick={() => onDismiss()}>
            {t('Back')}
          </Button>
          {count > 0 && (
            <Button busy={sender.status === 'busy'} onClick={() => onInvite()}>
              {t('Send invitations')}
            </Button>
          )}
        </>
      }
    >
      <Stack gap={3}>
        {sender.status === 'failed' && <Outcome of={sender} />}
        {skippedCount > 0 && (
          <Notice
            tone="warning"
            title={t(
              '{count, plural, one {# line has no usable address, and is left out} other {# lines have no usable address, and are left out}}',
              { count: skippedCount },
            )}
          >
            {skipped.map(({ line, text }) => (
              <div key={line} style={{ overflowWrap: 'anywhere' }}>
                {t('Line {line}: {text}', { line, text: isolate(text) })}
              </div>
            ))}
          </Notice>
        )}
        {listed > 0 && (
          <Text variant="small" tone="muted">
            {t(
              '{listed, plural, one {# is on the list already, and gets no second email.} other {# are on the list already, and get no second email.}}',
              { listed },
            )}
          </Text>
        )}
        {count > 0 && (
          <Names>
            {guests.map(({ name, email }) => (
              <li key={email}>
                {name && <strong dir="auto">{name}</strong>}
                <span dir="ltr">{email}</span>
              </li>
            ))}
          </Names>
        )}
      </Stack>
    </Dialog>
  );
}

/** A list is read and shown first, since a mail cannot be called back. */
export function AddGuests(adding: Adding): ReactNode {
  const { reader, onRead, reading } = adding;
  return (
    <Card>
      <Form
        compact
        resetOnSuccess
        schema={object({
          list: string()
            .trim()
            .required(() => t('Paste some addresses, or choose a file.')),
        })}
        initialValues={{ list: '' }}
        submission={reader}
        onSubmit={({ list }) => onRead(list)}
        submitLabel={t('Check the list')}
      >
        <TextField
          name="list"
          label={t('Names and emails')}
          hint={t('One guest on each line. You can paste them from a spreadsheet.')}
          rows={4}
          verbatim
        />
        <div>
          <FileButton accept=".csv,.tsv,.txt,text/csv,text/plain" onChoose={onRead}>
            {t('Choose a CSV file')}
          </FileButton>
        </div>
      </Form>
      {reading && <Review {...adding} reading={reading} />}
    </Card>
  );
}
