/** Whether the viewer has asked their browser to save data. Nothing is then fetched before it is asked for. */
export const savesData = (): boolean =>
  (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
