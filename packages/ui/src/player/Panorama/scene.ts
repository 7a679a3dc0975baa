import {
  Euler,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Quaternion,
  Scene,
  SphereGeometry,
  SRGBColorSpace,
  TextureLoader,
  Vector3,
  VideoTexture,
  WebGLRenderer,
} from 'three';

const FIELD_OF_VIEW_DEG = 70;
const STEEPEST_DEG = 85;
const { degToRad, clamp } = MathUtils;
const [X, Y, Z] = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

export interface View {
  /** Turns the gaze left and up by these many degrees. */
  turn: (leftDeg: number, upDeg: number) => void;
  /** The degrees that one pixel of dragging covers. */
  degreesPerPx: () => number;
  /** Follows the device's attitude, or stops following it. */
  hold: (attitude: DeviceOrientationEvent | null) => void;
  enterVr: () => Promise<void>;
  close: () => void;
}

/** Draws an equirectangular picture or video from inside a sphere. Null where there is no WebGL. */
export function openView(
  canvas: HTMLCanvasElement,
  source: string | HTMLVideoElement,
  onDrawn: () => void,
): View | null {
  const context = canvas.getContext('webgl2', { alpha: true, antialias: false });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.xr.enabled = true;
  renderer.xr.setReferenceSpaceType('local');

  let stale = true;
  const moving = typeof source !== 'string';
  const texture = moving
    ? new VideoTexture(source)
    : new TextureLoader().load(source, () => (stale = true));
  texture.colorSpace = SRGBColorSpace;
  // Mirrored to be seen from within, and turned so that the picture's middle is straight ahead.
  const geometry = new SphereGeometry(50, 64, 32).scale(-1, 1, 1).rotateY(-Math.PI / 2);
  const material = new MeshBasicMaterial({ map: texture });
  const scene = new Scene().add(new Mesh(geometry, material));
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG);

  let yawDeg = 0;
  let pitchDeg = 0;
  let held: Quaternion | null = null;

  const observer = new ResizeObserver(() => {
    if (renderer.xr.isPresenting || canvas.clientHeight === 0) return;
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    camera.aspect = canvas.clientWidth / canvas.clientHeight;
    camera.updateProjectionMatrix();
    stale = true;
  });
  observer.observe(canvas);

  let drawnVersion = 0;
  renderer.setAnimationLoop(() => {
    // A video that was paused before the texture existed announces no frame.
    if (moving && texture.version === 0 && source.readyState >= source.HAVE_CURRENT_DATA)
      texture.needsUpdate = true;
    if (texture.version === 0) return;
    if (!stale && texture.version === drawnVersion && !renderer.xr.isPresenting) return;
    camera.quaternion.setFromAxisAngle(Y, degToRad(yawDeg));
    camera.quaternion.multiply(held ?? new Quaternion().setFromAxisAngle(X, degToRad(pitchDeg)));
    renderer.render(scene, camera);
    if (drawnVersion === 0) onDrawn();
    drawnVersion = texture.version;
    stale = false;
  });

  return {
    turn(leftDeg, upDeg) {
      yawDeg += leftDeg;
      pitchDeg = clamp(pitchDeg + upDeg, -STEEPEST_DEG, STEEPEST_DEG);
      stale = true;
    },
    degreesPerPx: () => FIELD_OF_VIEW_DEG / canvas.clientHeight,
    hold(attitude) {
      stale = true;
      if (attitude?.beta == null) return void (held = null);
      const angles = new Euler(
        degToRad(attitude.beta),
        degToRad(attitude.alpha ?? 0),
        -degToRad(attitude.gamma ?? 0),
        'YXZ',
      );
      // The gaze leaves through the back of the device, whichever way up its screen is.
      held = new Quaternion()
        .setFromEuler(angles)
        .multiply(new Quaternion().setFromAxisAngle(X, -Math.PI / 2))
        .multiply(new Quaternion().setFromAxisAngle(Z, -degToRad(screen.orientation?.angle ?? 0)));
    },
    async enterVr() {
      // eslint-disable-next-line no-restricted-properties -- Without it, VR is not offered.
      const session = await navigator.xr?.requestSession('immersive-vr');
      if (session) await renderer.xr.setSession(session);
    },
    close() {
      observer.disconnect();
      void renderer.xr.getSession()?.end();
      renderer.setAnimationLoop(null);
      for (const part of [texture, geometry, material, renderer]) part.dispose();
    },
  };
}
