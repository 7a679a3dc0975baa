export { Earnings, type EarningsProps } from './Earnings/Earnings';
export { FiguresScreen, type FiguresScreenProps } from './FiguresScreen/FiguresScreen';
export { ItemEditor, type ItemEditorProps } from './ItemEditor/ItemEditor';
export { ItemList, type ItemListProps } from './ItemList/ItemList';
export { Offers, type OffersProps } from './Offers/Offers';
export { StreamHealth, type StreamHealthProps } from './StreamHealth/StreamHealth';
export { StudioScreen, type StudioScreenProps } from './StudioScreen/StudioScreen';
export { Uploader, type UploaderProps } from './Uploader/Uploader';
