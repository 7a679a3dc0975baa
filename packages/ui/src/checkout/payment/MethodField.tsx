import type { PaymentMethod } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import type { ReactNode } from 'react';
import { useOfferedChoice } from '../../forms/Form/useOfferedChoice';
import { RadioField } from '../../forms/RadioField/RadioField';
import { useSite } from '../../theme';
import { methodOptions, type Means } from './methods';

/** Offers the methods that can pay for this. Where none can, all stay, beside the reason. */
export function MethodField({
  means,
  works,
}: {
  means: Means;
  works: (method: PaymentMethod) => boolean;
}): ReactNode {
  const all = methodOptions(means, useSite().tokenSymbol);
  const working = all.filter(({ value }) => works(value as PaymentMethod));
  const options = working.length > 0 ? working : all;
  useOfferedChoice('method', options);
  return <RadioField name="method" label={t('Pay with')} optionWidth={240} options={options} />;
}
