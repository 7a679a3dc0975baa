import { boolean, object, string, type ObjectSchema } from 'yup';
import { PAYMENT_METHODS, type PaymentMethod } from '../checkout';
import { addressRules, type AddressValues } from './billing';
import { choice, text } from './fields';

export interface PurchaseValues extends AddressValues<'shipping'> {
  method: PaymentMethod;
  /** Digital goods take no size and no address. */
  digital: boolean;
  size: string;
}

export function purchaseSchema(): ObjectSchema<PurchaseValues> {
  return object({
    method: choice(PAYMENT_METHODS, 'Choose how to pay.'),
    digital: boolean().defined(),
    size: string()
      .default('')
      .when('digital', ([digital], unused) =>
        digital ? unused : text({ label: 'Size', required: 'Choose a size.' }),
      ),
    ...addressRules('shipping', 'digital'),
  });
}
