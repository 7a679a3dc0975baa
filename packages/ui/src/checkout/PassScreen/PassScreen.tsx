import type { Loadable } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import type { OfferItem, SaleOffer } from '@houselights/contracts/offers';
import { styled } from '@mui/material/styles';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Counter, goToCounter } from '../../browse/DetailsScreen/Counter';
import { Section } from '../../browse/DetailsScreen/Section';
import { Billing, Marquee, MarqueeSkeleton, titleVariant } from '../../catalogue/Marquee/Marquee';
import { Sections } from '../../catalogue/Shelf/Shelf';
import {
  Anchor,
  Button,
  FailedState,
  Heading,
  LocalTime,
  Page,
  Picture,
  Text,
} from '../../primitives';
import { focusRing, transition, useSite, vars } from '../../theme';
import { priceOf } from '../TicketPicker/OfferChoices';

const List = styled('ul')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 19rem), 1fr))',
  gap: 12,
  maxWidth: 1040,
  margin: 0,
  padding: 0,
  listStyle: 'none',
});

const Row = styled(Anchor)({
  display: 'grid',
  gridTemplateColumns: '72px minmax(0, 1fr)',
  alignItems: 'center',
  gap: 16,
  height: '100%',
  padding: 8,
  borderRadius: vars.radius.medium,
  backgroundColor: vars.color.surface,
  color: 'inherit',
  textDecoration: 'none',
  overflowWrap: 'anywhere',
  transition: transition('background-color'),
  '&:hover': { backgroundColor: vars.color.raised },
  '&:focus-visible': focusRing,
  '& > :first-child': { borderRadius: vars.radius.small },
});

function Part({ _id, kind, title, artwork, startsAt, timezone, physical }: OfferItem): ReactNode {
  const nouns = {
    program: t('Ticket'),
    video: t('Video'),
    channel: t('Channel'),
    venue: t('Venue pass'),
    clothes: physical ? t('Shipped to you') : t('Digital, for your wardrobe'),
  };
  return (
    <li>
      <Row href={`/${kind === 'venue' ? 'venues' : kind}/${_id}`}>
        <Picture image={artwork} ratio="1" sizes="72px" />
        <div>
          <Text strong>
            <bdi>{title}</bdi>
          </Text>
          <Text variant="small" tone="muted">
            {startsAt ? (
              <LocalTime instant={startsAt} format="showtimeZoned" fallbackZone={timezone} />
            ) : (
              nouns[kind]
            )}
          </Text>
        </div>
      </Row>
    </li>
  );
}

export interface PassScreenProps {
  /** The pass or bundle. */
  pass: Loadable<SaleOffer>;
  /** Fetches it again. */
  onRetry: () => void;
  /** Its TicketPicker. It may be lazy. */
  counter: ReactNode;
}

/** The page of a pass or a bundle: what it holds, and its picker. */
export function PassScreen({ pass, onRetry, counter }: PassScreenProps): ReactNode {
  const { tokenSymbol } = useSite();
  if (pass.status === 'loading') return <MarqueeSkeleton size="short" />;
  if (pass.status === 'failed') {
    return (
      <Page>
        <FailedState level={1} message={pass.message} onRetry={onRetry} />
      </Page>
    );
  }
  const { name, description, items, state } = pass.data;
  return (
    <>
      <Marquee image={items.find(({ artwork }) => artwork)?.artwork ?? null} size="short" wordy>
        <Billing>
          <Text variant="overline" tone="accent">
            {t('Pass', { context: 'ticket for several things' })}
          </Text>
          <Heading level={1} dir="auto" variant={titleVariant(name)}>
            {name}
          </Heading>
          {description && (
            <Text variant="lead" dir="auto" style={{ whiteSpace: 'pre-line' }}>
              {description}
            </Text>
          )}
          {state === 'onSale' && (
            <Button size="large" icon={<Ticket />} onClick={goToCounter}>
              <span>
                {t('Get a pass')} · <bdi>{priceOf(pass.data, tokenSymbol)}</bdi>
              </span>
            </Button>
          )}
        </Billing>
      </Marquee>
      <Sections>
        <Section title={t('What’s in it')}>
          <List>
            {items.map((item) => (
              <Part key={item._id} {...item} />
            ))}
          </List>
        </Section>
        <Counter title={t('Get a pass')}>{counter}</Counter>
      </Sections>
    </>
  );
}
