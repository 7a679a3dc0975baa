import type { Report } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { REPORT_REASONS } from '@houselights/contracts/reports';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { Facts } from '../../backstage/Records/Facts';
import { Records, type Listing, type Working } from '../../backstage/Records/Records';
import { Quotation, Row } from '../../backstage/Records/Row';
import { Badge, Button, Link, LocalTime, Text } from '../../primitives';
import { rich } from '../../theme';

const badges = (): Record<Report['status'], ReactNode> => ({
  open: <Badge tone="accent">{t('Open', { context: 'report' })}</Badge>,
  removed: <Badge tone="danger">{t('Taken down')}</Badge>,
  dismissed: <Badge>{t('Kept', { context: 'report' })}</Badge>,
});

export interface ReportsProps extends Listing<Report>, Working {
  /** Removes the comment, or takes down the item. */
  onTakeDown: (id: string) => void;
  /** Leaves it as it is. */
  onDismiss: (id: string) => void;
}

function Reported({
  comment,
  href,
  itemTitle,
}: Pick<Report, 'comment' | 'href' | 'itemTitle'>): ReactNode {
  const title = <bdi>{href ? <Link href={href}>{itemTitle}</Link> : itemTitle}</bdi>;
  return comment
    ? rich('{author}’s comment on {title}', { author: <bdi>{comment.author}</bdi>, title })
    : title;
}

/** What fans have reported. */
export function Reports({ records, working, onTakeDown, onDismiss }: ReportsProps): ReactNode {
  return (
    <Panel title={t('Reports')} lead={t('Settling one settles every report of the same thing.')}>
      <Records
        records={records}
        empty={{
          icon: <Flag />,
          title: t('Nothing has been reported'),
          message: t('Fans can report any comment or item.'),
        }}
      >
        {({ _id, comment, href, itemTitle, reason, note, reporter, status, createdAt }) => (
          <Row
            title={<Reported {...{ comment, href, itemTitle }} />}
            badges={badges()[status]}
            detail={
              <Facts
                of={[
                  REPORT_REASONS[reason],
                  t('reported by {reporter}', { reporter }),
                  <LocalTime instant={createdAt} format="relative" />,
                ]}
              />
            }
            actions={
              status === 'open' && (
                <>
                  <Button
                    size="small"
                    variant="ghost"
                    busy={working.includes(_id)}
                    onClick={() => onDismiss(_id)}
                  >
                    {t('Keep')}
                  </Button>
                  <ConfirmButton
                    question={
                      comment
                        ? t('Take down this comment?')
                        : t('Take down “{itemTitle}”?', { itemTitle })
                    }
                    message={
                      comment
                        ? t('It is deleted, with its replies.')
                        : t(
                            'Even its buyers lose it, and they and its owner are told. A show that is not over is cancelled and refunded.',
                          )
                    }
                    onConfirm={() => onTakeDown(_id)}
                  >
                    {t('Take down')}
                  </ConfirmButton>
                </>
              )
            }
          >
            {comment && <Quotation dir="auto">{comment.message}</Quotation>}
            {note && (
              <Text variant="small" tone="muted">
                {t('{reporter} adds: {note}', { reporter, note })}
              </Text>
            )}
          </Row>
        )}
      </Records>
    </Panel>
  );
}
