import { OUTSIDE_LINKS, type OutsideLink, type Site } from '@houselights/contracts/site';
import { putPage } from '../../../catalogue/information';
import { LINK_PAGES } from '../content/writing';
import type { SeedStep } from '../seed';

const slugOf = (link: OutsideLink): string => link.replace(/[A-Z]/g, '-$&').toLowerCase();

export const DEMO_LINKS: Site['links'] = Object.fromEntries(
  OUTSIDE_LINKS.map((link) => [link, `/info/${slugOf(link)}`]),
);

export const linkPagesStep: SeedStep = {
  name: 'information pages',
  prepare: () => async (tx) => {
    for (const link of OUTSIDE_LINKS) {
      const [title, destination] = LINK_PAGES[link];
      const variable = `LINK_${slugOf(link).replaceAll('-', '_').toUpperCase()}`;
      const body = [
        `On a real site this link leads to ${destination}. The demo has none, so it leads here.`,
        'Meanwhile there are [shows coming up](/live), [venues to look around](/venues) and [videos to explore](/discover).',
        '## For the operator',
        `Set \`${variable}\` to your own address. Outside the demo, a link that is not set is hidden.`,
      ].join('\n\n');
      await putPage(tx, { slug: slugOf(link), title, body });
    }
  },
};
