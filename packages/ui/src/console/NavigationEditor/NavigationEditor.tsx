import type { PageValues } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import {
  headingNames,
  NAVIGATION_LIMITS as MOST,
  placeNames,
  standardNavigation,
  wordLinks,
} from '@houselights/contracts/navigation';
import { informationPath } from '@houselights/contracts/pages';
import { navigationSchema } from '@houselights/contracts/schemas/navigation';
import type { FooterColumn, Navigation } from '@houselights/contracts/site';
import { useFormikContext } from 'formik';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { Panel, Sections } from '../../backstage/Backstage/Backstage';
import { EditForm, type Edits } from '../../backstage/EditForm/EditForm';
import type { Fetched } from '../../backstage/Records/Records';
import { TextField } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { useFormField } from '../../forms/Form/useFormField';
import { Button, Notice, Stack } from '../../primitives';
import { useSite, vars } from '../../theme';
import { Reorder } from '../Reorder';
import { LinkList, PlainList, type Place } from './LinkList';

const BETWEEN = {
  marginTop: 24,
  paddingTop: 24,
  borderTop: `2px solid ${vars.color.borderStrong}`,
};

function Columns({ places }: { places: Place[] }): ReactNode {
  const { value: columns, error, setValue } = useFormField<FooterColumn[]>('footer');
  return (
    <>
      <PlainList>
        {columns.map(({ title, heading }, index) => {
          const usual = heading ? headingNames()[heading] : undefined;
          const called = title || usual || t('Column {number}', { number: index + 1 });
          return (
            <li key={index} style={index > 0 ? BETWEEN : undefined}>
              <Stack gap={5} role="group" aria-label={called}>
                <Stack direction="row" gap={3} align="flex-end" justify="flex-end" wrap>
                  <div style={{ flex: '1 1 9rem', minWidth: 0 }}>
                    <TextField
                      name={`footer[${index}].title`}
                      label={t('Heading')}
                      placeholder={usual}
                    />
                  </div>
                  <Reorder title={called} list={columns} index={index} onChange={setValue} />
                </Stack>
                <LinkList name={`footer[${index}].links`} most={MOST.column} places={places} />
              </Stack>
            </li>
          );
        })}
      </PlainList>
      {error && <Notice tone="error">{error}</Notice>}
      {columns.length < MOST.columns && (
        <Button
          variant="secondary"
          icon={<Plus />}
          onClick={() => setValue([...columns, { links: [], title: '', heading: '' }])}
        >
          {t('Add a column')}
        </Button>
      )}
    </>
  );
}

function UseStandard(): ReactNode {
  const site = useSite();
  const { setValues } = useFormikContext<Navigation>();
  return (
    <Button variant="ghost" onClick={() => void setValues(standardNavigation(site))}>
      {t('Use the standard links')}
    </Button>
  );
}

export interface NavigationEditorProps extends Fetched<Navigation> {
  /** Saves the header and the footer together. */
  save: Edits<Navigation>;
  /** The operator's own pages, which are offered as links. */
  pages: PageValues[];
}

/** The links of the header, the phone's bar and the footer. */
export function NavigationEditor({
  value,
  onRetry,
  save,
  pages,
}: NavigationEditorProps): ReactNode {
  const site = useSite();
  const names = placeNames(site.tokenSymbol);
  const places: Place[] = [
    ...wordLinks(
      site,
      Object.keys(names).map((href) => ({ href, title: '' })),
    ),
    ...pages
      .map(({ slug, title, published }) => ({ href: informationPath(slug), title, published }))
      .filter(({ href, published }) => published && !(href in names)),
  ].map(({ href, title }) => ({ href, title, standard: href in names }));
  return (
    <Panel
      title={t('Navigation')}
      lead={t(
        'Leave a name empty to keep the standard one, which is shown in each reader’s language.',
      )}
    >
      <Loaded value={value} skeleton={[400, 600]} onRetry={onRetry}>
        {(saved) => (
          <EditForm
            {...save}
            compact
            schema={navigationSchema()}
            initialValues={saved}
            submitLabel={t('Save navigation')}
            actions={<UseStandard />}
          >
            <Sections>
              <AccountSection
                title={t('Main links')}
                lead={t('At the top of each page, or at the bottom of a phone.')}
              >
                <LinkList name="header" most={MOST.header} places={places} />
              </AccountSection>
              <AccountSection
                title={t('Footer')}
                lead={t(
                  'A page that is set to show in the footer joins the last column, unless you place it.',
                )}
              >
                <TextField
                  name="tagline"
                  label={t('Line under the logo')}
                  hint={t('Leave it empty for the standard one.')}
                />
                <Columns places={places} />
              </AccountSection>
            </Sections>
          </EditForm>
        )}
      </Loaded>
    </Panel>
  );
}
