import { t } from '@houselights/contracts/i18n';
import type { EditablePlan, PlanValues } from '@houselights/contracts/membership';
import type { PlanPeriod } from '@houselights/contracts/plans';
import { planSchema, TRIAL_DAYS } from '@houselights/contracts/schemas/membership';
import { currencySign } from '@houselights/contracts/money';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { Panel, Sections } from '../../backstage/Backstage/Backstage';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import type { Fetched } from '../../backstage/Records/Records';
import { CheckboxField, FieldRow, TextField } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { useSite } from '../../theme';

export interface PlansProps extends Fetched<EditablePlan[]> {
  /** Each plan's form. */
  forms: Record<PlanPeriod, Edits<PlanValues>>;
}

const membersOf = ({ members, onEarlierTerms }: EditablePlan): string =>
  onEarlierTerms > 0
    ? t(
        '{members, plural, one {# member} other {# members}}, {onEarlierTerms, number} at an earlier price or term',
        { members, onEarlierTerms },
      )
    : t('{members, plural, one {# member} other {# members}}', { members });

function PlanForm({ plan, form }: { plan: EditablePlan; form: Edits<PlanValues> }): ReactNode {
  const byPlan = (useSite().hosting?.who ?? 'members') === 'members';
  const { name } = plan.values;
  return (
    <AccountSection title={name} lead={membersOf(plan)}>
      <EditForm
        {...form}
        compact
        schema={planSchema()}
        initialValues={plan.values}
        submitLabel={t('Save {planName}', { planName: name })}
      >
        <FieldRow>
          <TextField name="name" label={t('Name')} autoComplete="off" />
          <TextField name="price" label={t('Price')} inputMode="decimal" start={currencySign()} />
        </FieldRow>
        <FieldRow>
          <TextField
            name="months"
            label={t('Months')}
            inputMode="numeric"
            hint={t('The time that one payment covers.')}
          />
          <TextField
            name="trialDays"
            label={t('Days of free trial')}
            inputMode="numeric"
            hint={t('From {min, number} to {max, number}, or empty for none.', TRIAL_DAYS)}
          />
        </FieldRow>
        <CheckboxField
          name="mayHost"
          label={t('Its members may host')}
          hint={byPlan ? undefined : t('This has no effect while Settings lets no members host.')}
        />
        <CheckboxField
          name="retired"
          label={t('Retired', { context: 'plan' })}
          hint={t('Nobody new can choose it. Its members go on as before.')}
        />
      </EditForm>
    </AccountSection>
  );
}

/** The operator's three plans. */
export function Plans({ value, onRetry, forms }: PlansProps): ReactNode {
  return (
    <Panel
      title={t('Plans')}
      lead={t('A new price or term is for new members. Those who have the plan keep theirs.')}
    >
      <Loaded value={value} skeleton={[380, 380, 380]} onRetry={onRetry}>
        {(plans) => (
          <Sections>
            {plans.map((plan) => (
              <PlanForm key={plan.period} plan={plan} form={forms[plan.period]} />
            ))}
          </Sections>
        )}
      </Loaded>
    </Panel>
  );
}
