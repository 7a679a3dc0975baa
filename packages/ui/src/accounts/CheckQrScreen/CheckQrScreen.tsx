import { t } from '@houselights/contracts/i18n';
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
            title={t('Device connected')}
            message={t('It logs in by itself in a moment, and then appears among your devices.')}
            action={
              <Button variant="secondary" href="/user/user-info">
                {t('See my devices')}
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
      title={t('Connect a TV or headset')}
      lead={
        code
          ? t('Check that this is the code on its screen.')
          : t('On the TV or headset, open {address}, and enter the code that it shows.', {
              address: `${url.replace(/^https?:\/\//, '')}/tv`,
            })
      }
    >
      <Form
        schema={pairingSchema()}
        initialValues={{ code: code ?? '' }}
        submission={submission}
        onSubmit={onSubmit}
        submitLabel={t('Connect device')}
      >
        <CodeField name="code" label={t('Code')} />
        <Notice tone="warning">
          {t(
            'The device gets to use your account. Only connect one that is in front of you, never a code that somebody sent you.',
          )}
        </Notice>
      </Form>
    </Page>
  );
}
