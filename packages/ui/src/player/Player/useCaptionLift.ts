import { useEffect } from 'react';

const isFirefox = (): boolean => globalThis.CSS?.supports('selector(::-moz-range-thumb)');

/** Keeps captions above the controls in Firefox, where no style reaches their box as Skin's does elsewhere. */
export function useCaptionLift(video: HTMLVideoElement | null): void {
  useEffect(() => {
    if (!video?.parentElement || !isFirefox()) return;
    const moved = new WeakSet<VTTCue>();
    const place = (): void => {
      const liftPx = parseFloat(getComputedStyle(video).getPropertyValue('--hl-caption-lift'));
      const position: Partial<VTTCue> =
        liftPx < video.clientHeight
          ? { snapToLines: false, lineAlign: 'end', line: 100 * (1 - liftPx / video.clientHeight) }
          : { snapToLines: true, lineAlign: 'start', line: 'auto' };
      for (const { mode, activeCues } of video.textTracks) {
        if (mode !== 'showing') continue;
        // A cue that its author has placed stays there.
        for (const cue of [...(activeCues ?? [])] as VTTCue[])
          if (cue.line === 'auto' || moved.has(cue)) moved.add(Object.assign(cue, position));
      }
    };
    const controls = new MutationObserver(place);
    controls.observe(video.parentElement, { attributeFilter: ['userinactive', 'mediapaused'] });
    const size = new ResizeObserver(place);
    size.observe(video);
    // It is fired at the <track>, and does not bubble.
    video.addEventListener('cuechange', place, true);
    return () => {
      controls.disconnect();
      size.disconnect();
      video.removeEventListener('cuechange', place, true);
    };
  }, [video]);
}
