import { SOURCE_LANGUAGE, t } from '@houselights/contracts/i18n';
import type { SiteMessage } from '@houselights/contracts/languages';
import { PenLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { editsOf, type Edits } from '../../backstage/EditForm/EditForm';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import { FieldRow, Select } from '../../forms';
import { Badge, Button, Text } from '../../primitives';
import { rich } from '../../theme/rich';
import { languageOptions } from './options';
import { Worded, WordingDialog } from './WordingDialog';

export interface WordingProps extends Listing<SiteMessage>, Working {
  /** Every language that can be reworded, whether it is on or not. */
  languages: string[];
  /** The one whose messages are listed. */
  language: string;
  /** Lists another language. */
  onLanguage: (language: string) => void;
  /** Whether only the operator's own wordings are listed. */
  rewordedOnly: boolean;
  /** Narrows or widens the list. */
  onRewordedOnly: (only: boolean) => void;
  /** Rewords the message with that id. */
  save: Edits<{ id: string; text: string }>;
  /** Puts the shipped wording back. */
  onRestore: (message: SiteMessage) => void;
}

interface MessageRowProps {
  language: string;
  message: SiteMessage;
  busy: boolean;
  onEdit: () => void;
  onRestore: () => void;
}

function MessageRow({ language, message, busy, onEdit, onRestore }: MessageRowProps): ReactNode {
  const { english, context, shipped, text } = message;
  const isReworded = text !== shipped;
  return (
    <Row
      title={<Worded language={language} text={text} />}
      badges={
        <>
          {context && (
            <Badge>
              <Worded language={SOURCE_LANGUAGE} text={context} />
            </Badge>
          )}
          {isReworded && <Badge tone="accent">{t('Reworded')}</Badge>}
        </>
      }
      detail={language !== SOURCE_LANGUAGE && <Worded language={SOURCE_LANGUAGE} text={english} />}
      actions={
        <>
          <Button size="small" variant="secondary" onClick={onEdit}>
            {t('Edit')}
          </Button>
          {isReworded && (
            <ConfirmButton
              variant="ghost"
              busy={busy}
              question={t('Restore the shipped wording?')}
              message={t('Your text is deleted, and the standard one comes back.')}
              onConfirm={onRestore}
            >
              {t('Restore')}
            </ConfirmButton>
          )}
        </>
      }
    >
      {isReworded && (
        <Text variant="small" tone="muted">
          {rich('Shipped wording: {wording}', {
            wording: <Worded language={language} text={shipped} />,
          })}
        </Text>
      )}
    </Row>
  );
}

/** Every message of the site, for the operator to put in their own words. */
export function Wording({
  languages,
  language,
  onLanguage,
  rewordedOnly,
  onRewordedOnly,
  records,
  working,
  save,
  onRestore,
}: WordingProps): ReactNode {
  const [editing, setEditing] = useState<SiteMessage | null>(null);
  return (
    <Panel
      level={2}
      title={t('Wording')}
      lead={t('Put any message in your own words. It changes wherever it appears, in mails too.')}
    >
      <FieldRow>
        <Select
          label={t('Language')}
          options={languageOptions(languages)}
          value={language}
          onChange={onLanguage}
        />
        <Select
          label={t('Which messages')}
          options={[
            { value: 'all', label: t('All messages') },
            { value: 'reworded', label: t('Only those that are reworded') },
          ]}
          value={rewordedOnly ? 'reworded' : 'all'}
          onChange={(value) => onRewordedOnly(value === 'reworded')}
        />
      </FieldRow>
      <Records
        records={records}
        find={t('Find a message')}
        empty={{
          icon: <PenLine />,
          title: t('Nothing is reworded'),
          message: t('This language reads as it was shipped.'),
        }}
      >
        {(message) => (
          <MessageRow
            language={language}
            message={message}
            busy={working.includes(message._id)}
            onEdit={() => setEditing(message)}
            onRestore={() => onRestore(message)}
          />
        )}
      </Records>
      {editing && (
        <WordingDialog
          {...editsOf<{ text: string }, string>(editing._id, save)}
          language={language}
          message={editing}
          onClose={() => setEditing(null)}
        />
      )}
    </Panel>
  );
}
