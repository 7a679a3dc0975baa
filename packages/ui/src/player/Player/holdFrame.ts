/** Keeps the last frame on screen while the element changes its source, where the poster would flash. */
export function holdFrame(video: HTMLVideoElement): void {
  if (!video.isConnected || video.readyState < video.HAVE_CURRENT_DATA) return;
  const still = document.createElement('canvas');
  Object.assign(still, { className: 'held', width: video.videoWidth, height: video.videoHeight });
  still.toggleAttribute('noautohide');
  still.getContext('2d')?.drawImage(video, 0, 0);
  video.after(still);
  const shown = new AbortController();
  const release = (): void => {
    if (video.seeking || video.readyState < video.HAVE_CURRENT_DATA) return;
    still.remove();
    shown.abort();
  };
  // After the other listeners, one of which may seek.
  for (const name of ['canplay', 'seeked'])
    video.addEventListener(name, () => setTimeout(release), { signal: shown.signal });
}
