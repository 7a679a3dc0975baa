import { t, voice } from '@houselights/contracts/i18n';
import { languageName } from '@houselights/contracts/languages';
import { previewSchema, type PreviewValues } from '@houselights/contracts/schemas/studio';
import type { EditableItem } from '@houselights/contracts/studio';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import type { Working } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { formatDuration } from '../../catalogue/Tile/facts';
import { FileButton } from '../../forms/FileButton/FileButton';
import { Form, type Submits } from '../../forms/Form/Form';
import { FieldRow } from '../../forms/Form/layout';
import { Outcome } from '../../forms/Form/Outcome';
import { Select } from '../../forms/Select/Select';
import { TextField } from '../../forms/TextField/TextField';
import { IconButton, Text } from '../../primitives';

const LANGUAGES =
  'ar bg bn ca cs da de el en es fa fi fil fr he hi hr hu id it ja ko ms nl no pl pt pt-BR ro ru sk sr sv sw ta th tr uk ur vi yo zh-Hans zh-Hant'.split(
    ' ',
  );

const languageOptions = (): { value: string; label: string }[] =>
  LANGUAGES.map((value) => ({ value, label: languageName(value) })).sort((a, b) =>
    a.label.localeCompare(b.label, voice().locale),
  );

interface CaptionsProps extends Submits<{ language: string; file: File }>, Working {
  item: EditableItem;
  onRemove: (language: string) => void;
}

export function Captions({
  item,
  submission,
  onSubmit,
  working,
  onRemove,
}: CaptionsProps): ReactNode {
  const [language, setLanguage] = useState('en');
  return (
    <AccountSection
      title={t('Captions')}
      lead={t('An SRT or WebVTT file for each language. A new one replaces the old.')}
    >
      {item.captions.length > 0 && (
        <Rows bare>
          {item.captions.map((track) => (
            <Row
              key={track.language}
              title={track.label}
              actions={
                <IconButton
                  label={t('Remove the {language} captions', { language: track.label })}
                  busy={working.includes(track.language)}
                  onClick={() => onRemove(track.language)}
                >
                  <Trash2 />
                </IconButton>
              }
            />
          ))}
        </Rows>
      )}
      <Select
        label={t('Language')}
        options={languageOptions()}
        value={language}
        onChange={setLanguage}
      />
      <div>
        <FileButton
          accept=".srt,.vtt"
          busy={submission.status === 'busy'}
          onChoose={(file) => onSubmit({ language, file })}
        >
          {t('Add captions')}
        </FileButton>
      </div>
      <Outcome of={submission} />
    </AccountSection>
  );
}

export function PreviewRange({
  item: { preview },
  ...form
}: { item: EditableItem } & Submits<PreviewValues>): ReactNode {
  return (
    <AccountSection
      title={t('Preview')}
      lead={t('The stretch that anyone may watch, up to two minutes.')}
    >
      {preview ? (
        <Form
          {...form}
          compact
          schema={previewSchema()}
          submitLabel={t('Cut the preview')}
          initialValues={{
            from: formatDuration(Math.floor(preview.fromS)),
            to: formatDuration(Math.ceil(preview.toS)),
          }}
        >
          <FieldRow>
            <TextField name="from" label={t('Start', { context: 'of a clip' })} />
            <TextField
              name="to"
              label={t('End', { context: 'of a clip' })}
              hint={t('The video lasts {duration}.', {
                duration: formatDuration(preview.durationS),
              })}
            />
          </FieldRow>
        </Form>
      ) : (
        <Text tone="muted">{t('You can choose it once the video can be played.')}</Text>
      )}
    </AccountSection>
  );
}
