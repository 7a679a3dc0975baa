/** Fails when a catalogue lacks a message of the code, keeps one that is gone, or breaks a placeholder. */
import { messageId } from '@houselights/contracts/i18n';
import { wordingFault } from '@houselights/contracts/wording';
import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';

const config = getConfig();
const [catalogue] = await getCatalogs(config);
const wanted = await catalogue.collect();
const faults = [];

for (const language of config.locales) {
  const held = await catalogue.read(language);
  const note = (what, { message, context }) =>
    faults.push(`${language}: ${what}: ${JSON.stringify(messageId(message, context))}`);
  for (const [id, entry] of Object.entries(wanted)) {
    const translation = held[id]?.translation;
    const fault = translation && wordingFault(entry.message, translation, language);
    if (!translation) note('missing', entry);
    else if (fault) note(`broken (${Object.values(fault).join(' ')})`, entry);
  }
  for (const [id, entry] of Object.entries(held)) if (!wanted[id]) note('not in the code', entry);
}

console.log(
  faults.join('\n') || `${Object.keys(wanted).length} messages in ${config.locales.join(', ')}.`,
);
if (faults.length > 0) console.log('Run `npm run messages`, then mend the files in locales/.');
process.exitCode = faults.length > 0 ? 1 : 0;
