import type { SelectOption } from './Select';

/** Every time zone, and `own` even if this browser has another name for it. */
export function zoneOptions(own: string): SelectOption[] {
  const zones = new Set([own, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return [...zones].sort().map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
}
