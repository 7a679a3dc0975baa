import type { Projection } from '@houselights/contracts/media';
import type { Upload } from '@houselights/contracts/studio';
import { useFeature } from '../../runtime/store';
import { uploadsFeature } from './sagas';
import { filesChosen, uploadCancelled, uploadPaused, uploadResumed } from './slice';

interface Uploads {
  uploads: Upload[];
  onChoose(files: File[], projection: Projection): void;
  onPause(id: string): void;
  onResume(id: string): void;
  onCancel(id: string): void;
}

/** Uploads go on while the user moves about the site. */
export function useUploads(): Uploads {
  const [uploads, send] = useFeature(uploadsFeature);
  return {
    uploads,
    onChoose: (files, projection) => send(filesChosen({ files, projection })),
    onPause: (id) => send(uploadPaused(id)),
    onResume: (id) => send(uploadResumed(id)),
    onCancel: (id) => send(uploadCancelled(id)),
  };
}
