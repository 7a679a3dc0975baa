// A show that carries its own clock. The functions here run in pages, so they take all they need as arguments.

/**
 * The top strip spells each frame's time within the loop in bars, after a white and a black one.
 * Every `beatMs`, half way through, the picture flashes and the sound beeps.
 */
export const CLOCK = {
  width: 1280,
  height: 720,
  frameRate: 30,
  bars: 16,
  stripHeight: 48,
  loopMs: 16_000,
  beatMs: 2000,
  beepMs: 100,
};

/** Makes the page's camera and microphone give that show, by the wall clock. */
export function installCamera(clock) {
  const { width, height, frameRate, bars, stripHeight, loopMs, beatMs, beepMs } = clock;
  navigator.mediaDevices.getUserMedia = async () => {
    const mixer = new AudioContext({ sampleRate: 48_000 });
    const microphone = mixer.createMediaStreamDestination();
    const tone = (frequency, gain) => {
      const oscillator = new OscillatorNode(mixer, { frequency });
      oscillator.connect(new GainNode(mixer, { gain })).connect(microphone);
      return oscillator;
    };
    tone(220, 0.02).start();

    const camera = new MediaStreamTrackGenerator('video');
    const writer = camera.writable.getWriter();
    const scenery = new Uint8Array(width * height * 2).map((_, index) => {
      const [x, y] = [index % width, Math.floor(index / width) % height];
      return 120 + 40 * Math.sin(x / 23 + Math.sin((y * Math.PI) / 40)) + ((x ^ y) & 32);
    });
    const pixels = new Uint8Array(width * height * 1.5).fill(128);
    const format = { format: 'I420', codedWidth: width, codedHeight: height };
    let beepedMs = 0;
    function draw() {
      const nowMs = Date.now();
      const sinceBeatMs = (nowMs + beatMs / 2) % beatMs;
      const nextBeatMs = nowMs - sinceBeatMs + beatMs;
      if (nextBeatMs - nowMs < 300 && beepedMs < nextBeatMs) {
        const [beep, atS] = [tone(1000, 0.5), mixer.currentTime + (nextBeatMs - nowMs) / 1000];
        beep.start(atS);
        beep.stop(atS + beepMs / 1000);
        beepedMs = nextBeatMs;
      }
      const top = (Math.floor(nowMs / 16) % height) * width;
      pixels.set(scenery.subarray(top, top + width * height));
      const code = (nowMs % loopMs) * 4 + 1;
      const paint = (y, from, to, lit) =>
        pixels.fill(lit ? 235 : 16, y * width + from, y * width + to);
      for (let y = 0; y < stripHeight; y++) {
        for (let bar = 0; bar < bars; bar++)
          paint(y, (bar * width) / bars, ((bar + 1) * width) / bars, (code >> bar) & 1);
        paint(y + stripHeight, 0, width, sinceBeatMs < beepMs);
      }
      const timestamp = Math.round(performance.now() * 1000);
      writer.write(new VideoFrame(pixels, { ...format, timestamp })).catch(() => undefined);
      const frameMs = 1000 / frameRate;
      const dueMs = (Math.floor((nowMs + 2) / frameMs) + 1) * frameMs;
      if (camera.readyState === 'live') setTimeout(draw, dueMs - Date.now());
    }
    draw();
    return new MediaStream([camera, ...microphone.stream.getTracks()]);
  };
}

/** Notes in `window.seen` what the page's video shows and plays, and when. */
export function installWatcher({ frameRate, bars, stripHeight, height, beatMs }) {
  const seen = (window.seen = {
    frames: [],
    gaps: [],
    waits: [],
    beeps: [],
    rates: [],
    slow: [],
    lastFrameMs: 0,
  });
  const wall = (pageMs) => pageMs + Date.now() - performance.now();
  const sourceOf = (video) => video.closest('[data-source]')?.dataset.source;

  /** Copies two rows of the frame, which costs far less than drawing it. */
  async function readClock(video, atMs) {
    const frame = new VideoFrame(video);
    const { x, y, width, height: rows } = frame.visibleRect;
    const rect = { x, y: y + 2 * Math.round((rows * stripHeight) / height / 4), width, height: 2 };
    const light = new Uint8Array(frame.allocationSize({ rect }));
    const source = sourceOf(video);
    await frame.copyTo(light, { rect }).finally(() => frame.close());
    let code = 0;
    for (let bar = 0; bar < bars; bar++)
      if (light[Math.floor(((bar + 0.5) * width) / bars)] > 127) code += 2 ** bar;
    if (code % 4 === 1) seen.frames.push({ atMs, clockMs: code >> 2, rows, source });
  }

  function watch(video) {
    let [readMs, count] = [0, 0];
    video.addEventListener('waiting', () => seen.waits.push(Date.now()));
    video.addEventListener('ratechange', () => {
      const { playbackRate: rate, buffered, currentTime } = video;
      const loadedS = buffered.length && buffered.end(buffered.length - 1) - currentTime;
      seen.rates.push({ atMs: Date.now(), rate, loadedS });
    });
    video.requestVideoFrameCallback(function shown(_, { expectedDisplayTime, presentedFrames }) {
      video.requestVideoFrameCallback(shown);
      const atMs = wall(expectedDisplayTime);
      // Frames that were shown while the page's script was busy are no gap.
      const unseenMs = (Math.max(0, presentedFrames - count - 1) * 1000) / frameRate;
      const lengthMs = atMs - seen.lastFrameMs - unseenMs;
      if (seen.lastFrameMs && lengthMs > 100) seen.gaps.push({ atMs, lengthMs });
      [seen.lastFrameMs, count] = [atMs, presentedFrames];
      if (atMs - readMs < 180) return;
      readMs = atMs;
      readClock(video, atMs).catch(() => undefined);
    });
  }

  /** Each piece of sound arrives here as it is handed to the speakers. */
  async function listen(track) {
    const reader = new MediaStreamTrackProcessor({ track, maxBufferSize: 50 }).readable.getReader();
    let loudMs = 0;
    for (let piece; (piece = (await reader.read()).value); piece.close()) {
      const nowMs = Date.now();
      const samples = new Float32Array(piece.numberOfFrames);
      piece.copyTo(samples, { planeIndex: 0, format: 'f32-planar' });
      const first = samples.findIndex((sample) => sample > 0.15);
      if (first < 0) continue;
      if (nowMs - loudMs > beatMs / 4) seen.beeps.push(nowMs + (first * 1000) / piece.sampleRate);
      loudMs = nowMs;
    }
  }

  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries())
      if (duration > 400) seen.slow.push({ atMs: wall(startTime), duration, name });
  }).observe({ type: 'resource' });

  const watched = new WeakSet();
  let [heard, tap] = [];
  setInterval(() => {
    for (const video of document.querySelectorAll('video')) {
      if (!watched.has(video)) watch(video);
      watched.add(video);
      const playing = video.srcObject ?? video.currentSrc;
      if (video.paused || video.readyState < video.HAVE_FUTURE_DATA || playing === heard) continue;
      tap?.stop();
      tap =
        video.srcObject?.getAudioTracks()[0]?.clone() ?? video.captureStream().getAudioTracks()[0];
      if (!tap) continue;
      heard = playing;
      void listen(tap);
    }
  }, 50);
}
