import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { eq, sql } from 'drizzle-orm';
import { accounts, balanceOf } from '../ledger';
import { rowsOf } from '../../platform/platform';
import {
  createBuyer,
  createGoods,
  createTestUser,
  pay,
  startTestSite,
  sweepCheckout,
} from '../../testing';
import { discounts, offers } from '../offers/tables';
import { applyTax, readBuyer, taxRuleFor } from '../tax';
import { issueMissing } from './issue';
import { renderPdf } from './pdf/render';
import { openTypesetter } from './pdf/typesetter';
import { invoices } from './tables';

const SELLER = {
  name: 'Lantern Yard Konzerte GmbH',
  address: 'Laternenhof 4\n04109 Leipzig',
  country: 'DE',
  timeZone: 'Europe/Berlin',
  vatNumber: 'de 123.456.788',
  note: 'Amtsgericht Leipzig, HRB 00000',
};
const BUSINESS = { name: '=Atelier Brume', vatNumber: 'FR32123456789', address: '1 rue du Port' };
const PARCEL = {
  shipping_country: 'DE',
  shipping_city: 'Kiel',
  shipping_zip: '24103',
  shipping_address: 'Hafenweg 1',
  shipping_telephone: '+49 431 5550134',
};

let site, db, admin, artist;
const asAdmin = (method, url, body?) => site.call(method, `/api/admin/${url}`, { as: admin, body });
const setRate = (country, digitalPercent, physicalPercent, startedFrom?) =>
  asAdmin('PUT', `tax/rates/${country}`, { digitalPercent, physicalPercent, startedFrom });
const fileOf = (as, id, name = 'invoice') =>
  site.call('GET', `/api/orders/${id}/${name}.pdf`, { as });
const issuedFor = (id) =>
  db
    .select()
    .from(invoices)
    .where(eq(invoices.orderId, id))
    .orderBy(sql`kind desc, serial`);

async function buy(as, body = {}, fields = {}) {
  const goods = await createGoods(site, { priceCents: 999, ownerId: artist.id, ...fields });
  const placed = await pay(site, as, { ...goods, method: 'card', country: 'DE', ...body });
  expect(placed.json()).toHaveProperty('data');
  const { _id, status } = placed.json().data;
  if (status === 'pending')
    await site.call('POST', `/api/dev/sandbox/${_id}`, { as, body: { answer: 'pay' } });
  return _id;
}

async function code(percent) {
  await db
    .insert(discounts)
    .values({ code: `OFF${percent}`, percent, createdAt: site.platform.now() });
  return `OFF${percent}`;
}

async function exported(rows, from = '2000-01-01', to = '2999-12-31') {
  const { body } = await asAdmin('GET', `accounting.csv?from=${from}&to=${to}&rows=${rows}`);
  return parse(body, { bom: true, columns: true });
}

beforeAll(async () => {
  site = await startTestSite({ SITE_CURRENCY: 'EUR' });
  ({ db } = site.platform);
  admin = await createTestUser(site, { role: 'admin' });
  artist = await createTestUser(site, { artist: true });
});
afterAll(() => site.close());

