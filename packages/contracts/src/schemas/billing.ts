import { boolean, object, string, type ObjectSchema } from 'yup';
import { country, text, type TextRule } from './fields';
import { telephone } from './telephone';

export const ADDRESS_PARTS = ['country', 'state', 'city', 'zip', 'address', 'telephone'] as const;
type AddressPart = (typeof ADDRESS_PARTS)[number];

export type AddressPrefix = 'billing' | 'shipping';
export type AddressValues<P extends AddressPrefix> = Record<`${P}_${AddressPart}`, string>;

export interface BillingValues extends AddressValues<'billing'>, AddressValues<'shipping'> {
  isSameAsBilling: boolean;
}

function part(name: string, limits: { min?: number; max?: number } = {}): TextRule {
  return text({ label: `The ${name}`, required: `The ${name} field is required.`, ...limits });
}

/** One address's rules. Where `skipWhen` names a field that is true, they accept anything. */
export function addressRules<P extends AddressPrefix>(
  prefix: P,
  skipWhen?: string,
): Record<keyof AddressValues<P>, TextRule> {
  const rules: Record<AddressPart, TextRule> = {
    country: country(),
    state: part('state'),
    city: part('city', { min: 3 }),
    zip: part('zip', { min: 3, max: 9 }),
    address: part('address', { min: 3, max: 200 }),
    telephone: telephone(),
  };
  const unchecked = string().trim().default('');
  const entries = ADDRESS_PARTS.map((name) => [
    `${prefix}_${name}`,
    skipWhen ? unchecked.when(skipWhen, ([skip]) => (skip ? unchecked : rules[name])) : rules[name],
  ]);
  return Object.fromEntries(entries) as Record<keyof AddressValues<P>, TextRule>;
}

/** With `isSameAsBilling`, the shipping fields come out as copies of the billing ones. */
export function billingSchema(): ObjectSchema<BillingValues> {
  return object({
    ...addressRules('billing'),
    ...addressRules('shipping', 'isSameAsBilling'),
    isSameAsBilling: boolean().default(false),
  }).transform((values: Partial<BillingValues> | null) => {
    if (!values?.isSameAsBilling) return values;
    const copies = ADDRESS_PARTS.map((name) => [`shipping_${name}`, values[`billing_${name}`]]);
    return { ...values, ...Object.fromEntries(copies) };
  });
}
