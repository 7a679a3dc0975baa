import { renderMail } from '@houselights/contracts/mails';
import { sql } from 'drizzle-orm';
import { SMTPServer } from 'smtp-server';
import { text } from 'node:stream/consumers';
import { createMailer, mailModule } from '../../accounts/mail';
import { rowsOf } from '../platform';
import { createPrices } from '../../money/prices';
import { createTestUser, signUpBody, startStandIn, startTestSite } from '../../testing';

const MINUTE = 60_000;
const received = [];
let site, services, smtp, isDown;

function answer({ pathname }, headers) {
  if (isDown) return 429;
  if (pathname === '/v1/latest') return { base: 'USD', rates: { EUR: 0.92, JPY: 151.5 } };
  if (pathname.startsWith('/where/')) return { country_name: 'Japan' };
  if (headers['x-cg-demo-api-key'] !== 'key') return 401;
  const last_updated_at = Math.ceil(site.platform.now().getTime() / 1000);
  return {
    glow: { usd: 0.0731, usd_24h_change: -1.5, last_updated_at },
    binancecoin: { usd: 612.4, usd_24h_change: 3, last_updated_at },
  };
}

beforeAll(async () => {
  services = await startStandIn(answer);
  smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, { envelope }, done) =>
      void text(stream).then((raw) => done(null, String(received.push({ envelope, raw })))),
  });
  await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
  site = await startTestSite({
    SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    FRANKFURTER_URL: services.url,
    GEOLOCATION_URL: `${services.url}/where/{ip}?api-key=key`,
    COUNTRY_HEADER: 'CF-IPCountry',
    TRUSTED_PROXIES: '10.0.0.1',
    COINGECKO_URL: services.url,
    COINGECKO_KEY: 'key',
    TOKEN_COINGECKO_ID: 'glow',
  });
});
afterAll(() =>
  Promise.all([site.close(), services.close(), new Promise((done) => smtp.close(done))]),
);
beforeEach(() => {
  isDown = false;
  services.asked.length = 0;
});

const get = async (url, options?) => (await site.call('GET', url, options)).json();

describe('prices', () => {
  test('are a 503 until the source has answered once', async () => {
    isDown = true;
    expect((await get('/api/buytoken/price')).details.errorCode).toBe(503001);
  });

  test('cost one outside call for everyone', async () => {
    site.advance(MINUTE);
    expect(await Promise.all([get('/api/buytoken/price'), get('/api/buytoken/bnb-price')])).toEqual(
      [
        { price: 0.0731, priceChange24h: -1.5, source: 'coingecko' },
        { bnbPrice: 612.4, source: 'coingecko' },
      ],
    );
    expect((await createPrices(site.platform).forQuote('bnb')).usd).toBe(612.4);
    expect(services.asked).toHaveLength(1);
  });

  test('outlast an outage for display, but not for quotes', async () => {
    const prices = createPrices(site.platform);
    site.advance(30 * MINUTE);
    await prices.latest('token');
    isDown = true;
    site.advance(20 * MINUTE);
    expect((await prices.forQuote('token')).usd).toBe(0.0731);
    site.advance(1001);
    await expect(prices.forQuote('token')).rejects.toThrow(/out of date/);
    expect((await get('/api/buytoken/price')).price).toBe(0.0731);
  });

  test('can be set by the operator, but not to nothing', async () => {
    const priced = (TOKEN_PRICE_USD) =>
      createPrices({
        ...site.platform,
        config: { ...site.platform.config, env: { TOKEN_PRICE_USD } },
      });
    expect(await priced('0.25').forQuote('token')).toMatchObject({ usd: 0.25, source: 'operator' });
    expect(() => priced('0.00')).toThrow(/TOKEN_PRICE_USD must be a dollar price/);
  });
});

describe('country and currency', () => {
  const locate = (remoteAddress, headers?) => get('/api/user/location', { remoteAddress, headers });

  test('follow the proxy’s header only when the proxy sent it', async () => {
    const headers = { 'cf-ipcountry': 'FR', 'x-forwarded-for': '203.0.113.9' };
    expect((await locate('10.0.0.1', headers)).currency).toMatchObject({
      id: 'EUR',
      symbol: '€',
      name: 'Euro',
      value: 0.92,
    });
    expect((await locate('203.0.113.9', headers)).country_name).toBe('Japan');
  });

  test('fall back to the United States, and to the last known rates', async () => {
    isDown = true;
    site.advance(24 * 60 * MINUTE);
    expect((await locate('203.0.113.10')).country_name).toBe('United States');
    const as = await createTestUser(site);
    for (const [country, id] of [
      ['Japan', 'JPY'],
      ['ke', 'USD'],
    ]) {
      await site.call('PUT', '/api/user/changeCountry', { as, body: { country } });
      expect((await get('/api/user/currency', { as })).currency.id).toBe(id);
    }
  });
});

describe('mail', () => {
  test('waits sealed in the queue, then goes out as HTML and text', async () => {
    const body = signUpBody();
    await site.call('POST', '/auth/sign-up', { body });
    const queued = await rowsOf(
      site.platform.db,
      sql`select data from pgboss.job where name = 'mail'`,
    );
    const sealed = expect.not.stringContaining('/login/');
    expect(queued).toEqual([{ data: { sealed, logId: expect.any(String) } }]);
    expect(received).toEqual([]);
    await site.platform.jobs.drain();
    expect(received[0].envelope.rcptTo[0].address).toBe(body.email);
    expect(received[0].raw).toMatch(
      /Subject: Confirm your email.*text\/plain.*\/login\/.*text\/html/s,
    );
    expect((await get('/api/dev/inbox')).data).toEqual([]);
  });

  test('has no inbox in production, which needs a mail server', () => {
    const production = { ...site.platform, config: { mode: 'production', env: {} } };
    const urlsOf = (platform) => mailModule(platform).routes.map(({ url }) => url);
    expect(urlsOf(site.platform)).toContain('/api/dev/inbox');
    expect(urlsOf(production).filter((url) => !url.includes('unsubscribe'))).toEqual([]);
    expect(() => createMailer(production, site.site)).toThrow(/needs SMTP_URL/);
  });

  test('keeps markup as text', () => {
    const said = '<script>"x"</script>';
    const mail = {
      to: 'a@example.test',
      subject: said,
      paragraphs: [said],
      facts: [[said, said]],
      footnote: said,
    };
    const { html, text: plain } = renderMail(site.site, {
      ...mail,
      action: { label: said, path: `/${said}` },
    });
    expect(html).not.toMatch(/<script|"x"/);
    expect(plain).toContain(said);
  });
});
