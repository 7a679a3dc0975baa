import { ANYONE, rows, SIGNED_IN, type AccessTable } from './rule';

export const accountsAccess: AccessTable = {
  ...rows(
    ANYONE,
    `POST /auth/sign-up  POST /api/auth/confirm  POST /api/auth/resend-confirmation
     POST /auth/log-in  POST /auth/forgot-pass  POST /auth/reset-pass
     POST /auth/sign-out  POST /api/auth/sign-out  POST /api/auth/refresh  POST /api/auth/resume  POST /tv/auth/refresh
     POST /auth/provider/facebook  POST /api/auth/social-info  POST /api/auth/guest
     POST /api/auth/mail-login  POST /api/auth/mail-login/enter
     GET /auth/2fa/check  POST /auth/2fa/candidate  PATCH /auth/2fa/candidate/{reqId}
     POST /api/auth/2fa/resend  POST /api/pairing  POST /api/pairing/claim
     GET /api/user/countries  GET /api/user/location  PUT /api/user/changeCountry
     GET /api/buytoken/price  GET /api/buytoken/bnb-price  GET /api/dev/inbox`,
  ),
  ...rows(
    SIGNED_IN,
    `GET /api/user/me  GET /api/user/account  GET /api/user/export  GET /api/user/currency
     GET /api/user/devices  POST /api/user/updateBalance  GET /api/user/checkSubs
     PUT /api/user/profile  POST /api/user/email  PUT /api/user/avatar  DELETE /api/user/avatar
     PUT /api/user/addresses  PUT /api/user/interests  PUT /api/user/language  PUT /api/user/password
     PUT /api/user/facebook  DELETE /api/user/facebook  POST /api/user/delete
     GET /api/user/remainder  GET /api/user/deletion
     PATCH /api/user/profile  DELETE /api/user/email  PUT /api/user/guest
     POST /auth/2fa/setup  POST /auth/2fa  POST /auth/2fa/request  POST /auth/2fa/disable
     POST /api/auth/2fa/backup-codes  GET /api/pairing  POST /api/pairing/approve
     DELETE /subscription/cancel`,
  ),
  ...rows(['user'], 'DELETE /api/user/devices/{id}', async ({ site, user }) => {
    const devices = await site.call('GET', '/api/user/devices', { as: user });
    return { path: { id: devices.json<{ data: [{ _id: string }] }>().data[0]._id } };
  }),
};
