import { t, voice } from '../i18n';
import type { Site } from '../site';

/** What a mail says, as plain values. Nothing in it is read as markup. */
export interface Letter {
  subject: string;
  paragraphs: string[];
  /** Label and value pairs, such as the lines of a receipt. */
  facts?: [label: string, value: string][];
  /** Shown large, to be copied. */
  code?: string;
  /** A button that opens a path on this site. */
  action?: { label: string; path: string };
  footnote?: string;
  /** For a link in the footer. The mailer sets it on mail to a list. */
  unsubscribePath?: string;
}

/** A letter on its way to someone. */
export interface Mail extends Letter {
  to: string;
  /** `awaited` by someone at their screen, as a code always is; or `bulk`, sent to a whole audience. */
  urgency?: 'awaited' | 'bulk';
  /** Text files, such as a calendar entry. The demo's inbox leaves them out. */
  attachments?: { filename: string; content: string; contentType: string }[];
}

export interface RenderedMail extends Pick<Mail, 'to' | 'subject' | 'attachments'> {
  text: string;
  html: string;
}

const STAGE = { background: '#14100d', accent: '#ffb02e' };
const PAPER = { page: '#f6f0e6', ink: '#1f1a15', quiet: '#655b50' };

const SLOT = '\uFFFC';

const escape = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function textPart(site: Site, mail: Mail): string {
  const { paragraphs, facts, code, action, footnote, unsubscribePath } = mail;
  const parts = [
    ...paragraphs,
    facts?.map(([label, value]) => t('{label}: {value}', { label, value })).join('\n'),
    code,
    action && `${t('{label}:', { label: action.label })}\n${site.url}${action.path}`,
    footnote,
    unsubscribePath &&
      `${t('{label}:', { label: t('Unsubscribe') })}\n${site.url}${unsubscribePath}`,
    `-- \n${site.name}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** Tables and inline styles, because mail programs drop nearly everything else. */
function htmlPart(site: Site, mail: Mail): string {
  const { background, accent } = site.brand?.dark ?? STAGE;
  const { paragraphs, facts, code, action, footnote, unsubscribePath } = mail;
  const { language, direction } = voice();
  // Mail programs know no logical properties, and many drop the attributes of `html` and `body`.
  const [near, far] = direction === 'rtl' ? ['right', 'left'] : ['left', 'right'];
  const spoken = `lang="${language}" dir="${direction}"`;
  const small = `margin:20px 0 0;font-size:13px;color:${PAPER.quiet}`;
  const link = action && escape(site.url + action.path);
  // Put in afterwards, since the sentence is escaped and the address needs a direction of its own.
  const orOpen = escape(t('Or open this address: {address}', { address: SLOT })).replace(
    SLOT,
    () => `<span dir="ltr">${link}</span>`,
  );
  const rows = facts?.map(
    ([label, value]) =>
      `<tr><td width="30%" style="padding:6px 0;padding-${far}:16px;color:${PAPER.quiet}">${escape(label)}</td><td align="${far}"><span dir="auto">${escape(value)}</span></td></tr>`,
  );
  const body = [
    `<h1 style="margin:0 0 16px;font-size:24px;line-height:1.25">${escape(mail.subject)}</h1>`,
    ...paragraphs.map((text) => `<p style="margin:0 0 16px">${escape(text)}</p>`),
    rows && `<table width="100%" style="margin:0 0 16px">${rows.join('')}</table>`,
    code &&
      `<p dir="ltr" style="margin:0;padding:16px;border-radius:10px;background:${PAPER.page};font:700 32px monospace;letter-spacing:6px;text-align:center">${escape(code)}</p>`,
    action &&
      `<p style="margin:24px 0 0"><a href="${link}" style="display:inline-block;padding:12px 24px;border-radius:24px;background:${accent};color:${background};font-weight:700;text-decoration:none">${escape(action.label)}</a></p>
<p style="${small};word-break:break-all">${orOpen}</p>`,
    footnote && `<p style="${small}">${escape(footnote)}</p>`,
    unsubscribePath &&
      `<p style="${small}"><a href="${escape(site.url + unsubscribePath)}" style="color:${PAPER.quiet}">${escape(t('Unsubscribe'))}</a></p>`,
  ];
  return `<!doctype html>
<html ${spoken}><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(mail.subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:${PAPER.page};color:${PAPER.ink};font:16px/1.5 Inter,Helvetica,Arial,sans-serif">
<table role="presentation" ${spoken} align="center" width="100%" cellspacing="0" style="max-width:560px;text-align:${near}">
<tr><td style="padding:20px 28px;border-radius:14px 14px 0 0;background:${background};color:${accent};font-size:22px;font-weight:800">${escape(site.name)}</td></tr>
<tr><td style="padding:28px;border-radius:0 0 14px 14px;background:#ffffff">
${body.filter(Boolean).join('\n')}
</td></tr></table></body></html>`;
}

/** In the language in use, which must be the one that the letter was worded in. */
export function renderMail(site: Site, mail: Mail): RenderedMail {
  const { to, subject, attachments } = mail;
  return { to, subject, attachments, text: textPart(site, mail), html: htmlPart(site, mail) };
}
