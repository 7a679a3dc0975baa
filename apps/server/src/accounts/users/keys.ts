/** The forms in which addresses and names are compared. What was typed is stored beside them. */
import { domainToASCII } from 'node:url';
import unhomoglyph from 'unhomoglyph';

export function emailKey(email: string): string {
  const address = email.trim().normalize('NFC').toLowerCase();
  const at = address.lastIndexOf('@') + 1;
  return address.slice(0, at) + (domainToASCII(address.slice(at)) || address.slice(at));
}

/** The braille blank is drawn as nothing, though Unicode does not call it ignorable. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

function visible(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
}

/** What a login matches: the name without regard to case, width or invisible characters. */
export function userNameKey(name: string): string {
  return visible(name).toLowerCase();
}

const skeleton = (text: string): string => unhomoglyph(text.normalize('NFD')).normalize('NFD');

/** The same for names that a reader would mistake for each other (Unicode's confusables). */
export function userNameShape(name: string): string {
  // A capital I looks like an l and is the same letter as an i, so all three must meet.
  return skeleton(skeleton(visible(name)).toLowerCase()).replaceAll('i', 'l');
}
