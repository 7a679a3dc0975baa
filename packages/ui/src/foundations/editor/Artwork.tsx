import { PLAN_PERIODS, PLANS } from '@houselights/contracts/plans';
import { MAX_BRAND_TEXT } from '@houselights/contracts/schemas/brand';
import type { Brand, BrandLogin, BrandPlanArt } from '@houselights/contracts/site';
import { Fragment, type ReactNode } from 'react';
import { Select } from '../../forms';
import { STONE_FILLS } from '../../plans/stones';
import { Button } from '../../primitives';
import { WORDMARK_ASPECT } from '../../primitives/Logo/Logo';
import { AssetRow, ColorRow, Group, Words, type Editing } from './parts';

const KINDS = [
  { value: 'mark', label: 'A mark, before the name' },
  { value: 'wordmark', label: 'A wordmark, in place of the name' },
];

export function Identity({ brand, onChange }: Editing): ReactNode {
  const { logo } = brand;
  return (
    <Group title="Name and logo">
      <Words
        label="Name"
        most={MAX_BRAND_TEXT.name}
        value={brand.name}
        onChange={(name) => onChange({ ...brand, name })}
      />
      <AssetRow
        label="Logo"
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
            label="Light mode"
            kind="picture"
            scheme="light"
            value={logo.lightPicture}
            put={(chosen) => ({ ...brand, logo: { ...logo, lightPicture: chosen?.address } })}
            onChange={onChange}
          />
          <Select
            label="The logo is"
            value={logo.kind}
            options={KINDS}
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
    <Group title="Login">
      <Words
        label="Headline"
        most={MAX_BRAND_TEXT.headline}
        value={headline}
        onChange={(words) => onChange(using({ headline: words }))}
      />
      <Words
        label="Line under it"
        most={MAX_BRAND_TEXT.lead}
        value={lead}
        onChange={(words) => onChange(using({ lead: words }))}
      />
      <AssetRow
        label="Login picture"
        kind="picture"
        value={picture}
        put={(chosen) => using({ picture: chosen?.address })}
        onChange={onChange}
      />
    </Group>
  );
}

export function Plans({ brand, onChange }: Editing): ReactNode {
  return (
    <Group title="Plans">
      <div>
        {PLAN_PERIODS.map((period) => {
          const { name } = PLANS[period];
          const art = brand.plans?.[period] ?? { color: STONE_FILLS[period] };
          const using = (part: Partial<BrandPlanArt>): Brand => ({
            ...brand,
            plans: { ...brand.plans, [period]: { ...art, ...part } },
          });
          return (
            <Fragment key={period}>
              <ColorRow
                of="plan colour of"
                name={name}
                value={art.color}
                onChange={(color) => onChange(using({ color }))}
              />
              <AssetRow
                label={`${name} art`}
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
          Use the stones
        </Button>
      )}
    </Group>
  );
}
