import type { Answer } from '@houselights/contracts/answers';
import type { Home, Item } from '@houselights/contracts/catalogue';
import { failureOf, type HttpClient } from '../../runtime/http';

export interface ShellData {
  featured: Item[];
  liveActive: boolean;
}

/** The shell can do without its data; a page that cannot says so itself. */
export async function loadShell(http: HttpClient): Promise<ShellData> {
  try {
    const [featured, live] = await Promise.all([
      http.request<Answer<'items'>>({ url: '/api/featured' }),
      http.request<Answer<'liveActive'>>({ url: '/api/live/active' }),
    ]);
    return { featured: featured.data, liveActive: live.active };
  } catch (error) {
    failureOf(error);
    return { featured: [], liveActive: false };
  }
}

export async function loadHome(http: HttpClient): Promise<{ home: Home }> {
  return { home: (await http.request<Answer<'home'>>({ url: '/api/home' })).data };
}
