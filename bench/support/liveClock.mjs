/** A picture whose top strip spells the time at which it was made, in black and white bars. */
export const PICTURE = { width: 640, height: 360, frameRate: 30, bits: 32, stripHeight: 40 };

/** One grey frame: the clock, above stripes that move. */
export function drawFrame() {
  const { width, height, bits, stripHeight } = PICTURE;
  const nowMs = Date.now() >>> 0;
  const frame = Buffer.alloc(width * height);
  const strip = Buffer.alloc(width).map(
    (_, x) => ((nowMs >>> Math.floor((x * bits) / width)) & 1) * 255,
  );
  const stripes = Buffer.alloc(width + height).map((_, x) => (x + nowMs / 10) % 256);
  for (let y = 0; y < height; y++)
    frame.set(y < stripHeight ? strip : stripes.subarray(y, y + width), y * width);
  return frame;
}

/** Runs in the host's page: its camera shows the same picture, and its recorder takes this keyframe interval. */
export function installCamera({ width, height, frameRate, bits, stripHeight, keyframeS }) {
  const Recorder = MediaRecorder;
  window.MediaRecorder = class extends Recorder {
    constructor(stream, options) {
      super(stream, { ...options, videoKeyFrameIntervalDuration: keyframeS * 1000 });
    }
  };
  const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const pen = canvas.getContext('2d');
    setInterval(() => {
      const nowMs = Date.now() >>> 0;
      pen.fillStyle = 'black';
      pen.fillRect(0, 0, width, height);
      pen.fillStyle = 'white';
      for (let bit = 0; bit < bits; bit++)
        if ((nowMs >>> bit) & 1) pen.fillRect((bit * width) / bits, 0, width / bits, stripHeight);
      pen.fillRect((nowMs / 10) % width, height / 2, 80, 80);
    }, 1000 / frameRate);
    const sound = await getUserMedia({ audio: true });
    return new MediaStream([...canvas.captureStream().getTracks(), ...sound.getTracks()]);
  };
}

/** Runs in the viewer's page: reads the clock off the frames as they are shown, four times a second. */
export function watchClock(video, { width, bits, stripHeight, lengthMs }) {
  const pen = new OffscreenCanvas(bits, 1).getContext('2d', { willReadFrequently: true });
  pen.imageSmoothingEnabled = false;
  const seen = { delaysMs: [], stalls: 0 };
  video.addEventListener('waiting', () => seen.stalls++);
  const timer = setInterval(() => {
    pen.drawImage(video, 0, stripHeight / 2, width, 1, 0, 0, bits, 1);
    const { data } = pen.getImageData(0, 0, bits, 1);
    let madeMs = 0;
    for (let bit = 0; bit < bits; bit++) if (data[bit * 4] > 127) madeMs += 2 ** bit;
    seen.delaysMs.push((Date.now() - madeMs) >>> 0);
  }, 250);
  return new Promise((done) => setTimeout(() => (clearInterval(timer), done(seen)), lengthMs));
}
