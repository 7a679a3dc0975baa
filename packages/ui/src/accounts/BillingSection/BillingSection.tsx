import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { billingSchema, type BillingValues } from '@houselights/contracts/schemas/billing';
import type { ReactNode } from 'react';
import { AddressFields } from '../../forms/AddressFields/AddressFields';
import { addressDraft } from '../../forms/AddressFields/addressDraft';
import { CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import type { CountrySource } from '../../forms/CountryPicker/CountryPicker';
import { FollowSaved } from '../../forms/FollowSaved/FollowSaved';
import { Form, type Submits } from '../../forms/Form/Form';
import { Loaded } from '../../forms/Form/Loaded';
import { withSuccess } from '../../forms/Form/withSuccess';
import { TextField } from '../../forms/TextField/TextField';
import { Heading } from '../../primitives';
import { AccountSection } from '../AccountSection/AccountSection';

export interface BillingSectionProps extends Submits<BillingValues>, CountrySource {
  /** The saved addresses, or as much of them as is known. */
  billing: Loadable<Partial<BillingValues> | null>;
  /** Fetches them again. */
  onRetry: () => void;
}

const draftOf = (saved: Partial<BillingValues> | null) => ({
  ...addressDraft('billing', saved),
  ...addressDraft('shipping', saved),
  shipping_name: saved?.shipping_name ?? '',
  isSameAsBilling: saved?.isSameAsBilling ?? true,
});

/** The billing and shipping addresses, on `/user/billing-info`. */
export function BillingSection({
  billing,
  onRetry,
  submission,
  onSubmit,
  ...source
}: BillingSectionProps): ReactNode {
  return (
    <AccountSection
      title={t('Billing and shipping')}
      lead={t('For receipts, and for clothes that come by post.')}
    >
      <Loaded value={billing} skeleton={[74, 74, 74, 74, 44]} onRetry={onRetry}>
        {(saved) => (
          <Form
            compact
            schema={billingSchema()}
            initialValues={draftOf(saved)}
            submission={withSuccess(submission, t('Your addresses are saved.'))}
            onSubmit={onSubmit}
            submitLabel={t('Save addresses')}
          >
            {({ isSameAsBilling }) => (
              <>
                <FollowSaved saved={draftOf(saved)} />
                <Heading level={3}>{t('Billing address')}</Heading>
                <AddressFields prefix="billing" {...source} />
                <Heading level={3}>{t('Shipping address')}</Heading>
                <TextField
                  name="shipping_name"
                  label={t('Recipient’s name')}
                  autoComplete="shipping name"
                  hint={t('Leave it empty to use your own.')}
                />
                <CheckboxField name="isSameAsBilling" label={t('Same as billing address')} />
                {!isSameAsBilling && <AddressFields prefix="shipping" {...source} />}
              </>
            )}
          </Form>
        )}
      </Loaded>
    </AccountSection>
  );
}
