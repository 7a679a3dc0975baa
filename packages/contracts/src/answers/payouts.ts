import {
  CONNECT_STANDINGS,
  PAYOUT_SCHEDULES,
  TRANSFER_PROBLEMS,
  TRANSFER_STATUSES,
  type CardTransfer,
  type ConnectAccount,
  type ConnectOverview,
  type MonthlyStatement,
  type MyPayouts,
  type StatementSums,
  type TransferTerms,
} from '../payouts';
import { ASSETS } from '../wallet';
import {
  choice,
  data,
  flag,
  instant,
  list,
  model,
  nullable,
  optional,
  page,
  shape,
  text,
  whole,
} from './kit';

export const connectAccount = model<ConnectAccount>('ConnectAccount', {
  standing: choice(...CONNECT_STANDINGS),
  detailsDue: flag,
  paused: flag,
});

const terms = nullable(
  model<TransferTerms>('TransferTerms', {
    schedule: choice(...PAYOUT_SCHEDULES),
    nextAt: nullable(instant),
    minimumCents: whole,
  }),
);

export const myPayouts = data(
  model<MyPayouts>('MyPayouts', {
    terms,
    account: nullable(connectAccount),
    mayConnect: flag,
    country: text,
    owedCents: whole,
    disputedCents: whole,
    inDebt: flag,
  }),
);

export const connectLink = data(shape({ url: text }));

const transfer = model<CardTransfer>('CardTransfer', {
  _id: text,
  userName: text,
  cents: whole,
  reversedCents: whole,
  status: choice(...TRANSFER_STATUSES),
  problem: nullable(choice(...TRANSFER_PROBLEMS)),
  detail: optional(text),
  reference: nullable(text),
  createdAt: instant,
});
export const cardTransfer = data(transfer);
export const cardTransferPage = page(transfer);

export const connectOverview = data(
  model<ConnectOverview>('ConnectOverview', {
    terms,
    feeCents: nullable(whole),
    debtors: list(shape({ _id: text, userName: text, cents: whole })),
  }),
);

export const monthlyStatement = data(
  model<MonthlyStatement>('MonthlyStatement', {
    month: text,
    months: list(text),
    timeZone: text,
    sums: list(
      model<StatementSums>('StatementSums', {
        asset: choice(...ASSETS),
        opening: text,
        sales: text,
        pool: text,
        tips: text,
        refunds: text,
        payouts: text,
        other: text,
        closing: text,
      }),
    ),
  }),
);
