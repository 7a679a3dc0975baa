export { createDescribeUser, type DescribeUser, type UserFieldSource } from './describe';
export { requireNoInterest } from './ownMoney';
export { hashPassword, passwordMatches } from './passwords';
export {
  anonymiseUser,
  createUser,
  existing,
  findUser,
  findUserByFacebookId,
  findUserByLogin,
  getUser,
  isSuspended,
  holdUser,
  lockUser,
  loginKey,
  updateUser,
  userFields,
  type NewUser,
} from './service';
export { shownName } from './shownName';
export { users, type UserRow } from './tables';
export { accountFor, createGuest, isGuest, offerName, setGuestEmail } from './unnamed';
export { emailKey } from './keys';
export { personFields, storedPerson } from './person';
