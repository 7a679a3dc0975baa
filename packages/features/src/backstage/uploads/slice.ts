import type { Projection } from '@houselights/contracts/media';
import type { Upload } from '@houselights/contracts/studio';
import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

export const filesChosen = createAction<{ files: File[]; projection: Projection }>(
  'uploads/filesChosen',
);
export const uploadPaused = createAction<string>('uploads/paused');
export const uploadResumed = createAction<string>('uploads/resumed');
export const uploadCancelled = createAction<string>('uploads/cancelled');

export const uploadsSlice = createSlice({
  name: 'uploads',
  initialState: [] as Upload[],
  reducers: {
    uploadBegan(uploads, { payload }: PayloadAction<Pick<Upload, 'id' | 'name' | 'sizeBytes'>>) {
      uploads.push({ ...payload, sentBytes: 0, status: 'sending', failure: null });
    },
    uploadMoved(uploads, { payload }: PayloadAction<Partial<Upload> & { id: string }>) {
      Object.assign(uploads.find(({ id }) => id === payload.id) ?? {}, payload);
    },
    uploadEnded: (uploads, { payload }: PayloadAction<string>) =>
      uploads.filter(({ id }) => id !== payload),
  },
});
export const { uploadBegan, uploadMoved, uploadEnded } = uploadsSlice.actions;
