import type { PageValues } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { informationPath, STANDARD_PAGES } from '@houselights/contracts/pages';
import { pageSchema } from '@houselights/contracts/schemas/console';
import { refuse } from '@houselights/contracts/schemas/fields';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import { EditForm, partOf, type Edits } from '../../backstage/EditForm/EditForm';
import { useClosingForm } from '../../backstage/FormDialog/useClosingForm';
import { LIST_SKELETON, type Fetched, type Working } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { CheckboxField, TextField } from '../../forms';
import { Loaded } from '../../forms/Form/Loaded';
import { Badge, Button, Card, Link } from '../../primitives';
import { MarkdownField } from '../../studio/ItemEditor/MarkdownField';

const BLANK: PageValues = {
  slug: '',
  title: '',
  body: '',
  published: true,
  inFooter: false,
  atCheckout: false,
};
const isStandard = (slug: string): boolean => STANDARD_PAGES.some((standard) => standard === slug);

export interface PagesProps extends Fetched<PageValues[]>, Working {
  /** Writes the page with that slug. */
  save: Edits<PageValues>;
  /** Deletes a page, or puts a standard one back. */
  onDelete: (slug: string) => void;
}

function PageForm({
  page,
  taken,
  save,
  onClose,
}: {
  page: PageValues;
  taken: string[];
  save: PagesProps['save'];
  onClose: () => void;
}): ReactNode {
  const draft = partOf(save.draft, `/${page.slug}`);
  const close = (): void => {
    draft?.onChange(null);
    onClose();
  };
  const form = useClosingForm(save, close);
  const isNew = page === BLANK;
  const base = pageSchema();
  // Saving replaces whatever has the address, so a new page must not take one.
  const slug = refuse(base.fields.slug as Parameters<typeof refuse>[0], (typed) =>
    isNew && taken.includes(typed) ? t('Another page has that address.') : null,
  );
  return (
    <Panel title={isNew ? t('New page') : page.title}>
      <Card>
        <EditForm<PageValues>
          {...form}
          draft={draft}
          compact
          schema={base.shape({ slug })}
          initialValues={page}
          submitLabel={t('Save')}
          actions={
            <Button variant="secondary" onClick={close}>
              {t('Cancel')}
            </Button>
          }
        >
          {(values) => (
            <>
              <TextField name="title" label={t('Title')} autoFocus />
              {isNew && (
                <TextField
                  name="slug"
                  label={t('Address', { context: 'of a page' })}
                  verbatim
                  hint={informationPath(values.slug.toLowerCase() || 'house-rules')}
                />
              )}
              <MarkdownField label={t('Text')} />
              <CheckboxField
                name="published"
                label={t('Published')}
                hint={
                  isStandard(page.slug)
                    ? t('While it is not, the standard text is shown.')
                    : undefined
                }
              />
              <CheckboxField name="inFooter" label={t('Link it in the footer')} />
              <CheckboxField
                name="atCheckout"
                label={t('Link it at checkout')}
                hint={t('Only a published page is linked. Reload the site to see its links.')}
              />
            </>
          )}
        </EditForm>
      </Card>
    </Panel>
  );
}

/** The terms, the privacy notice and whatever else the operator writes. */
export function Pages({ value, onRetry, working, save, onDelete }: PagesProps): ReactNode {
  const [editing, setEditing] = useState<PageValues | null>(null);
  const taken = value.status === 'ready' ? value.data.map(({ slug }) => slug) : [];
  if (editing)
    return <PageForm page={editing} taken={taken} save={save} onClose={() => setEditing(null)} />;
  return (
    <Panel
      title={t('Pages')}
      lead={t('Your terms, your privacy notice and anything else that you want to link to.')}
      actions={
        <Button icon={<Plus />} onClick={() => setEditing(BLANK)}>
          {t('New page')}
        </Button>
      }
    >
      <Loaded value={value} skeleton={LIST_SKELETON} onRetry={onRetry}>
        {(pages) => (
          <Rows>
            {pages.map((page) => {
              const { slug, title, published } = page;
              const [verb, question, message] = isStandard(slug)
                ? [
                    t('Reset'),
                    t('Reset “{title}”?', { title }),
                    t('Your text is deleted, and the standard one comes back.'),
                  ]
                : [t('Delete'), t('Delete “{title}”?', { title }), t('This cannot be undone.')];
              return (
                <Row
                  key={slug}
                  title={
                    published ? (
                      <Link tone="quiet" href={informationPath(slug)}>
                        {title}
                      </Link>
                    ) : (
                      title
                    )
                  }
                  badges={
                    <>
                      {!published && <Badge>{t('Draft')}</Badge>}
                      {published && page.inFooter && <Badge>{t('In the footer')}</Badge>}
                      {published && page.atCheckout && <Badge>{t('At checkout')}</Badge>}
                      {save.draft?.values?.[`/${slug}`] && (
                        <Badge tone="warning">{t('Unsaved changes')}</Badge>
                      )}
                    </>
                  }
                  detail={<bdi dir="ltr">{informationPath(slug)}</bdi>}
                  actions={
                    <>
                      <Button size="small" variant="secondary" onClick={() => setEditing(page)}>
                        {t('Edit')}
                      </Button>
                      <ConfirmButton
                        variant="ghost"
                        busy={working.includes(slug)}
                        question={question}
                        message={message}
                        onConfirm={() => onDelete(slug)}
                      >
                        {verb}
                      </ConfirmButton>
                    </>
                  }
                />
              );
            })}
          </Rows>
        )}
      </Loaded>
    </Panel>
  );
}
