import { directionOf, SOURCE_LANGUAGE, t } from '@houselights/contracts/i18n';
import { languageName, type SiteMessage } from '@houselights/contracts/languages';
import { wordingSchema } from '@houselights/contracts/schemas/wording';
import { placeholdersIn } from '@houselights/contracts/wording';
import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Edits } from '../../backstage/EditForm/EditForm';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { TextField } from '../../forms';
import { Stack, Text } from '../../primitives';

/** A message's text, in its own language and direction. */
export const Worded = ({ language, text }: { language: string; text: string }): ReactNode => (
  <bdi lang={language} dir={directionOf(language)} style={{ whiteSpace: 'pre-wrap' }}>
    {text}
  </bdi>
);

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={1}>
      <Text variant="small" tone="muted">
        {label}
      </Text>
      <Text as="div">{children}</Text>
    </Stack>
  );
}

interface WordingDialogProps extends Edits<{ text: string }> {
  language: string;
  message: SiteMessage;
  onClose: () => void;
}

export function WordingDialog({ language, message, ...form }: WordingDialogProps): ReactNode {
  const placeholders = placeholdersIn(message.english);
  return (
    <FormDialog<{ text: string }>
      {...form}
      icon={<PenLine />}
      title={t('Reword a message')}
      message={languageName(language)}
      schema={wordingSchema(message, language)}
      initialValues={{ text: message.text }}
      submitLabel={t('Save')}
    >
      {language !== SOURCE_LANGUAGE && (
        <Fact label={t('English original')}>
          <Worded language={SOURCE_LANGUAGE} text={message.english} />
        </Fact>
      )}
      <Fact label={t('Shipped wording')}>
        <Worded language={language} text={message.shipped} />
      </Fact>
      {placeholders.length > 0 && (
        <Fact label={t('Keep these placeholders, in any order. The site fills them in.')}>
          <Stack direction="row" gap={3} wrap>
            {placeholders.map((name) => (
              <code key={name} dir="ltr">
                {name}
              </code>
            ))}
          </Stack>
        </Fact>
      )}
      <TextField name="text" label={t('Your wording')} rows={3} autoFocus />
    </FormDialog>
  );
}
