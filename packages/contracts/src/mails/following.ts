import { t } from '../i18n';
import { newsDetail, newsHeadline, type NewsValues } from '../notifications';
import type { Letter } from './layout';
import { startInWords, type Start } from './start';

/** `start` is given for a show that is still to come. */
export const starNews = ({
  path,
  start,
  ...news
}: NewsValues & { path: string; start?: Start }): Letter => ({
  subject: t('{label}: {value}', { label: newsHeadline(news), value: newsDetail(news) }),
  paragraphs: [],
  ...(start && { facts: [[t('Start', { context: 'when a show begins' }), startInWords(start)]] }),
  action: { label: news.kind === 'published' ? t('Have a look') : t('See the show'), path },
  footnote: t('You get this because you follow {star}. Choose what you hear of under My Account.', {
    star: news.star,
  }),
});
