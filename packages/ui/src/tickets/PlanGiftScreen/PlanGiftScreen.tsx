import type { Loadable } from '@houselights/contracts/api';
import {
  chargeOf,
  PAYMENT_METHODS,
  stalePrice,
  type PaymentMethod,
  type Quote,
} from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { PLAN_PERIODS, planOf, type PlanPeriod } from '@houselights/contracts/plans';
import { GIFTS_PATH } from '@houselights/contracts/tickets';
import { Gem, Gift, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { object, string } from 'yup';
import { BuyerFields } from '../../checkout/BuyerFields/BuyerFields';
import { CheckoutTerms, consentRule } from '../../checkout/CheckoutTerms/CheckoutTerms';
import { Done } from '../../checkout/payment/Done';
import { MethodField } from '../../checkout/payment/MethodField';
import { firstMethod, shortfall, type Means } from '../../checkout/payment/methods';
import { Shortfall } from '../../checkout/payment/Shortfall';
import { Totals } from '../../checkout/TicketPicker/Totals';
import { Form, type Submits } from '../../forms/Form/Form';
import { RadioGroup } from '../../forms/RadioGroup/RadioGroup';
import { Button, EmptyState, Notice, Page, Text } from '../../primitives';
import { useSite } from '../../theme';
import { chargeAmount, PENDING } from '../../wallet/amounts';
import { planLength } from '../planLength';

export interface PlanGiftScreenProps
  extends Means, Submits<{ method: PaymentMethod; consent?: boolean }> {
  /** The chosen plan; null where none is on offer. */
  period: PlanPeriod | null;
  /** Chooses another. */
  onPeriod: (period: PlanPeriod) => void;
  /** Its price for this buyer. */
  quote: Loadable<Quote>;
  /** Asks for the price again. */
  onRequote: () => void;
}

/** The `/upgrade/gift` page. A succeeded submission leads on to sending the gift. */
export function PlanGiftScreen(props: PlanGiftScreenProps): ReactNode {
  const { period, onPeriod, quote, onRequote, submission, onSubmit } = props;
  const site = useSite();
  if (submission.status === 'succeeded') {
    return (
      <Done
        icon={<Gift />}
        title={t('Your gift is paid for')}
        message={t('Send it by email or as a link, now or later.')}
        action={<Button href={GIFTS_PATH}>{t('Send your gift')}</Button>}
      />
    );
  }
  const price = quote.status === 'ready' ? quote.data : null;
  const total = (method: string): string | null => {
    const charge = price && chargeOf(price, method as PaymentMethod);
    return charge && chargeAmount(charge, site.tokenSymbol);
  };
  const missing = (method: string): bigint =>
    method === 'tokens' ? shortfall(props, price?.tokenUnits ?? null) : 0n;
  const options = PLAN_PERIODS.map((one) => planOf(site, one))
    .filter(({ retired }) => !retired)
    .map(({ period: value, name, months, priceCents }) => ({
      value,
      label: name,
      detail: planLength(months),
      end: (
        <Text strong numeric>
          {formatCents(priceCents)}
        </Text>
      ),
    }));
  return (
    <Page width="form" title={t('Give a plan')} lead={t('Its time begins when it is claimed.')}>
      {period ? (
        <Form
          schema={object({
            method: string().oneOf(PAYMENT_METHODS).required(),
            consent: consentRule(site),
          })}
          initialValues={{ method: firstMethod(props), consent: false }}
          submission={submission}
          onSubmit={onSubmit}
          submitLabel={({ method }) => {
            const amount = total(method);
            return amount && missing(method) === 0n ? t('Pay {amount}', { amount }) : null;
          }}
          actions={
            quote.status === 'failed' && (
              <Button size="large" icon={<RotateCw />} onClick={() => onRequote()}>
                {t('Get a new price')}
              </Button>
            )
          }
        >
          {({ method }) => (
            <>
              <RadioGroup
                name="period"
                optionWidth={320}
                label={t('Plan')}
                options={options}
                value={period}
                onChange={(value) => onPeriod(value as PlanPeriod)}
              />
              <MethodField means={props} works={(one) => !price || total(one) !== null} />
              {props.buyer && <BuyerFields {...props.buyer} />}
              <Totals
                price={price}
                stale={false}
                name={null}
                more={{}}
                total={total(method) ?? PENDING}
              />
              <Shortfall missing={missing(method)} topUpHref={props.topUpHref} />
              {price && !total(method) && <Notice tone="warning">{stalePrice()}</Notice>}
              {quote.status === 'failed' && <Notice tone="error">{quote.message}</Notice>}
              <CheckoutTerms />
            </>
          )}
        </Form>
      ) : (
        <EmptyState level={2} icon={<Gem />} title={t('No plan is on offer')} />
      )}
    </Page>
  );
}
