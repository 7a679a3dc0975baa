import type { ReactNode } from 'react';
import { RadioField } from '../forms/RadioField/RadioField';
import { useSite } from '../theme';

/** The form's `asset`: the site's token or BNB. */
export function AssetField({ label }: { label: string }): ReactNode {
  const { tokenSymbol } = useSite();
  const options = [
    { value: 'token', label: tokenSymbol },
    { value: 'bnb', label: 'BNB' },
  ];
  return <RadioField name="asset" label={label} options={options} />;
}
