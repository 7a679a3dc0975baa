import { standardNavigation } from '@houselights/contracts/navigation';
import { homeShelves } from '../../../audience/browse';
import { seedSetting } from '../../../backstage/settings';
import { cycle } from '../../artwork';
import { CHANNELS } from '../content/places';
import { VIDEOS } from '../content/videos';
import { demoId, type SeedStep } from '../seed';
import type { Kit } from './kit';

const PICKS = [17, 4, 22, 9, 14, 27];

/** A shelf that was picked by hand, and a link of the operator's own in the footer. */
export function curationStep({ platform }: Kit): SeedStep {
  return {
    name: 'a picked shelf and the footer',
    prepare: () => async (tx) => {
      await tx.insert(homeShelves).values({
        id: demoId('shelf', 'picks'),
        position: 4,
        title: 'The crew’s picks',
        kind: 'video',
        sort: '',
        category: '',
        published: true,
        picked: true,
        itemIds: PICKS.map((index) => cycle(VIDEOS, index).id),
      });
      const { title } = cycle(CHANNELS, 0);
      const navigation = standardNavigation(platform.config);
      navigation.footer[0]?.links.push({ href: `/channel/${demoId('channel', title)}`, title });
      await seedSetting(tx, platform, 'navigation', navigation);
    },
  };
}
