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
      http.request<{ data: Item[] }>({ url: '/api/featured' }),
      http.request<{ active: boolean }>({ url: '/api/live/active' }),
    ]);
    return { featured: featured.data, liveActive: live.active };
  } catch (error) {
    failureOf(error);
    return { featured: [], liveActive: false };
  }
}

export async function loadHome(http: HttpClient): Promise<{ home: Home }> {
  return { home: (await http.request<{ data: Home }>({ url: '/api/home' })).data };
}
