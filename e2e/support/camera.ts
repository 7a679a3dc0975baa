/** Runs in the host's page. A small picture costs little to encode, to watch, and to make a replay of. */
export function shrinkCamera() {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = (wanted) =>
    open({ ...wanted, video: { width: 320, height: 180, frameRate: 15 } });
}
