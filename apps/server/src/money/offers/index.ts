export { chooseOffer, priceEach, requireStock, soldOut } from './choosing';
export { centsOff, codeUsedUp, discountFor } from './discounting';
export { addDiscount } from './discounts';
export { addOffer, editOffer } from './editing';
export { postageFor } from './postage';
export {
  findOffer,
  findStanding,
  titleOfOffer,
  whyUnsold,
  whyWithheld,
  type OfferRecord,
  type Standing,
} from './records';
export { offersModule } from './routes';
export {
  discounts,
  offers,
  postageRates,
  stockTaken,
  type DiscountRow,
  type Taken,
} from './tables';
export { countTaken, findHeld, heldOf, lockLimited, roomIn } from './taken';
