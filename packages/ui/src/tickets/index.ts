export { AccessNote, type AccessNoteProps } from './AccessNote/AccessNote';
export { ClaimScreen, type ClaimScreenProps } from './ClaimScreen/ClaimScreen';
export { GiftsScreen, type GiftsScreenProps } from './GiftsScreen/GiftsScreen';
export { GuestListScreen, type GuestListScreenProps } from './GuestListScreen/GuestListScreen';
export { PlanGiftScreen, type PlanGiftScreenProps } from './PlanGiftScreen/PlanGiftScreen';
