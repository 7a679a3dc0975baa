// OBS as a new user has it, but for a scene and the two fields that the stage tells them to paste.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { launch } from '../production/processes.mjs';

/** Streams `clip` on a loop, stretched over the whole canvas. `home` is an empty folder. */
export function startObs(home, clip, { rtmpUrl, streamKey }) {
  const filling = { bounds_type: 1, bounds: { x: 1280, y: 720 } };
  const files = {
    'global.ini': [
      // Without this it waits in its setup wizard.
      '[General]\nFirstRun=true\nEnableAutoUpdates=false',
      '[Basic]\nProfile=Show\nProfileDir=Show\nSceneCollection=Show\nSceneCollectionFile=Show',
    ].join('\n'),
    'basic/profiles/Show/basic.ini': '[General]\nName=Show',
    'basic/profiles/Show/service.json': JSON.stringify({
      type: 'rtmp_custom',
      settings: { server: rtmpUrl, key: streamKey },
    }),
    'basic/scenes/Show.json': JSON.stringify({
      name: 'Show',
      current_scene: 'Stage',
      current_program_scene: 'Stage',
      sources: [
        {
          id: 'ffmpeg_source',
          name: 'Clip',
          mixers: 1,
          settings: { local_file: clip, looping: true },
        },
        {
          id: 'scene',
          name: 'Stage',
          settings: { items: [{ name: 'Clip', visible: true, ...filling }] },
        },
      ],
    }),
  };
  for (const [name, content] of Object.entries(files)) {
    const path = join(home, '.config/obs-studio', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  const args = [
    '-a',
    '-s',
    '-screen 0 1280x720x24',
    'obs',
    '--startstreaming',
    '--disable-updater',
  ];
  return launch('OBS', 'xvfb-run', args, {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, XDG_RUNTIME_DIR: home },
  });
}
