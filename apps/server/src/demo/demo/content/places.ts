import type { Garment } from '../../artwork';

export const FREE = { access: 'free' } as const;
export const SUBSCRIBERS = { access: 'subscribers' } as const;
export const paid = (priceCents: number) => ({ access: 'paid', priceCents }) as const;
export const inTokens = (priceCoins: number) => ({ access: 'paid', priceCoins }) as const;

export const VENUES = [
  {
    title: 'The Lantern',
    location: 'Harbour District',
    seed: 66,
    ...paid(2900),
    description:
      'A round room under a glass roof, where no seat is more than nine rows from the stage. A pass opens every show here.',
  },
  {
    title: 'The Foundry',
    location: 'Old Town',
    seed: 36,
    ...paid(2400),
    description:
      'They cast ships’ bells here for a century, and the walls still ring. A pass opens every show here.',
  },
  {
    title: 'Skyline Gardens',
    location: 'Virtual',
    seed: 100,
    ...inTokens(200),
    description:
      'A glasshouse on a roof that exists only online, where it is always just after sunset.',
  },
  {
    title: 'The Blue Room',
    location: 'Canal Street',
    seed: 90,
    ...FREE,
    description:
      'Down two flights of stairs, with sixty chairs and a piano older than all of them.',
  },
];

/** `star` and `venue` are places in their lists; a negative `inDays` makes a replay. */
export const SHOWS = [
  {
    title: 'Midnight Bloom',
    star: 0,
    venue: 0,
    inDays: 2,
    seed: 0,
    timezone: 'America/New_York',
    ticketsLeft: 240,
    ...paid(1200),
    description:
      'Mara Quill plays the whole of Velvet Hours with a string quartet, and three songs that nobody has heard.',
  },
  {
    title: 'Signal & Noise',
    star: 1,
    venue: 2,
    inDays: 3,
    seed: 37,
    timezone: 'Europe/Berlin',
    ticketsLeft: 14,
    ...inTokens(150),
    description: 'Eleven rescued synthesisers, patched live from silence to a full dance floor.',
  },
  {
    title: 'Loud on Purpose',
    star: 3,
    venue: 1,
    inDays: 5,
    seed: 3,
    timezone: 'Europe/London',
    ticketsLeft: null,
    ...paid(900),
    description: 'The Paper Tigers come home to the Foundry for the last night of the tour.',
  },
  {
    title: 'Harvest Songs',
    star: 5,
    venue: 0,
    inDays: 8,
    seed: 5,
    timezone: 'Europe/London',
    ticketsLeft: null,
    ...FREE,
    description:
      'An evening of rounds and ballads. The words are on screen, and you are expected to sing.',
  },
  {
    title: 'Mirror Ball Revue',
    star: 11,
    venue: 2,
    inDays: 12,
    seed: 10,
    timezone: 'America/Chicago',
    ticketsLeft: null,
    ...SUBSCRIBERS,
    description: 'Odessa Rey, nine musicians and a choir, for as long as they can keep going.',
  },
  {
    title: 'Standards After Dark',
    star: 2,
    venue: 3,
    inDays: -3,
    seed: 2,
    timezone: 'America/New_York',
    ticketsLeft: null,
    ...FREE,
    description: 'The audience called the tunes and the trio found a way through each of them.',
  },
  {
    title: 'Last Stop',
    star: 4,
    venue: 1,
    inDays: -9,
    seed: 40,
    timezone: 'Europe/London',
    ticketsLeft: null,
    ...paid(700),
    description: 'Juno Okafor’s album from the first stop to the terminus, with the full band.',
  },
  {
    title: 'Strings Attached',
    star: 7,
    venue: 0,
    inDays: -16,
    seed: 6,
    timezone: 'Europe/Stockholm',
    ticketsLeft: null,
    ...SUBSCRIBERS,
    description: 'Tess Lindqvist empties the request jar, with a few friends from the orchestra.',
  },
];

export const CHANNELS = [
  {
    title: 'Basement Tapes',
    categories: ['Soul', 'Jazz'],
    seed: 14,
    ...paid(1499),
    description: 'Small rooms, long sets and no second takes.',
  },
  {
    title: 'Voltage',
    categories: ['Electronic'],
    seed: 103,
    ...FREE,
    description: 'Machines, and the people who keep them running.',
  },
  {
    title: 'After Hours',
    categories: ['Jazz'],
    seed: 112,
    ...SUBSCRIBERS,
    description: 'What gets played once the chairs are on the tables.',
  },
  {
    title: 'Garage Door',
    categories: ['Rock'],
    seed: 63,
    ...FREE,
    description: 'Guitars, at the volume that they were meant for.',
  },
  {
    title: 'Top Deck',
    categories: ['Hip-Hop', 'Dance'],
    seed: 44,
    ...inTokens(120),
    description: 'Verses and footwork from around the city.',
  },
  {
    title: 'Open Air',
    categories: ['Folk', 'Classical'],
    seed: 89,
    ...FREE,
    description: 'Wood, strings and voices, a long way from a socket.',
  },
  {
    title: 'Curtain Up',
    categories: ['Theatre', 'Comedy'],
    seed: 102,
    ...SUBSCRIBERS,
    description: 'Plays, songs and stories from the smallest stages.',
  },
  {
    title: 'Floor Fillers',
    categories: ['Dance', 'Electronic'],
    seed: 70,
    ...paid(999),
    description: 'Move the furniture first.',
  },
];

export const CLOTHES: {
  title: string;
  garment: Garment;
  word: string;
  star: number;
  priceCents?: number;
  priceCoins?: number;
  description: string;
}[] = [
  {
    title: 'Velvet Hours Tour Tee',
    garment: 'tee',
    word: 'Velvet',
    star: 0,
    priceCents: 3200,
    description: 'Heavy cotton, printed in two colours, with the tour’s dates on the back.',
  },
  {
    title: 'Orchard Hoodie',
    garment: 'hoodie',
    word: 'Orchard',
    star: 1,
    priceCents: 5800,
    description: 'Brushed inside, with a pocket that holds a dozen patch cables.',
  },
  {
    title: 'Blue Room Jacket',
    garment: 'jacket',
    word: 'Blue',
    star: 2,
    priceCoins: 80,
    description: 'The house band’s jacket, for your wardrobe on this site.',
  },
  {
    title: 'Tigers Cap',
    garment: 'cap',
    word: 'Tigers',
    star: 3,
    priceCents: 2200,
    description: 'Six panels and a brass buckle, printed by the band on its old press.',
  },
  {
    title: 'Last Stop Hoodie',
    garment: 'hoodie',
    word: 'Last Stop',
    star: 4,
    priceCoins: 60,
    description: 'A digital edition in the colours of the night bus.',
  },
  {
    title: 'Chapel Tote',
    garment: 'tote',
    word: 'Harvest',
    star: 5,
    priceCents: 1600,
    description: 'Unbleached canvas, wide enough for records.',
  },
  {
    title: 'Deep End Tee',
    garment: 'tee',
    word: 'Deep End',
    star: 6,
    priceCoins: 40,
    description: 'The company’s rehearsal shirt, as a digital keepsake.',
  },
  {
    title: 'Odessa Band Jacket',
    garment: 'jacket',
    word: 'Odessa',
    star: 11,
    priceCents: 11_000,
    description: 'Wool body, cream sleeves and a chain-stitched initial, as worn by all nine.',
  },
];
