import type { Site } from '@houselights/contracts/site';

type Settings = NonNullable<Site['facebook']>;

export interface FacebookGrant {
  accessToken?: string;
  userID?: string;
}

export interface FacebookSdk {
  /** Loads the SDK ahead of the click: a browser blocks a window that opens long after one. */
  prepare?(settings: Settings): void;
  /** Opens Facebook's dialog. Null if it is cancelled; rejects if the SDK will not load. */
  logIn(settings: Settings): Promise<FacebookGrant | null>;
}

declare module '../../runtime/store/services' {
  interface Services {
    facebook?: FacebookSdk;
  }
}

interface Global {
  init(options: { appId: string; version: string }): void;
  login(
    done: (response?: { authResponse?: FacebookGrant | null }) => void,
    options: { scope: string },
  ): void;
}

/** The script that is fetched is only a loader: `fbAsyncInit` is called when the SDK itself is there. */
function load({ appId, version, sdkUrl }: Settings): Promise<Global> {
  return new Promise((resolve, reject) => {
    const fbAsyncInit = (): void => {
      const { FB } = window as unknown as { FB: Global };
      FB.init({ appId, version });
      resolve(FB);
    };
    Object.assign(window, { fbAsyncInit });
    document.head.append(
      Object.assign(document.createElement('script'), { src: sdkUrl, onerror: reject }),
    );
  });
}

/** Nothing is fetched from Facebook until a page shows its button. */
export function createFacebookSdk(): FacebookSdk {
  let sdk: Global | undefined;
  let loading: Promise<Global> | undefined;
  async function ready(settings: Settings): Promise<Global> {
    try {
      return (sdk = await (loading ??= load(settings)));
    } catch (error) {
      loading = undefined;
      throw error;
    }
  }
  return {
    // A failure is told when the button is pressed, which tries again.
    prepare: (settings) => void ready(settings).catch(() => undefined),
    async logIn(settings) {
      const loaded = sdk ?? (await ready(settings));
      return new Promise((resolve) => {
        loaded.login((response) => resolve(response ? (response.authResponse ?? null) : {}), {
          scope: 'email',
        });
      });
    },
  };
}
