import type { Settings as Sections } from '@houselights/contracts/console';
import { list, t } from '@houselights/contracts/i18n';
import { headingNames, standardNavigation, wordLinks } from '@houselights/contracts/navigation';
import { PLAN_PERIODS } from '@houselights/contracts/plans';
import { OUTSIDE_LINKS, type Site } from '@houselights/contracts/site';
import { eq } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { setPages } from '../../catalogue/information';
import { mergeEdit, takeTurns } from '../../platform/http';
import { oneAtATime, type Platform } from '../../platform/platform';
import { linesOf } from '../../money/checkout';
import type { AdjustablePrices } from '../../money/prices';
import { savedSettings } from './saved';
import { siteSettings } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    settingsChanged: null;
  }
}

type Settings = Required<Sections>;

const mapped = <K extends string, V>(keys: readonly K[], valueOf: (key: K) => V): Record<K, V> =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<K, V>;

const MINIMUMS = ['userName', 'password', 'firstName', 'lastName', 'eventTitle'] as const;

function settingsOf(site: Site): Settings {
  const { name, brand, logoUrl, links, payments, fieldMinimums } = site;
  return {
    branding: { name, brand },
    logo: { url: logoUrl },
    links: mapped(OUTSIDE_LINKS, (link) => links[link] ?? ''),
    plans: mapped(PLAN_PERIODS, (period) => payments.planExtras[period]?.join('\n') ?? ''),
    minimums: mapped(MINIMUMS, (field) => String(fieldMinimums[field])),
    price: { source: 'default', usd: '', coingeckoId: '' },
    hosting: { who: 'members', approval: false },
    consent: { text: '' },
    navigation: standardNavigation(site),
    checklist: { hidden: false },
  };
}

/** In place: every module, the request schemas and the page renderer hold these same objects. */
function applyTo(
  site: Site,
  { branding, logo, links, plans, minimums, hosting, consent, navigation }: Settings,
): void {
  site.hosting = hosting;
  if (isDeepStrictEqual(navigation, standardNavigation(site))) delete site.navigation;
  else site.navigation = navigation;
  setPages(site, { consent: consent.text || null });
  Object.assign(site, branding, {
    logoUrl: logo.url,
    logoAspect: logo.aspect,
    links: Object.fromEntries(Object.entries(links).filter(([, address]) => address)),
  });
  Object.assign(
    site.fieldMinimums,
    mapped(MINIMUMS, (field) => Number(minimums[field])),
  );
  Object.assign(
    site.payments.planExtras,
    mapped(PLAN_PERIODS, (period) => linesOf(plans[period], '\n')),
  );
}

type Section = Settings[keyof Settings];

function sourceInWords({ source, usd, coingeckoId }: Settings['price']): string {
  if (source === 'default') return t('as the server is configured');
  return source === 'fixed'
    ? t('${usd}', { usd })
    : t('CoinGecko’s price of {coingeckoId}', { coingeckoId });
}

function mergeSection(
  site: Site,
  stored: Section,
  sent: Section,
  startedFrom?: Record<string, unknown>,
): Section {
  if ('source' in stored && 'source' in sent)
    return mergeEdit(stored, sent, startedFrom, {
      together: [{ fields: ['source', 'usd', 'coingeckoId'], say: sourceInWords }],
    });
  if ('brand' in stored && 'brand' in sent) {
    const brand = stored.brand
      ? t('a look whose accent is {color}', { color: stored.brand.dark.accent })
      : t('the standard look');
    return mergeEdit(stored, sent, startedFrom, { words: { brand } });
  }
  if ('header' in stored && 'header' in sent) {
    const header = wordLinks(site, stored.header).map(({ title }) => title);
    const footer = stored.footer.map(
      ({ title, heading }) => title || (heading && headingNames()[heading]),
    );
    const words = { header: list(header), footer: list(footer) };
    return mergeEdit(stored, sent, startedFrom, { words });
  }
  return mergeEdit(stored, sent, startedFrom);
}

export interface LiveSettings {
  current(): Settings;
  /** Null goes back to what the environment says. What others have changed since `startedFrom` is kept. */
  save<S extends keyof Settings>(
    section: S,
    value: Settings[S] | null,
    startedFrom?: Record<string, unknown>,
  ): Promise<void>;
}

/** Lays the saved settings over the environment's, now and whenever any process changes them. */
export async function openSettings(
  { db, events, fanout, log }: Platform,
  site: Site,
  prices: AdjustablePrices,
): Promise<LiveSettings> {
  const defaults = settingsOf(site);
  let current = defaults;

  const reload = oneAtATime(async () => {
    const next: Settings = { ...defaults, ...(await savedSettings(db)) };
    // Saved minimums may lack a field.
    next.minimums = { ...defaults.minimums, ...next.minimums };
    if (JSON.stringify(next) === JSON.stringify(current)) return;
    current = next;
    applyTo(site, next);
    prices.chooseTokenSource(next.price);
    // Only now, or a page drawn in between would be cached with the old settings.
    await db.transaction((tx) => events.emit(tx, 'publicContentChanged', undefined));
  });
  const follow = (): void =>
    void reload().catch((err: unknown) => log.warn({ err }, 'The settings could not be read'));
  fanout.subscribe('settingsChanged', follow, follow);
  await reload();

  return {
    current: () => current,
    async save(section, sent, startedFrom) {
      await db.transaction(async (tx) => {
        await takeTurns(tx, `settings ${section}`);
        const itsRow = eq(siteSettings.section, section);
        const [row] = await tx.select().from(siteSettings).where(itsRow);
        const value =
          sent &&
          mergeSection(
            site,
            (row?.value as Section | undefined) ?? defaults[section],
            sent,
            startedFrom,
          );
        if (value === null) await tx.delete(siteSettings).where(itsRow);
        else
          await tx
            .insert(siteSettings)
            .values({ section, value })
            .onConflictDoUpdate({ target: siteSettings.section, set: { value } });
        await fanout.publish(tx, 'settingsChanged', null);
      });
      await reload();
    },
  };
}
