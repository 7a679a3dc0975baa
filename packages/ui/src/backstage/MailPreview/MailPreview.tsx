import { renderMail, type Letter } from '@houselights/contracts/mails';
import type { ReactNode } from 'react';
import { useSite, vars } from '../../theme';

/**
 * The server's HTML in a shadow root, which keeps the site's styles out as a frame would. Unlike a
 * frame it is drawn at once, takes its own height, and is open to axe.
 */
export function MailPreview({ letter }: { letter: Letter }): ReactNode {
  const { html } = renderMail(useSite(), { ...letter, to: '' });
  const show = (host: HTMLElement | null): void => {
    if (!host) return;
    const { documentElement } = new DOMParser().parseFromString(html, 'text/html');
    (host.shadowRoot ?? host.attachShadow({ mode: 'open' })).replaceChildren(documentElement);
  };
  return (
    <div style={{ overflow: 'hidden', borderRadius: vars.radius.medium }}>
      <div
        ref={show}
        style={{ all: 'initial', display: 'block', overflowWrap: 'anywhere' }}
        // Its links are only for show.
        onClickCapture={(event) => event.preventDefault()}
      />
    </div>
  );
}
