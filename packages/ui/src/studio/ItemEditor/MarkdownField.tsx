import { list, t } from '@houselights/contracts/i18n';
import { parser, RuleType } from 'markdown-to-jsx/react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { otherHost } from '../../browse/Prose/addresses';
import { Prose } from '../../browse/Prose/Prose';
import { useFormField } from '../../forms/Form/useFormField';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Card, Notice, Stack } from '../../primitives';
import { useSite } from '../../theme';

/** The address of every picture in a parsed text, however deep it stands. */
function picturesIn(node: unknown): string[] {
  if (typeof node !== 'object' || node === null) return [];
  if ('type' in node && node.type === RuleType.image && 'target' in node)
    return [String(node.target)];
  return Object.values(node).flatMap(picturesIn);
}

/** A form's `body`, with a preview of how it will read. */
export function MarkdownField({ label }: { label: string }): ReactNode {
  const { value } = useFormField('body');
  const [previewing, setPreviewing] = useState(false);
  const { url } = useSite();
  const text = useDeferredValue(value);
  const hosts = useMemo(
    () => [...new Set(picturesIn(parser(text)).flatMap((src) => otherHost(src, url) ?? []))],
    [text, url],
  );
  return (
    <Stack gap={3}>
      <TextField
        name="body"
        label={label}
        rows={7}
        hint={t('Markdown: ## Heading, **bold**, [a link](https://…)')}
      />
      {hosts.length > 0 && (
        <Notice tone="warning" title={t('Pictures from other sites are not shown')}>
          {t(
            'Readers get a link in place of each one from {hosts}. To show a picture, upload it to a gallery.',
            { hosts: list(hosts, 'unit') },
          )}
        </Notice>
      )}
      {value && (
        <div>
          <Button
            size="small"
            variant="secondary"
            aria-expanded={previewing}
            onClick={() => setPreviewing(!previewing)}
          >
            {previewing ? t('Hide how it reads') : t('Show how it reads')}
          </Button>
        </div>
      )}
      {value && previewing && (
        <Card tone="raised" padding="compact">
          <Prose markdown={value} />
        </Card>
      )}
    </Stack>
  );
}
