export { decodePicture, MAX_IMAGE_BYTES } from './decode';
export { imagesModule } from './routes';
export { createImages, type Images } from './service';
export { toImage, type StoredImage } from './StoredImage';
