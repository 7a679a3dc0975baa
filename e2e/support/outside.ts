import { expect, type BrowserContext } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { StripeStandIn } from '../../apps/server/src/testing/stripeStandIn';

/** Somebody's own website. Its host is not the site's `localhost`, so a frame in it gets no cookies. */
export async function startWebsite() {
  const pages = new Map<string, string>();
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.end(`<!doctype html><title>Our band</title>${pages.get(url) ?? ''}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    /** Gives the new page's address. */
    publish(html: string) {
      const path = `/${pages.size}`;
      pages.set(path, html);
      return origin + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Stands in for Stripe's card page. Its one button pays, sends the webhook, and leads back. */
export async function serveCardPage(context: BrowserContext, stripe: StripeStandIn, site: string) {
  await context.route('https://cards.example.test/*', async (route) => {
    const show = (body: string) => route.fulfill({ contentType: 'text/html', body });
    if (route.request().method() === 'GET')
      return show('<form method="post"><button>Pay at Stripe</button></form>');
    const { session } = stripe.complete(route.request().url());
    const { body: data, headers } = stripe.signed('checkout.session.completed', session);
    await expect(
      await context.request.post(`${site}/api/stripe/webhook`, { data, headers }),
    ).toBeOK();
    const back = (session.asked as Record<string, string>).success_url;
    return show(`<script>location.replace(${JSON.stringify(back)})</script>`);
  });
}
