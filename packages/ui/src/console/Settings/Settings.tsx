import type { Settings as SettingsData } from '@houselights/contracts/console';
import { hasTokens } from '@houselights/contracts/currency';
import { t } from '@houselights/contracts/i18n';
import {
  brandingSchema,
  linksSchema,
  minimumsSchema,
  plansSchema,
  priceSchema,
} from '@houselights/contracts/schemas/console';
import type { FieldMinimums, HostingRules, OutsideLink } from '@houselights/contracts/site';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { Panel, Sections } from '../../backstage/Backstage/Backstage';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import type { Fetched } from '../../backstage/Records/Records';
import { FieldRow, FileButton, RadioField, TextField, type Submits } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { Outcome } from '../../forms/Form/Outcome';
import { Button, Logo, Stack } from '../../primitives';
import { useSite } from '../../theme';
import { planOptions } from '../planOptions';
import { BrandField } from './BrandField';
import { ConsentSection, HostingSection } from './HouseRules';

const SCHEME = 'https://';

const linkLabels = (): Record<OutsideLink, string> => ({
  land: t('Land'),
  marketplace: t('Marketplace'),
  charities: t('Charities'),
  shop: t('Shop'),
  myLots: t('My lots'),
  headset: t('Headset'),
  headphones: t('Headphones'),
  androidApp: t('Android app'),
  appleApp: t('Apple app'),
  headsetApp: t('Headset app'),
});
const minimumLabels = (): Record<keyof FieldMinimums, string> => ({
  userName: t('User name'),
  password: t('Password'),
  firstName: t('First name'),
  lastName: t('Last name'),
  eventTitle: t('Event title'),
});
const sources = (): { value: string; label: string }[] => [
  { value: 'default', label: t('As the server is configured') },
  { value: 'fixed', label: t('A price that you set') },
  { value: 'coingecko', label: t('The market, from CoinGecko') },
];

export interface SettingsProps extends Fetched<SettingsData> {
  /** The name and the look. */
  branding: Edits<SettingsData['branding']>;
  /** A picture sets the logo; null removes it. */
  logo: Submits<File | null>;
  /** The links that lead off the site. */
  links: Edits<SettingsData['links']>;
  /** The plans' extra benefits. */
  plans: Edits<SettingsData['plans']>;
  /** The shortest names and passwords. */
  minimums: Edits<SettingsData['minimums']>;
  /** Where the token's price comes from. */
  price: Edits<SettingsData['price']>;
  /** Who may host, and whether shows need approval. */
  hosting?: Edits<HostingRules>;
  /** What a buyer must agree to. */
  consent?: Edits<{ text: string }>;
}

/** What the operator can change without a restart. */
export function Settings({
  value,
  onRetry,
  branding,
  logo,
  links,
  plans,
  minimums,
  price,
  hosting,
  consent,
}: SettingsProps): ReactNode {
  const site = useSite();
  const { tokenSymbol } = site;
  return (
    <Panel
      title={t('Settings')}
      lead={t('Save one section at a time. It applies at once, and the page reloads to show it.')}
    >
      <Loaded value={value} skeleton={[300, 100, 400]} onRetry={onRetry}>
        {(saved) => (
          <Sections>
            <AccountSection title={t('Branding')} lead={t('On every page, and in every mail.')}>
              <EditForm
                {...branding}
                compact
                schema={brandingSchema()}
                initialValues={saved.branding}
                submitLabel={t('Save branding')}
              >
                <TextField name="name" label={t('Site name')} />
                <BrandField />
              </EditForm>
            </AccountSection>
            <AccountSection
              title={t('Logo')}
              lead={t('It stands before the name, or in its place if twice as wide as high.')}
            >
              <Stack direction="row" justify="space-between" wrap>
                <Logo size={28} />
                <Stack direction="row" gap={2} wrap>
                  {saved.logo.url && (
                    <Button size="small" variant="ghost" onClick={() => logo.onSubmit(null)}>
                      {t('Remove')}
                    </Button>
                  )}
                  <FileButton
                    accept="image/*"
                    busy={logo.submission.status === 'busy'}
                    onChoose={logo.onSubmit}
                  >
                    {t('Choose a logo')}
                  </FileButton>
                </Stack>
              </Stack>
              <Outcome of={logo.submission} />
            </AccountSection>
            <AccountSection
              title={t('Links')}
              lead={t('Whatever points at an empty one is hidden.')}
            >
              <EditForm
                {...links}
                compact
                schema={linksSchema()}
                initialValues={saved.links}
                submitLabel={t('Save links')}
              >
                <FieldRow>
                  {Object.entries(linkLabels()).map(([name, label]) => (
                    <TextField
                      key={name}
                      name={name}
                      label={label}
                      verbatim
                      inputMode="url"
                      placeholder={SCHEME}
                    />
                  ))}
                </FieldRow>
              </EditForm>
            </AccountSection>
            <AccountSection title={t('Plans')} lead={t('Each plan’s extra benefits, one a line.')}>
              <EditForm
                {...plans}
                compact
                schema={plansSchema()}
                initialValues={saved.plans}
                submitLabel={t('Save plans')}
              >
                {planOptions(site).map((plan) => (
                  <TextField key={plan.value} name={plan.value} label={plan.label} rows={2} />
                ))}
              </EditForm>
            </AccountSection>
            {hosting && saved.hosting && <HostingSection form={hosting} saved={saved.hosting} />}
            {consent && saved.consent && <ConsentSection form={consent} saved={saved.consent} />}
            <AccountSection
              title={t('Field minimums')}
              lead={t('The fewest characters. Accounts that exist are not affected.')}
            >
              <EditForm
                {...minimums}
                compact
                schema={minimumsSchema()}
                initialValues={saved.minimums}
                submitLabel={t('Save minimums')}
              >
                <FieldRow>
                  {Object.entries(minimumLabels()).map(([name, label]) => (
                    <TextField
                      key={name}
                      name={name}
                      label={label}
                      inputMode="numeric"
                      autoComplete="off"
                    />
                  ))}
                </FieldRow>
              </EditForm>
            </AccountSection>
            {hasTokens() && (
              <AccountSection
                title={t('Price of {tokenSymbol}', { tokenSymbol })}
                lead={t('Every quote and token sale goes by it.')}
              >
                <EditForm
                  {...price}
                  compact
                  schema={priceSchema()}
                  initialValues={saved.price}
                  submitLabel={t('Save price source')}
                >
                  {({ source }) => (
                    <>
                      <RadioField name="source" label={t('Source')} options={sources()} />
                      {source === 'fixed' && (
                        <TextField
                          name="usd"
                          label={t('Dollars for one {tokenSymbol}', { tokenSymbol })}
                          inputMode="decimal"
                          start="$"
                        />
                      )}
                      {source === 'coingecko' && (
                        <TextField
                          name="coingeckoId"
                          label={t('CoinGecko id')}
                          verbatim
                          hint={t('The “API ID” on the token’s CoinGecko page.')}
                        />
                      )}
                    </>
                  )}
                </EditForm>
              </AccountSection>
            )}
          </Sections>
        )}
      </Loaded>
    </Panel>
  );
}
