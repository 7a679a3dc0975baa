import { t } from '@houselights/contracts/i18n';
import { MAIL_LOGIN_PATH } from '@houselights/contracts/signIn';
import type { ReactNode } from 'react';
import { Link, Notice } from '../../primitives';
import { rich } from '../../theme/rich';

/** Tells a guest how to come by an account. */
export function AccountOffer({ email }: { email: string }): ReactNode {
  return (
    <Notice action={<Link href={MAIL_LOGIN_PATH}>{t('Get my account')}</Link>}>
      {rich(
        'You are a guest here, as {email}. A link by email gives you an account, with your tickets in it.',
        {
          email: (
            <strong dir="ltr" style={{ overflowWrap: 'anywhere' }}>
              {email}
            </strong>
          ),
        },
      )}
    </Notice>
  );
}
