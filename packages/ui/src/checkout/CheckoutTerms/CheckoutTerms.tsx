import { t } from '@houselights/contracts/i18n';
import type { Site } from '@houselights/contracts/site';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { boolean, type BooleanSchema } from 'yup';
import { Checkbox, CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import { Link, Stack } from '../../primitives';
import { type, useSite } from '../../theme';

const Links = styled('ul')({
  ...type.small,
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 20,
  margin: 0,
  padding: 0,
  listStyle: 'none',
  '& a': {
    display: 'block',
    paddingBlock: 4,
    overflowWrap: 'anywhere',
    '@media (pointer: coarse)': { paddingBlock: 12 },
  },
});

export const consentNeeded = (): string => t('Tick this box to go on.');

/** The rule for a paying form's `consent`. */
export const consentRule = ({ pages }: Site): BooleanSchema<boolean | undefined> =>
  boolean().test('consent', consentNeeded, (given) => !pages?.consent || given === true);

export interface CheckoutTermsProps {
  /** Outside a Form, the state of the box. Inside one, leave it out: the box is the form's `consent`. */
  box?: { checked: boolean; error?: string | undefined; onChange: (checked: boolean) => void };
}

/** Put it above a pay button: the consent that the operator asks for, and the pages that they link at checkout. With neither, it draws nothing. */
export function CheckoutTerms({ box }: CheckoutTermsProps): ReactNode {
  const { checkout = [], consent } = useSite().pages ?? {};
  if (!consent && checkout.length === 0) return null;
  const label = <bdi>{consent}</bdi>;
  return (
    <Stack gap={2}>
      {consent &&
        (box ? (
          <Checkbox name="consent" label={label} {...box} />
        ) : (
          <CheckboxField name="consent" label={label} />
        ))}
      {checkout.length > 0 && (
        <Links aria-label={t('Before you pay')}>
          {checkout.map(({ title, href }) => (
            <li key={href}>
              {/* In a tab of its own, so that what has been typed here stays. */}
              <Link href={href} target="_blank">
                <bdi>{title}</bdi>
              </Link>
            </li>
          ))}
        </Links>
      )}
    </Stack>
  );
}
