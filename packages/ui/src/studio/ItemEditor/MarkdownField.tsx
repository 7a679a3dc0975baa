import { useState, type ReactNode } from 'react';
import { Prose } from '../../browse/Prose/Prose';
import { useFormField } from '../../forms/Form/useFormField';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Card, Stack } from '../../primitives';

/** A form's `body`, with a preview of how it will read. */
export function MarkdownField({ label }: { label: string }): ReactNode {
  const { value } = useFormField('body');
  const [previewing, setPreviewing] = useState(false);
  return (
    <Stack gap={3}>
      <TextField
        name="body"
        label={label}
        rows={7}
        hint="Markdown: ## Heading, **bold**, [a link](https://…)"
      />
      {value && (
        <div>
          <Button
            size="small"
            variant="secondary"
            aria-expanded={previewing}
            onClick={() => setPreviewing(!previewing)}
          >
            {previewing ? 'Hide' : 'Show'} how it reads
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
