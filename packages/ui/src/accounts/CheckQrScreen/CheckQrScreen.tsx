import { pairingSchema, type PairingValues } from '@houselights/contracts/schemas/accounts';
import { TvMinimalPlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { CodeField } from '../../forms/CodeField/CodeField';
import { Form, type Submits } from '../../forms/Form/Form';
import { Button, EmptyState, Notice, Page } from '../../primitives';
import { useSite } from '../../theme';

export interface CheckQrScreenProps extends Submits<PairingValues> {
  /** The code that the scanned address carried. */
  code?: string | null;
}

/** The `/check-qr` page, where a signed-in phone approves a TV or headset. */
export function CheckQrScreen({ code, submission, onSubmit }: CheckQrScreenProps): ReactNode {
  const { url } = useSite();
  if (submission.status === 'succeeded') {
    return (
      <Page width="form">
        <div role="status">
          <EmptyState
            level={1}
            icon={<TvMinimalPlay />}
            title="Device connected"
            message="It logs in by itself in a moment, and then appears among your devices."
            action={
              <Button variant="secondary" href="/user/user-info">
                See my devices
              </Button>
            }
          />
        </div>
      </Page>
    );
  }
  return (
    <Page
      width="form"
      title="Connect a TV or headset"
      lead={
        code
          ? 'Check that this is the code on its screen.'
          : `On the TV or headset, open ${url.replace(/^https?:\/\//, '')}/tv, and enter the code that it shows.`
      }
    >
      <Form
        schema={pairingSchema()}
        initialValues={{ code: code ?? '' }}
        submission={submission}
        onSubmit={onSubmit}
        submitLabel="Connect device"
      >
        <CodeField name="code" label="Code" />
        <Notice tone="warning">
          The device gets to use your account. Only connect one that is in front of you, never a
          code that somebody sent you.
        </Notice>
      </Form>
    </Page>
  );
}
