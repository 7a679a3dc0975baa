import type { Seller } from '@houselights/contracts/tax';
import { demoId } from '../seed';

export const FESTIVAL = 'Saltmarsh Lights';
export const PRESALE_CODE = 'HIGHTIDE';
export const DISCOUNT_CODE = 'SALT20';

const night = (name: string, inDays: number, seed: number, description: string) => {
  const title = `${FESTIVAL}: ${name}`;
  const id = demoId('program', title);
  return { id, name, title, inDays, seed, description, timezone: 'Europe/Amsterdam' };
};

export const FIRST_NIGHT = night(
  'First Night',
  24,
  13,
  'Mara Quill opens her own festival on the sea wall, with the band and whoever has come a day early.',
);
export const SECOND_NIGHT = night(
  'Second Night',
  25,
  20,
  'Everyone who played on the first night, on one stage, until the tide comes in.',
);
export const NIGHTS = [FIRST_NIGHT, SECOND_NIGHT];

export const FILM = {
  id: demoId('video', `${FESTIVAL}: The Film`),
  title: `${FESTIVAL}: The Film`,
  description: 'Last year’s two nights, from the first van to the last lantern.',
};

export const SHIRT = {
  id: demoId('clothes', `${FESTIVAL} Tee`),
  title: `${FESTIVAL} Tee`,
  description: 'The festival’s shirt, with both nights’ running order on the back.',
};

export const GUESTS = ['Ilse Varga', 'Tomas Reed', 'Priya Anand'].map((name, index) => ({
  name,
  email: `demo-guest-${index}@example.com`,
}));

/** Its own country has no rate, so only a buyer who is somewhere else pays tax. */
export const SELLER: Seller = {
  name: 'Saltmarsh Promotions (invented)',
  address: '4 Lantern Row\nPortland, OR 97205',
  country: 'US',
  timeZone: 'America/Los_Angeles',
  vatNumber: '',
  note: 'This is a demo. Nothing was sold and nothing was paid.',
};

/** In percent, and in US cents for a parcel. */
export const COUNTRIES = [
  { country: 'DE', percent: 19, postage: 500 },
  { country: 'ES', percent: 21, postage: 700 },
  { country: 'FR', percent: 20, postage: 600 },
  { country: 'GB', percent: 20, postage: 800 },
];

export const LEGAL_PAGES = [
  {
    slug: 'imprint',
    title: 'Imprint',
    body: [
      `${SELLER.name}, ${SELLER.address.replace('\n', ', ')}.`,
      'A real site names its operator here, and says how to reach them. Edit this page in the console, under Pages.',
    ].join('\n\n'),
  },
  {
    slug: 'withdrawal',
    title: 'Right of withdrawal',
    body: [
      'If a night is cancelled, its price comes back to you unasked.',
      'A real site says here when a buyer may withdraw from a purchase, and how. Edit this page in the console, under Pages.',
    ].join('\n\n'),
  },
];
