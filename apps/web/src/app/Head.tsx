import type { PageCard } from '@houselights/features/sharing';
import type { ReactNode } from 'react';

/** JSON that cannot end the script element that holds it. */
export const scriptSafeJson = (value: unknown): string =>
  JSON.stringify(value).replaceAll('<', '\\u003c');

/** What search engines and share cards read. Only the server renders it. */
export function Head({ card }: { card: PageCard }): ReactNode {
  if (!card.indexed) {
    return (
      <>
        <title>{card.documentTitle}</title>
        <meta name="robots" content="noindex" />
      </>
    );
  }
  return (
    <>
      <title>{card.documentTitle}</title>
      <meta name="description" content={card.description} />
      <link rel="canonical" href={card.url} />
      {card.alternates?.map(({ language, url }) => (
        <link key={language} rel="alternate" hrefLang={language} href={url} />
      ))}
      {card.oEmbedUrl && (
        <link
          rel="alternate"
          type="application/json+oembed"
          href={card.oEmbedUrl}
          title={card.title}
        />
      )}
      <meta property="og:site_name" content={card.siteName} />
      <meta property="og:type" content={card.type} />
      <meta property="og:title" content={card.title} />
      <meta property="og:description" content={card.description} />
      <meta property="og:url" content={card.url} />
      <meta property="og:image" content={card.imageUrl} />
      <meta name="twitter:card" content="summary_large_image" />
      <script
        type="application/ld+json"
        dangerouslySetInnerHTML={{ __html: scriptSafeJson(card.structuredData) }}
      />
    </>
  );
}