describe('tax', () => {
  test('a site with no rates charges none, and invoices under its own name', async () => {
    const info = (await site.call('GET', '/api/tax')).json().data;
    expect(info).toEqual({ kept: false, included: true, country: null });
    const [{ sheet, ...invoice }] = await issuedFor(await buy(await createTestUser(site)));
    expect(invoice).toMatchObject({ number: 'INV-000001', totalCents: 999, taxCents: 0 });
    expect([sheet.seller.name, sheet.sums]).toEqual(['Houselights', [['Net', '€9.99']]]);
  });

  test('the operator sets the seller and the rates, and a stale page undoes nothing', async () => {
    const mistyped = await asAdmin('PUT', 'tax/seller', { ...SELLER, vatNumber: 'DE123456789' });
    expect([mistyped.statusCode, mistyped.json().error]).toEqual([
      400,
      expect.stringMatching(/VAT/),
    ]);
    await asAdmin('PUT', 'tax/seller', SELLER);
    await asAdmin('PUT', 'tax/prices', { included: true });
    await setRate('germany', 7, 19);
    const opened = { digitalPercent: 7, physicalPercent: 19 };
    await setRate('DE', 19, 19, opened);
    await setRate('DE', 7, 7, opened);
    expect((await setRate('DE', 16, 19, opened)).statusCode).toBe(409);
    await setRate('FR', 5.5, 20);
    await setRate('IS', 1, 1);
    await asAdmin('DELETE', 'tax/rates/IS');
    for (const [country, percent] of [
      ['Atlantis', 5],
      ['AT', 101],
      ['AT', -1],
      ['AT', 1.00001],
    ])
      expect((await setRate(country, percent, 0)).statusCode).toBe(400);
    expect((await asAdmin('GET', 'tax')).json().data).toEqual({
      included: true,
      seller: { ...SELLER, vatNumber: 'DE123456788' },
      rates: [
        { country: 'DE', digitalPercent: 19, physicalPercent: 7 },
        { country: 'FR', digitalPercent: 5.5, physicalPercent: 20 },
      ],
    });
  });

  test('the rate follows the country and the goods', async () => {
    const rateOf = async (country, goods, vatNumber?) => {
      const rule = await taxRuleFor(db, { country, goods, vatNumber });
      return rule?.reverseCharge ? 'reverse' : rule?.ratePpm;
    };
    expect(await rateOf('FR', 'digital')).toBe(55_000);
    expect(await rateOf('FR', 'postage')).toBe(200_000);
    expect(await rateOf('FR', 'untaxed')).toBeUndefined();
    expect(await rateOf(null, 'digital')).toBe(190_000);
    expect(await rateOf('JP', 'digital')).toBeUndefined();
    expect(await rateOf('FR', 'digital', BUSINESS.vatNumber)).toBe('reverse');
    expect(await rateOf('FR', 'digital', 'DE123456788')).toBe(55_000);
    expect(await rateOf('DE', 'digital', 'DE123456788')).toBe(190_000);
    await setRate('elsewhere', 8.875, 0);
    expect([await rateOf('JP', 'digital'), await rateOf('FR', 'digital')]).toEqual([
      88_750, 55_000,
    ]);
    await asAdmin('DELETE', 'tax/rates/elsewhere');
  });

  test.each([
    [999n, { ratePpm: 190_000, included: true }, 999n, 160n],
    [999n, { ratePpm: 190_000, included: false }, 1189n, 190n],
    [1500n, { ratePpm: 100_000, included: true }, 1500n, 136n],
    [50n, { ratePpm: 190_000, included: false }, 60n, 10n],
    [1190n, { ratePpm: 0, included: true, waivedPpm: 190_000 }, 1000n, 0n],
    [1000n, { ratePpm: 0, included: false, waivedPpm: 190_000 }, 1000n, 0n],
  ])('%s under %j comes to %s with %s of tax', (price, rule, gross, tax) => {
    expect(applyTax(price, rule)).toEqual({ gross, tax });
  });

  test('a VAT number is read as it is typed, and a wrong one is refused with the cause', () => {
    const read = (country, vatNumber) =>
      readBuyer({ country, business: { name: 'A', vatNumber } }).business.vatNumber;
    expect(read('FR', ' fr 32 123 456 789')).toBe(BUSINESS.vatNumber);
    expect(read('DE', '１２３４５６７８８')).toBe('DE123456788');
    expect(read('GR', 'GR123456783')).toBe('EL123456783');
    expect(read('CH', 'CHE-123.456.788 MWST')).toBe('CHE-123.456.788 MWST');
    expect(read('FR', '')).toBe('');
    expect(() => read('FR', 'FR33123456789')).toThrow('typing mistake');
    expect(() => read('FR', 'DE123456788')).toThrow('another country');
  });
});

