import { boolean, object, string, type ObjectSchema, type StringSchema } from 'yup';
import { t } from '../i18n';
import { plainDigits } from '../numerals';
import { ADDRESS_FORMS } from './addressForms';
import { country, refuse, text, type TextRule } from './fields';
import { telephone } from './telephone';

export const ADDRESS_PARTS = ['country', 'state', 'city', 'zip', 'address', 'telephone'] as const;
type AddressPart = (typeof ADDRESS_PARTS)[number];

export type AddressPrefix = 'billing' | 'shipping';
export type AddressValues<P extends AddressPrefix> = Record<`${P}_${AddressPart}`, string>;

export interface BillingValues extends AddressValues<'billing'>, AddressValues<'shipping'> {
  isSameAsBilling: boolean;
  /** Who parcels are addressed to. Empty or missing for the account's owner. */
  shipping_name?: string;
}

/** What one country's addresses hold beside the street. */
export type AddressForm = Record<'city' | 'state' | 'zip', 'required' | 'optional' | 'none'>;

/** For a country that the table lacks, nothing is hidden. */
const formRow = (code: string): (typeof ADDRESS_FORMS)[string] =>
  // eslint-disable-next-line words/no-bare-string -- The table's letters.
  (Object.hasOwn(ADDRESS_FORMS, code) && ADDRESS_FORMS[code]) || ['Csz'];

/** By ISO code. */
export function addressFormOf(code: string): AddressForm {
  const [parts] = formRow(code);
  const need = (letter: string): AddressForm['zip'] => {
    if (parts.includes(letter)) return 'required';
    return parts.includes(letter.toLowerCase()) ? 'optional' : 'none';
  };
  return { city: need('C'), state: need('S'), zip: need('Z') };
}

/** People type a postcode in any case and width, and leave its space or dash out. */
function isPostcode(typed: string, pattern: string): boolean {
  const whole = new RegExp(`^(?:${pattern})$`);
  const plain = plainDigits(typed).toUpperCase();
  const bare = plain.replace(/[\s\p{Pd}\p{Cf}〒ー−]/gu, '');
  const split = [...bare].flatMap((_, at) =>
    [' ', '-'].map((gap) => bare.slice(0, at) + gap + bare.slice(at)),
  );
  return [plain, bare, ...split].some((spelling) => whole.test(spelling));
}

const MAX_ZIP_LENGTH = 20;

const PART_WORDS = {
  state: {
    label: () => t('The state', { context: 'of an address' }),
    required: () => t('The state field is required.'),
  },
  city: { label: () => t('The city'), required: () => t('The city field is required.') },
  zip: { label: () => t('The zip'), required: () => t('The zip field is required.') },
  address: { label: () => t('The address'), required: () => t('The address field is required.') },
};

function part(
  name: keyof typeof PART_WORDS,
  isRequired: boolean,
  limits: { min?: number; max?: number } = {},
): TextRule {
  const { label, required } = PART_WORDS[name];
  return text({ label, required: isRequired && required, ...limits });
}

function zipRule(code: string, isCall: boolean): TextRule {
  const [parts, pattern, example] = formRow(code);
  return refuse(part('zip', parts.includes('Z'), { max: MAX_ZIP_LENGTH }), (typed) => {
    if (!pattern || typed.length > MAX_ZIP_LENGTH || isPostcode(typed, pattern)) return null;
    if (typed.length < 3) return t('The zip must be at least 3 characters.');
    // Programs may rely on a call taking any zip of 3 to 9 characters.
    if (isCall && typed.length <= 9) return null;
    return example
      ? t('This is not a postcode of the chosen country, such as {example}.', { example })
      : t('This is not a postcode of the chosen country.');
  });
}

const RULES: Record<AddressPart, (code: string, isCall: boolean) => TextRule> = {
  country,
  state: (code) => part('state', addressFormOf(code).state === 'required'),
  city: (code) => part('city', addressFormOf(code).city === 'required'),
  zip: zipRule,
  address: () => part('address', true, { min: 3, max: 200 }),
  telephone,
};

const recipient = (): TextRule =>
  text({ label: () => t('The recipient’s name'), required: false, max: 100 });

/** Makes the rules those of a call, which also takes a country's name and a looser postcode. */
export interface AddressCall {
  codeOf(nameOrCode: string): string;
}

/** One address's rules, which follow its country. Where `skipWhen` names a field that is true, they accept anything. */
export function addressRules<P extends AddressPrefix>(
  prefix: P,
  skipWhen?: string,
  call?: AddressCall,
): Record<keyof AddressValues<P>, TextRule> {
  const codeOf = call?.codeOf ?? ((given: string) => given.toUpperCase());
  const unchecked = string().trim().default('');
  const entries = ADDRESS_PARTS.map((name) => {
    const field = `${prefix}_${name}`;
    const ruleIn = (given: unknown): TextRule =>
      RULES[name](typeof given === 'string' ? codeOf(given) : '', Boolean(call));
    const follows = ['state', 'city', 'zip'].includes(name) ? [`${prefix}_country`] : [];
    if (skipWhen) {
      const reads = [skipWhen, ...follows];
      return [field, unchecked.when(reads, ([skip, given]) => (skip ? unchecked : ruleIn(given)))];
    }
    return [field, follows[0] ? unchecked.when(follows, ([given]) => ruleIn(given)) : ruleIn('')];
  });
  return Object.fromEntries(entries) as Record<keyof AddressValues<P>, TextRule>;
}

/** With `isSameAsBilling`, the shipping fields come out as copies of the billing ones. */
export function billingSchema(call?: AddressCall): ObjectSchema<BillingValues> {
  return object({
    ...addressRules('billing', undefined, call),
    ...addressRules('shipping', 'isSameAsBilling', call),
    shipping_name: recipient().optional().default(undefined) as StringSchema,
    isSameAsBilling: boolean().default(false),
  }).transform((values: Partial<BillingValues> | null) => {
    if (!values?.isSameAsBilling) return values;
    const copies = ADDRESS_PARTS.map((name) => [`shipping_${name}`, values[`billing_${name}`]]);
    return { ...values, ...Object.fromEntries(copies) };
  });
}
