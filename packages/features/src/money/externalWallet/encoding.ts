import { hexlify, Interface, toUtf8Bytes } from 'ethers';

const BEP20 = new Interface(['function balanceOf(address)', 'function transfer(address, uint256)']);

export const balanceCall = (holder: string): string =>
  BEP20.encodeFunctionData('balanceOf', [holder]);

export const transferCall = (recipient: string, units: bigint): string =>
  BEP20.encodeFunctionData('transfer', [recipient, units]);

export const messageBytes = (message: string): string => hexlify(toUtf8Bytes(message));
