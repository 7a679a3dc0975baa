import type { CaptionTrack } from '@houselights/contracts/media';
import { useEffect } from 'react';

/** Holds a language, or nothing for "off". */
export const CAPTIONS_KEY = 'houselights.captionLanguage';

function readChoice(): string | null {
  try {
    return localStorage.getItem(CAPTIONS_KEY);
  } catch {
    return null;
  }
}

function keepChoice(language: string): void {
  try {
    localStorage.setItem(CAPTIONS_KEY, language);
  } catch {
    // Where storage is blocked, the choice lasts as long as the player.
  }
}

const subtitlesOf = (video: HTMLVideoElement): TextTrack[] =>
  [...video.textTracks].filter(({ kind }) => kind === 'subtitles');

/** Empty while captions are off. */
export const shownLanguage = (video: HTMLVideoElement): string =>
  subtitlesOf(video).find(({ mode }) => mode === 'showing')?.language ?? '';

export function showCaptions(video: HTMLVideoElement, language: string): void {
  for (const track of subtitlesOf(video))
    track.mode = track.language === language ? 'showing' : 'disabled';
}

/** Starts with the captions last chosen on this device, and keeps a new choice, whichever control made it. */
export function useCaptionChoice(video: HTMLVideoElement | null, captions: CaptionTrack[]): void {
  const languages = captions.map(({ language }) => language).join();
  useEffect(() => {
    if (!video || !languages) return;
    const chosen = readChoice();
    if (chosen !== null) showCaptions(video, chosen);
    let shown = shownLanguage(video);
    // A video that lacks the chosen language shows none, which is not a new choice.
    const keep = (): void => {
      if (shownLanguage(video) !== shown) keepChoice((shown = shownLanguage(video)));
    };
    video.textTracks.addEventListener('change', keep);
    return () => video.textTracks.removeEventListener('change', keep);
  }, [video, languages]);
}
