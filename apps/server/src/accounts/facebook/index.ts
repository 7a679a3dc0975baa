import { ErrorCode } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { authorizationFailedMessage } from '@houselights/contracts/signIn';
import type { Site } from '@houselights/contracts/site';
import { createHmac } from 'node:crypto';
import { refuse, Refused } from '../../platform/http';
import { fetchJson, OutsideRefusal } from '../../platform/outside';
import { readSettings, setting, StartupError, type Platform } from '../../platform/platform';

export interface FacebookProfile {
  facebookId: string;
  /** Missing when the person has none, or withholds it. */
  email: string | null;
  firstName: string;
  lastName: string;
}

export interface Facebook {
  /** What the browser needs to load the SDK. Null with no app configured. */
  settings: Site['facebook'];
  /** Refuses a token that is not valid, not for our app, or not this person's. */
  identify(accessToken: string, facebookId: string): Promise<FacebookProfile>;
}

export function authorizationFailed(status = 401): Refused {
  const errorCode = status === 401 ? ErrorCode.credentialsNeeded : ErrorCode.unavailable;
  const errorMessage = authorizationFailedMessage();
  return new Refused(status, errorCode, errorMessage, { body: { errorMessage } });
}

export function createFacebook({ config, log }: Pick<Platform, 'config' | 'log'>): Facebook {
  const given = readSettings(config.env, {
    FACEBOOK_APP_ID: setting.text(),
    FACEBOOK_APP_SECRET: setting.text(),
    FACEBOOK_VERSION: setting
      .text()
      .matches(/^v\d+\.\d+$/, '${path} must look like v25.0')
      .default('v25.0'),
    FACEBOOK_GRAPH_URL: setting.address('https', 'http').default('https://graph.facebook.com'),
    FACEBOOK_SDK_URL: setting
      .address('https', 'http')
      .default('https://connect.facebook.net/en_US/sdk.js'),
  });
  const { FACEBOOK_APP_ID: appId, FACEBOOK_APP_SECRET: secret, FACEBOOK_VERSION: version } = given;
  if (!appId !== !secret) {
    throw new StartupError('Set both FACEBOOK_APP_ID and FACEBOOK_APP_SECRET, or neither.');
  }

  async function graph<T>(path: string, query: Record<string, string>): Promise<T> {
    try {
      const url = `${given.FACEBOOK_GRAPH_URL}/${version}/${path}?${new URLSearchParams(query)}`;
      return (await fetchJson(url)) as T;
    } catch (err) {
      log.warn({ err }, 'The Facebook Graph API refused or failed');
      throw authorizationFailed(err instanceof OutsideRefusal && err.status < 500 ? 401 : 503);
    }
  }

  return {
    settings: appId ? { appId, version, sdkUrl: given.FACEBOOK_SDK_URL } : null,
    async identify(accessToken, facebookId) {
      if (!secret) throw refuse.conflict(t('Facebook login is not set up on this site.'));
      const { data } = await graph<{ data?: Record<string, unknown> }>('debug_token', {
        input_token: accessToken,
        access_token: `${appId}|${secret}`,
      });
      if (data?.is_valid !== true || data.app_id !== appId || data.user_id !== facebookId) {
        throw authorizationFailed();
      }
      const me = await graph<Record<string, string | undefined>>('me', {
        fields: 'email,first_name,last_name',
        access_token: accessToken,
        appsecret_proof: createHmac('sha256', secret).update(accessToken).digest('hex'),
      });
      const { email = null, first_name: firstName = '', last_name: lastName = '' } = me;
      return { facebookId, email, firstName, lastName };
    },
  };
}