describe('invoices', () => {
  test('a sale has one, for its buyer alone, and nothing changes it afterwards', async () => {
    const fan = await createTestUser(site, { firstName: 'Robin', lastName: 'Avery' });
    const id = await buy(fan);
    expect((await issuedFor(id))[0].sheet).toMatchObject({
      seller: { name: SELLER.name, details: expect.stringContaining('DE123456788') },
      buyer: { name: 'Robin Avery', details: 'Germany' },
      rows: [[expect.any(String), '1', '€8.39', '19%', '€1.60', '€9.99']],
    });
    const first = await fileOf(fan, id);
    expect([first.headers['content-type'], first.body.slice(0, 5)]).toEqual([
      'application/pdf',
      '%PDF-',
    ]);
    await asAdmin('PUT', 'tax/seller', { ...SELLER, name: 'Renamed' });
    site.advance(1000);
    expect((await fileOf(fan, id)).rawPayload.equals(first.rawPayload)).toBe(true);
    await asAdmin('PUT', 'tax/seller', SELLER);
    expect((await fileOf(artist, id)).statusCode).toBe(404);
    expect((await fileOf(fan, id, 'credit-notes')).statusCode).toBe(404);
    for (const edit of [sql`update invoices set buyer = ''`, sql`delete from invoices`])
      await expect(db.execute(edit)).rejects.toHaveProperty(
        'cause.constraint',
        'invoices_append_only',
      );
  });

  test('a business in another EU state pays the net price', async () => {
    const id = await buy(await createTestUser(site), { country: 'FR', business: BUSINESS });
    const [{ sheet, totalCents, taxCents }] = await issuedFor(id);
    expect([totalCents, taxCents, sheet.notes[0]]).toEqual([
      947,
      0,
      expect.stringMatching(/^Reverse charge/),
    ]);
    expect(sheet.buyer.details).toBe('1 rue du Port\nFrance\nVAT number: FR32123456789');
  });

  test('each refund has a credit note in the buyer’s language, linked from their lists', async () => {
    const fan = await createTestUser(site, { language: 'de' });
    const id = await buy(fan);
    await pay(site, admin, { units: '500' }, `/api/admin/orders/${id}/refund-part`, 'half');
    await asAdmin('POST', `orders/${id}/refund`);
    const issued = await issuedFor(id);
    expect(issued.map(({ kind, totalCents, sheet }) => [kind, totalCents, sheet.language])).toEqual(
      [
        ['invoice', 999, 'de'],
        ['creditNote', -500, 'de'],
        ['creditNote', -499, 'de'],
      ],
    );
    expect(issued.reduce((sum, { taxCents }) => sum + taxCents, 0)).toBe(0);
    const listed = async (url) => (await site.call('GET', url, { as: fan })).json().data;
    const [{ invoiceUrl, creditNoteUrl }] = await listed('/api/purchases?shelf=orders');
    const rows = await listed('/api/transactions');
    expect(rows.map((row) => row.invoiceUrl ?? row.creditNoteUrl)).toEqual([
      creditNoteUrl,
      creditNoteUrl,
      invoiceUrl,
    ]);
    expect((await site.call('GET', creditNoteUrl, { as: fan })).body).toContain('/Count 2');
    const earned = (await site.call('GET', '/api/transactions', { as: artist })).body;
    expect(earned).not.toContain('.pdf');

    const { data } = (await asAdmin('GET', 'invoices?search=cn-000002')).json();
    expect(data).toMatchObject([{ orderId: id, totalCents: -499, currency: 'EUR' }]);
    expect((await site.call('GET', data[0].url, { as: admin })).body).toContain('/Count 1');
  });

  test('tokens are invoiced at their worth, and a donation not at all', async () => {
    const fan = await createBuyer(site);
    const [{ sheet }] = await issuedFor(await buy(fan, { method: 'tokens' }));
    expect([sheet.total[1], sheet.notes]).toEqual([
      '€9.99',
      [expect.stringMatching(/^Paid with .+ GLOW/)],
    ]);
    const gift = { recipientId: artist.linkedArtistId, cents: 200 };
    const { data } = (await pay(site, fan, gift, '/api/donations')).json();
    expect([data.invoiceUrl, (await fileOf(fan, data._id)).statusCode]).toEqual([undefined, 404]);
  });

  test('an order from before gets one when asked, once, and a failed transaction leaves no gap', async () => {
    const fan = await createTestUser(site);
    const id = await buy(fan);
    await db.transaction(async (tx) => {
      await tx.execute(sql`alter table invoices disable trigger invoices_keep`);
      await tx.delete(invoices).where(eq(invoices.orderId, id));
      await tx.execute(sql`alter table invoices enable trigger invoices_keep`);
    });
    const failing = db.transaction(async (tx) => {
      await issueMissing(tx, { ...site.platform, site: site.site }, id);
      throw new Error('Undone.');
    });
    await expect(failing).rejects.toThrow('Undone.');
    const answers = await Promise.all([1, 2, 3].map(() => fileOf(fan, id)));
    expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 200, 200]);
    expect(await issuedFor(id)).toHaveLength(1);
  });

  test('sales and refunds at once are numbered without a gap', async () => {
    const fans = await Promise.all(Array.from({ length: 12 }, () => createBuyer(site)));
    await Promise.all(
      fans.map(async (fan, index) => {
        const id = await buy(fan, { method: index % 2 ? 'card' : 'tokens', country: 'FR' });
        if (index % 3 === 0)
          expect((await asAdmin('POST', `orders/${id}/refund`)).statusCode).toBe(200);
      }),
    );
    const series = await rowsOf(
      db,
      sql`select kind, count(*)::int, max(serial) from invoices group by kind order by kind`,
    );
    expect(series).toEqual([
      { kind: 'creditNote', count: 6, max: 6 },
      { kind: 'invoice', count: 18, max: 18 },
    ]);
  });

  test('each payment for a plan has its own', async () => {
    const fan = await createBuyer(site);
    await pay(site, fan, { period: 'Month', country: 'DE' }, '/api/subscription');
    site.advance(32 * 24 * 3600_000);
    await sweepCheckout(site);
    admin = await createTestUser(site, { role: 'admin' });
    const { data } = (await asAdmin('GET', `invoices?search=${fan.email}`)).json();
    expect(data).toMatchObject(
      [1, 2].map(() => ({ totalCents: 499, taxCents: 80, country: 'DE' })),
    );
  });

  test('a bundle with a discount has a row for each thing, and the tax at each rate', async () => {
    const own = (fields) => createGoods(site, { ownerId: artist.id, ...fields });
    const film = await own({ title: 'Film', priceCents: 1000 });
    const sizes = [{ size: 'M', stock: 3 }];
    const shirt = await own({
      kind: 'clothes',
      title: 'Shirt',
      priceCents: 2000,
      physical: true,
      sizes,
    });
    const [{ id: offerId }] = await db
      .insert(offers)
      .values({ itemIds: [film.itemId, shirt.itemId], name: 'Both', priceCents: 2400 })
      .returning();
    const id = await buy(await createTestUser(site), {
      ...film,
      offerId,
      discountCode: await code(25),
      sizes: { [shirt.itemId]: 'M' },
      shipment: PARCEL,
    });
    const [{ sheet, number }] = await issuedFor(id);
    expect(sheet).toMatchObject({
      rows: [
        ['Both: Film', '1', '€5.04', '19%', '€0.96', '€6.00'],
        ['Both: Shirt\nSize M', '1', '€11.21', '7%', '€0.79', '€12.00'],
      ],
      sums: [
        ['Net', '€16.25'],
        ['Tax at 19% on €5.04', '€0.96'],
        ['Tax at 7% on €11.21', '€0.79'],
      ],
      total: ['Total', '€18.00'],
      notes: ['These prices are after a discount of €6.00, with the code OFF25.', 'Paid by card.'],
    });
    expect((await exported('lines')).filter(({ order }) => order === id)).toMatchObject([
      { document: number, goods: 'digital', tax_percent: '19', gross: '6.00', tax: '0.96' },
      { document: number, goods: 'physical', tax_percent: '7', gross: '12.00', tax: '0.79' },
    ]);
  });

  test('a sale that comes to nothing has one too, which the accountant’s file accounts for', async () => {
    const fan = await createTestUser(site);
    const id = await buy(fan, { discountCode: await code(100) });
    expect((await asAdmin('POST', `orders/${id}/refund`)).statusCode).toBe(200);
    const [{ sheet, number }, ...others] = await issuedFor(id);
    expect([sheet.total[1], sheet.notes, others]).toEqual([
      '€0.00',
      ['These prices are after a discount of €9.99, with the code OFF100.', 'Nothing was due.'],
      [],
    ]);
    expect((await fileOf(fan, id)).statusCode).toBe(200);
    expect((await exported('lines')).filter(({ order }) => order === id)).toMatchObject([
      { document: number, type: 'payment', gross: '0.00', tax: '0.00', ledger_key: '' },
    ]);
  });

  test.each(['김민준', '张伟龙', '陳國豪', 'दीक्षा शर्मा', 'สมชาย ใจดี', 'שרה'])(
    'the name %s is set in its own letters',
    async (name) => {
      const { default: PDFDocument } = await import('pdfkit');
      const type = await openTypesetter(new PDFDocument(), name);
      const [{ runs }] = type.lines(name, { size: 10, color: 'black' }, 500);
      expect(runs.map((run) => run.text).join('')).toBe(name);
    },
  );

  test('right-to-left text is set in reading order, and a long invoice goes on over pages', async () => {
    const { default: PDFDocument } = await import('pdfkit');
    const text = 'شكرا (Night 2) لكم';
    const type = await openTypesetter(new PDFDocument(), `${text}東京`);
    const style = { size: 10, color: 'black' };
    const [{ runs }] = type.lines(text, style, 500);
    expect(runs.map((run) => run.text)).toEqual(['لكم', '( ', 'Night 2', ' )', 'شكرا']);
    expect(type.lines('東京'.repeat(10), style, 100)).toHaveLength(2);

    const [{ sheet, issuedAt }] = await db.select().from(invoices).limit(1);
    const rows = Array.from({ length: 40 }, () => sheet.rows[0]);
    const file = await renderPdf({
      sheet: { ...sheet, rows },
      issuedAt,
      number: '1',
      corrected: null,
    });
    expect(String(file)).toMatch(/\/Count [23]/);
  });
});

