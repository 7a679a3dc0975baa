export { DownloadScreen as default } from '@houselights/ui/browse';
