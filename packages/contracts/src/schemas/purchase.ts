import { boolean, object, string, type ObjectSchema, type StringSchema } from 'yup';
import { PAYMENT_METHODS, type PaymentMethod } from '../checkout';
import { t } from '../i18n';
import { addressRules, type AddressValues } from './billing';
import { choice, text } from './fields';

export interface PurchaseValues extends AddressValues<'shipping'> {
  method: PaymentMethod;
  /** Digital goods take no size and no address. */
  digital: boolean;
  size: string;
  /** Who the parcel is addressed to. Without it, the account's own name is used. */
  shipping_name?: string;
}

/** It may be left out, but not left blank. */
export const recipientName = (): StringSchema =>
  string()
    .trim()
    .min(1, () => t('The recipient’s name is required.'))
    .max(100, () => t('The recipient’s name must be at most 100 characters.'));

export function purchaseSchema(): ObjectSchema<PurchaseValues> {
  return object({
    method: choice(PAYMENT_METHODS, () => t('Choose how to pay.')),
    digital: boolean().defined(),
    size: string()
      .default('')
      .when('digital', ([digital], unused) =>
        digital
          ? unused
          : text({
              label: () => t('Size', { context: 'of clothes' }),
              required: () => t('Choose a size.'),
            }),
      ),
    shipping_name: string().when('digital', ([digital], unused) =>
      digital ? unused : recipientName(),
    ),
    ...addressRules('shipping', 'digital'),
  });
}
