import type { Loadable } from '@houselights/contracts/api';
import { CATEGORIES, categoryName } from '@houselights/contracts/catalogue';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import { artistSchema, type ArtistValues } from '@houselights/contracts/schemas/hosting';
import type { PageLink } from '@houselights/contracts/site';
import type { ApplicationStanding } from '@houselights/contracts/studio';
import { styled } from '@mui/material/styles';
import { HeartHandshake, Hourglass, MicVocal, Radio, Sparkles, Ticket } from 'lucide-react';
import { CheckboxField } from '../../forms/CheckboxField/CheckboxField';
import { Form, type Submits } from '../../forms/Form/Form';
import { Loaded } from '../../forms/Form/Loaded';
import { SelectField } from '../../forms/SelectField/SelectField';
import { TextField } from '../../forms/TextField/TextField';
import { Emblem } from '../../modals/Dialog/Emblem';
import {
  Button,
  Card,
  EmptyState,
  Heading,
  Link,
  Notice,
  Page,
  Stack,
  Text,
} from '../../primitives';
import { up, useSite } from '../../theme';
import type { ReactNode } from 'react';

const promises = () => [
  {
    icon: <Radio />,
    title: t('A stage of your own'),
    detail: t('A page for your videos, posts and live shows.'),
  },
  {
    icon: <Ticket />,
    title: t('Your prices'),
    detail: t('Play for free, for subscribers or for tickets.'),
  },
  {
    icon: <HeartHandshake />,
    title: t('Fans who can back you'),
    detail: hasTokens()
      ? t('Sales and donations land in your wallet.')
      : t('Sales and donations are paid out to you.'),
  },
];

const Columns = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: 32,
  [up.lg]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 64 },
});

export interface JoinStarsScreenProps extends Submits<ArtistValues> {
  /** A star whose page used to be at this address, for those who follow an old link. */
  movedStar?: PageLink | null;
  /** `open` and `declined` show the form; `pending` is an application that awaits review. */
  standing: Loadable<ApplicationStanding | 'guest'>;
  /** Fetches it again. */
  onRetry: () => void;
  /** Called when a guest wants to apply. */
  onLogIn: () => void;
  /** Where an artist goes next. */
  studioHref: string;
}

function ArtistForm(props: Submits<ArtistValues>): ReactNode {
  const host = useSite().url.replace(/^https?:\/\//, '');
  return (
    <Form
      {...props}
      schema={artistSchema()}
      initialValues={{ title: '', urlId: '', category: '', bio: '', website: '', rights: false }}
      submitLabel={t('Register as an artist')}
    >
      {({ urlId }) => (
        <>
          <TextField name="title" label={t('Stage name')} autoComplete="nickname" />
          <TextField
            name="urlId"
            label={t('Page address')}
            verbatim
            autoComplete="off"
            hint={`${host}/${urlId.toLowerCase() || t('your-name', { context: 'part of an address, in Latin letters' })}`}
          />
          <SelectField
            name="category"
            label={t('Category')}
            placeholder={t('Choose one')}
            options={CATEGORIES.map((value) => ({ value, label: categoryName(value) }))}
          />
          <TextField name="bio" label={t('Bio')} rows={3} />
          <TextField
            name="website"
            label={t('Link to your work (optional)')}
            type="url"
            autoComplete="url"
            // eslint-disable-next-line words/no-bare-string -- The same in every language.
            placeholder="https://"
          />
          <CheckboxField name="rights" label={t('I hold the rights to what I will publish')} />
        </>
      )}
    </Form>
  );
}

/** The `/join` page, where an artist registers. */
export function JoinStarsScreen({
  standing,
  onRetry,
  onLogIn,
  studioHref,
  movedStar,
  ...form
}: JoinStarsScreenProps): ReactNode {
  const { name } = useSite();
  const steps = {
    open: <ArtistForm {...form} />,
    declined: (
      <Stack gap={5}>
        <Notice title={t('Your last application was declined')}>
          {t('We told you by mail. You are welcome to apply again.')}
        </Notice>
        <ArtistForm {...form} />
      </Stack>
    ),
    guest: (
      <EmptyState
        level={2}
        icon={<MicVocal />}
        title={t('Start with an account')}
        message={t('Then tell us about your act.')}
        action={<Button onClick={() => onLogIn()}>{t('Log in to apply')}</Button>}
      />
    ),
    pending: (
      <EmptyState
        level={2}
        icon={<Hourglass />}
        title={t('We have your application')}
        message={t('We’ll email you once it has been reviewed.')}
      />
    ),
    artist: (
      <EmptyState
        level={2}
        icon={<Sparkles />}
        title={t('You’re on the bill')}
        message={t('Your page is ready for its first video.')}
        action={<Button href={studioHref}>{t('Open your studio')}</Button>}
      />
    ),
  };
  return (
    <Page width="medium">
      <Columns>
        <Stack gap={8}>
          {movedStar && (
            <Notice action={<Link href={movedStar.href}>{t('Go to their page')}</Link>}>
              {t('Looking for {name}? They have a new address.', { name: movedStar.title })}
            </Notice>
          )}
          <Stack gap={3}>
            <Text variant="overline" tone="accent">
              {t('{name} for artists', { name })}
            </Text>
            <Heading level={1} variant="display">
              {t('Step into the light')}
            </Heading>
          </Stack>
          {promises().map(({ icon, title, detail }) => (
            <Stack key={title} direction="row" gap={5}>
              <Emblem>{icon}</Emblem>
              <div>
                <Text variant="subheading">{title}</Text>
                <Text tone="muted">{detail}</Text>
              </div>
            </Stack>
          ))}
        </Stack>
        <Card>
          <Loaded value={standing} skeleton={[74, 100, 74, 120, 74]} onRetry={onRetry}>
            {(step) => steps[step]}
          </Loaded>
        </Card>
      </Columns>
    </Page>
  );
}
