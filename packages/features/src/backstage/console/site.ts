import type { AnswerData } from '@houselights/contracts/answers';
import type { HomeShelf, PageValues, Settings, ShelfValues } from '@houselights/contracts/console';
import { useDraft } from '../../accounts/drafts';
import {
  fileCall,
  useActForm,
  useActs,
  useData,
  useEditForm,
  useKeptEditForm,
  type Data,
} from '../backstage';
import type { FormBinding } from '../../runtime/forms';

interface Shelves extends Data<HomeShelf[]> {
  working: string[];
  save: FormBinding<ShelfValues & { id: string | null }>;
  onShift(id: string, by: -1 | 1): void;
  onDelete(id: string): void;
}

export function useShelves(): Shelves {
  const url = '/api/admin/shelves';
  const { working, run } = useActs();
  return {
    ...useData<AnswerData<'homeShelves'>>(url),
    working,
    save: useEditForm('shelf', ({ id, ...data }) => ({
      call: id ? { method: 'PUT', url: `${url}/${id}`, data } : { method: 'POST', url, data },
      done: 'Saved.',
    })),
    onShift: (id, by) =>
      run(`move ${id}`, { call: { method: 'POST', url: `${url}/${id}/move`, data: { by } } }),
    onDelete: (id) =>
      run(id, { call: { method: 'DELETE', url: `${url}/${id}` }, done: 'Deleted.' }),
  };
}

export function usePages(): Data<PageValues[]> & {
  working: string[];
  save: FormBinding<PageValues>;
  onDelete(slug: string): void;
} {
  const { working, run } = useActs();
  return {
    ...useData<AnswerData<'editablePages'>>('/api/admin/pages'),
    working,
    save: {
      ...useEditForm('page', ({ slug, ...data }: PageValues) => ({
        call: { method: 'PUT', url: `/api/pages/${slug}`, data },
        done: 'Saved.',
      })),
      draft: useDraft('pages'),
    },
    onDelete: (slug) =>
      run(slug, {
        call: { method: 'DELETE', url: `/api/pages/${slug}` },
        done: 'Your text is deleted.',
      }),
  };
}

const SETTINGS = '/api/admin/settings';
type Section = Exclude<keyof Settings, 'logo'>;

/**
 * The app was started with all but the price, so it starts again to show what was saved.
 * What was typed in the other sections comes back from their drafts.
 */
function useSection<S extends Section>(section: S): FormBinding<Settings[S]> {
  return useKeptEditForm(section, 'settings', (data: Settings[S]) => ({
    call: { method: 'PUT', url: `${SETTINGS}/${section}`, data },
    done: 'Saved.',
    reloads: section !== 'price',
  }));
}

export function useSettings(): Data<Settings> & { [S in Section]: FormBinding<Settings[S]> } & {
  logo: FormBinding<File | null>;
} {
  const url = `${SETTINGS}/logo`;
  return {
    ...useData<AnswerData<'settings'>>(SETTINGS),
    branding: useSection('branding'),
    links: useSection('links'),
    plans: useSection('plans'),
    minimums: useSection('minimums'),
    price: useSection('price'),
    logo: useActForm('logo', (file) => ({
      call: file ? fileCall('PUT', url, file) : { method: 'DELETE', url },
      reloads: true,
    })),
  };
}
