import { t } from '@houselights/contracts/i18n';
import { STAFF_ROLES } from '@houselights/contracts/staff';
import { roleName } from '@houselights/contracts/support';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Row, Rows } from '../../backstage/Records/Row';
import { Badge, Button } from '../../primitives';
import type { PartsProps } from './props';

const DUTIES = {
  producer: () => t('Every show’s stage, stream key and chat.'),
  moderator: () => t('Reports, comments, chats and suspensions.'),
  support: () => t('People’s pages, orders and refunds.'),
  finance: () => t('Sales, refunds, invoices, tax, payouts and discounts.'),
  editor: () => t('The catalogue, the home shelves, pages and the newsletter.'),
};

export function PersonRoles({ file: { person }, working, onRole }: PartsProps): ReactNode {
  return (
    <Panel level={2} title={t('Roles')} lead={t('Each opens its own part of the console.')}>
      <Rows>
        {STAFF_ROLES.map((role) => {
          const holds = person.staff?.includes(role) ?? false;
          return (
            <Row
              key={role}
              title={roleName(role)}
              badges={holds && <Badge tone="info">{t('Has this role')}</Badge>}
              detail={DUTIES[role]()}
              actions={
                <Button
                  size="small"
                  variant={holds ? 'ghost' : 'secondary'}
                  busy={working.includes(role)}
                  onClick={() => onRole(role, !holds)}
                >
                  {holds ? t('Take away') : t('Give role')}
                </Button>
              }
            />
          );
        })}
      </Rows>
    </Panel>
  );
}

/** `held` is the balance in words, or empty if there is none. */
export function PersonData({
  file,
  held,
  working,
  onExport,
  onErase,
}: PartsProps & { held: string }): ReactNode {
  const { person, balance, may } = file;
  return (
    <Panel
      level={2}
      title={t('Their data')}
      lead={t('First make sure that the request comes from them.')}
    >
      <Rows>
        <Row
          title={t('Export an account')}
          detail={t('One file with all that the site holds about them.')}
          actions={
            <Button
              size="small"
              variant="secondary"
              busy={working.includes('export')}
              onClick={onExport}
            >
              {t('Download')}
            </Button>
          }
        />
        {may.erase && (
          <Row
            title={t('Erase an account')}
            detail={t('Their details and their access go. The books keep their payments.')}
            actions={
              <ConfirmButton
                busy={working.includes('erase')}
                question={t('Erase {userName} for good?', { userName: person.userName })}
                message={
                  held
                    ? t('This cannot be undone, and their balance of {amount} is given up.', {
                        amount: held,
                      })
                    : t('This cannot be undone.')
                }
                onConfirm={() => onErase(balance)}
              >
                {t('Erase')}
              </ConfirmButton>
            }
          />
        )}
      </Rows>
    </Panel>
  );
}
