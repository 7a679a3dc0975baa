import { t } from '@houselights/contracts/i18n';
import { PLAN_PERIODS, planOf } from '@houselights/contracts/plans';
import { MAX_BRAND_TEXT } from '@houselights/contracts/schemas/brand';
import type { Brand, BrandLogin, BrandPlanArt } from '@houselights/contracts/site';
import { Fragment, type ReactNode } from 'react';
import { Select, type SelectOption } from '../../forms';
import { STONE_FILLS } from '../../plans/stones';
import { Button } from '../../primitives';
import { WORDMARK_ASPECT } from '../../primitives/Logo/Logo';
import { useSite } from '../../theme';
import { AssetRow, ColorRow, Group, Words, type Editing } from './parts';

const kinds = (): SelectOption[] => [
  { value: 'mark', label: t('A mark, before the name') },
  { value: 'wordmark', label: t('A wordmark, in place of the name') },
];

export function Identity({
  brand,
  onChange,
  nameField,
}: Editing & { nameField?: ReactNode }): ReactNode {
  const { logo } = brand;
  return (
    <Group title={t('Name and logo')}>
      {nameField ?? (
        <Words
          label={t('Name')}
          most={MAX_BRAND_TEXT.name}
          value={brand.name}
          onChange={(name) => onChange({ ...brand, name })}
        />
      )}
      <AssetRow
        label={t('Logo')}
        kind="picture"
        scheme="dark"
        value={logo?.picture}
        put={(chosen) => ({
          ...brand,
          logo: chosen && {
            ...logo,
            kind: chosen.aspect >= WORDMARK_ASPECT ? 'wordmark' : 'mark',
            aspect: chosen.aspect,
            picture: chosen.address,
          },
        })}
        onChange={onChange}
      />
      {logo && (
        <>
          <AssetRow
            label={t('Logo for light mode')}
            kind="picture"
            scheme="light"
            value={logo.lightPicture}
            put={(chosen) => ({ ...brand, logo: { ...logo, lightPicture: chosen?.address } })}
            onChange={onChange}
          />
          <Select
            label={t('The logo is')}
            value={logo.kind}
            options={kinds()}
            onChange={(kind) =>
              onChange({ ...brand, logo: { ...logo, kind: kind === 'mark' ? kind : 'wordmark' } })
            }
          />
        </>
      )}
    </Group>
  );
}

export function Login({ brand, onChange }: Editing): ReactNode {
  const { picture, headline, lead } = brand.login ?? {};
  const using = (part: BrandLogin): Brand => ({ ...brand, login: { ...brand.login, ...part } });
  return (
    <Group title={t('Login page')}>
      <Words
        label={t('Headline')}
        most={MAX_BRAND_TEXT.headline}
        value={headline}
        onChange={(words) => onChange(using({ headline: words }))}
      />
      <Words
        label={t('Line under it')}
        most={MAX_BRAND_TEXT.lead}
        value={lead}
        onChange={(words) => onChange(using({ lead: words }))}
      />
      <AssetRow
        label={t('Login picture')}
        kind="picture"
        value={picture}
        put={(chosen) => using({ picture: chosen?.address })}
        onChange={onChange}
      />
    </Group>
  );
}

export function Plans({ brand, onChange }: Editing): ReactNode {
  const site = useSite();
  return (
    <Group title={t('Plans')}>
      <div>
        {PLAN_PERIODS.map((period) => {
          const { name } = planOf(site, period);
          const art = brand.plans?.[period] ?? { color: STONE_FILLS[period] };
          const using = (part: Partial<BrandPlanArt>): Brand => ({
            ...brand,
            plans: { ...brand.plans, [period]: { ...art, ...part } },
          });
          return (
            <Fragment key={period}>
              <ColorRow
                label={t('Colour of {name}', { name })}
                name={name}
                value={art.color}
                onChange={(color) => onChange(using({ color }))}
              />
              <AssetRow
                label={t('Picture for {name}', { name })}
                kind="picture"
                value={art.picture}
                put={(chosen) => using({ picture: chosen?.address })}
                onChange={onChange}
              />
            </Fragment>
          );
        })}
      </div>
      {brand.plans && (
        <Button
          variant="ghost"
          size="small"
          onClick={() => onChange({ ...brand, plans: undefined })}
        >
          {t('Use the standard artwork')}
        </Button>
      )}
    </Group>
  );
}
