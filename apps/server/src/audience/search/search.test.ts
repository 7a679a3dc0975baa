import { createVoice, messageId } from '@houselights/contracts/i18n';
import { sql } from 'drizzle-orm';
import { inVoice } from '../../platform/languages';
import { createTestItem, startTestSite } from '../../testing';
import { search } from './service';

/** A text, what finds it, and what does not. */
const TEXTS: [string, string[], string[]?][] = [
  [
    '今年夏天我们在上海举办音乐会',
    ['上海', '海', '会', '上海 音乐会', '在上海举办'],
    ['海上', '上海 北京'],
  ],
  [
    '今夜は渋谷でライブを開催します',
    ['渋谷', 'ライブ', 'らいぶ', 'ﾗｲﾌﾞ', 'ライフ゛', '谷'],
    ['ライフ'],
  ],
  ['東京と京都', ['京都'], ['東京都']],
  ['ｶﾞﾗｽのコンピュータ', ['ガラス', 'がらす', 'コンピューター'], ['カラス']],
  ['ジョン・レノンとQUEENの2024年', ['ジョンレノン', 'レノン', 'queen', '2024', '２０２４年']],
  ['𠮷野家', ['𠮷', '𠮷野']],
  ['คอนเสิร์ตที่กรุงเทพในป่าคืนนี้', ['กรุงเทพ', 'ป่า', 'ที่', 'นี้', 'กร'], ['ปา', 'กรงเทพ']],
  [
    '올여름 서울에서 콘서트를 엽니다',
    ['서울', '콘서트', '여름', '울', '서울의', '서울에서콘서트'],
    ['사울'],
  ],
  ['R.E.M. tribute', ['rem', 'REM tribute', 'R.E.M.', 'r.e.m', 'R. E. M.', 'r e m']],
  ['ELO forever', ['E.L.O.', 'e. l. o. forever']],
  ['AC/DC night', ['acdc', 'ac/dc', 'ac dc', 'AC-DC']],
  ['Blink182', ['blink-182']],
  ['Don’t stop l’amour', ['dont', "don't", 'don´t', 'amour', 'lamour']],
  ['Rock ’n’ Roll', ["rock'n'roll", 'rock n roll']],
  ['مُحَمَّد', ['محمد', 'محـــمد', 'مُحمد']],
  ['أحمد وآمال إبراهيم', ['احمد', 'إحمد', 'ابراهيم']],
  ['حفلة الموسيقى بالقاهرة', ['حفله', 'الحفلة', 'موسيقي', 'موسیقی', 'القاهره', 'قاهرة']],
  ['عبد الله', ['عبدالله']],
  ['کتاب می\u200cخواهم', ['كتاب', 'میخواهم', 'می خواهم']],
  ['שָׁלוֹם הַמּוּזִיקָה', ['שלום', 'שלומ', 'מוזיקה']],
  ['Οδυσσέας', ['οδυσσεας', 'ΟΔΥΣΣΕΑΣ', 'ΟΔΥΣ']],
  ['Ёлка и мой Київ', ['елка', 'ЁЛКА', 'мой', 'київ'], ['мои', 'киів']],
  ['IŞIK İstanbul', ['ışık', 'isik', 'istanbul', 'ıstanbul']],
  ['Straße Müller', ['strasse', 'STRAẞE', 'muller', 'mueller']],
  ['Groenemeyer', ['Grönemeyer']],
  ['Tromsø Łódź Đorđe', ['tromso', 'lodz', 'dorde']],
  ['Ｗｉｄｅ Fest\u00adspiele', ['wide', 'ｗｉｄｅ', 'festspiele']],
  ['ปี๒๕๖๗', ['2567', 'ปี 2567']],
  ['Tour ١٩٨٧', ['1987', '۱۹۸۷', '१९८७', '๑๙๘๗']],
  ['किताब ज़िंदगी', ['किताब', 'जिंदगी'], ['कताब']],
  ['Solo🎸', ['🎸', 'solo 🎸'], ['🎹']],
];

let site;
beforeAll(async () => {
  site = await startTestSite();
});
afterAll(() => site.close());

const found = async (q) =>
  (await site.call('GET', '/api/search', { query: { q } })).json().data.map(({ _id }) => _id);

describe.each(TEXTS)('%s', (text, finds, misses = []) => {
  let titled, described;
  beforeAll(async () => {
    titled = await createTestItem(site, { title: text });
    described = await createTestItem(site, { kind: 'blog', title: '…', description: text });
  });

  test.each(finds)('is found by %s, in a title first', async (q) =>
    expect((await found(q)).filter((id) => id === titled || id === described)).toEqual([
      titled,
      described,
    ]),
  );

  for (const q of misses) {
    test(`is not found by ${q}`, async () => {
      // With nothing that matches as typed, it would be offered as a near miss.
      const meant = await createTestItem(site, { kind: 'venue', title: '…', description: q });
      expect(await found(q)).toEqual([meant]);
    });
  }
});

test.each([
  ['Чайковский', 'чайковксий'],
  ['Чайковский', 'ковск'],
  ['Θεοδωράκης', 'θεοδορακης'],
  ['فيروزيات', 'فيروزبات'],
])('the title %s is found by a typo or by its middle: %s', async (title, q) => {
  const id = await createTestItem(site, { title });
  expect(await found(q)).toContain(id);
});

test.each([
  '\u0301',
  '\u0e48',
  'ـ',
  '゛',
  "'",
  '\u200c',
  'ー',
  'and',
  'and/and',
  '㍿'.repeat(200),
  'ﷺ'.repeat(200),
])('odd input %# is answered', async (q) =>
  expect((await site.call('GET', '/api/search', { query: { q } })).statusCode).toBe(200),
);

test('a category is found by its name in the language in use', async () => {
  const id = await createTestItem(site, { title: 'Nocturnes', category: 'Classical' });
  const japanese = createVoice('ja', { [messageId('Classical', 'category')]: 'クラシック' });
  const items = await inVoice(japanese, () => search(site.platform.db, 'クラシック'));
  expect(items.map(({ _id }) => _id)).toEqual([id]);
});

test('items that an earlier release indexed are indexed again at start', async () => {
  const starId = await createTestItem(site, { kind: 'star', title: 'N.W.A' });
  const id = await createTestItem(site, { title: 'Tour', starId, description: '我们在深圳演出' });
  const { db } = site.platform;
  await db.execute(
    sql`update items set search_text = 'tour n w a 我们在深圳演出' where id = ${id}`,
  );
  await db.execute(sql`insert into search_backlog select id from items`);
  expect(await found('深圳')).toEqual([]);
  await (await site.startSibling()).close();
  expect([await found('nwa 深圳'), await db.$count(sql`search_backlog`)]).toEqual([[id], 0]);
});