describe('the accountant’s file', () => {
  const cents = (rows, column) =>
    rows
      .filter(({ asset }) => asset === 'EUR')
      .reduce((sum, row) => sum + BigInt(row[column].replace('.', '')), 0n);

  test.each(['lines', 'totals'])('its %s add up to the ledger', async (kind) => {
    const rows = await exported(kind);
    expect(cents(rows, 'tax')).toBeGreaterThan(0n);
    expect(
      ['gross', 'tax', 'operator_share', 'payee_share'].map((one) => cents(rows, one)),
    ).toEqual([
      -(await balanceOf(db, accounts.outside('cents'))),
      await balanceOf(db, accounts.tax('cents')),
      await balanceOf(db, accounts.revenue('cents')),
      await balanceOf(db, accounts.user(artist.id, 'cents')),
    ]);
  });

  test('it names each document, and keeps typed text as text', async () => {
    const rows = await exported('lines');
    const sold = rows.filter(({ goods }) => goods !== 'donation');
    expect(new Set(sold.map(({ document }) => document)).size).toBe(await db.$count(invoices));
    expect(rows.find(({ business }) => business)).toMatchObject({
      business: `'${BUSINESS.name}`,
      country: 'FR',
      reverse_charge: 'yes',
      gross: '9.47',
      tax: '0.00',
    });
  });

  test('a day ends at the seller’s midnight, and a period must be one', async () => {
    site.advance(Date.parse('2100-03-31T22:30:00Z') - site.platform.now().getTime());
    admin = await createTestUser(site, { role: 'admin' });
    await buy(await createTestUser(site));
    expect(await exported('lines', '2100-03-01', '2100-03-31')).toEqual([]);
    expect(await exported('lines', '2100-04-01', '2100-04-01')).toMatchObject([
      { date: '2100-04-01 00:30:00' },
    ]);
    for (const query of ['from=2100-02-30&to=2100-03-31', 'from=2100-04-02&to=2100-04-01', ''])
      expect((await asAdmin('GET', `accounting.csv?${query}`)).statusCode).toBe(400);
  });

  test('it has each of 2,001 rows of one instant once', async () => {
    const id = await buy(await createTestUser(site));
    await db.execute(sql`insert into order_postings
        (order_id, line_id, ref, kind, amount, tax, shares, cents, tax_cents, escrowed, created_at)
      select order_id, line_id, 'copy:' || n, kind, amount, tax, shares, cents, tax_cents, escrowed,
        '2200-01-01 12:00:00.000123Z'
      from order_postings, generate_series(1, 2001) n where order_id = ${id} order by n`);
    const day = ['2200-01-01', '2200-01-01'];
    expect((await exported('lines', ...day)).map((row) => row.ledger_key)).toEqual(
      Array.from({ length: 2001 }, (_, index) => `copy:${index + 1}`),
    );
    expect(await exported('totals', ...day)).toMatchObject([{ gross: '19989.99', tax: '3201.60' }]);
  });
});
