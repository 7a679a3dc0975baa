import type { ItemKind } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { figuresPath } from '@houselights/contracts/insight';
import { titleSchema } from '@houselights/contracts/schemas/studio';
import {
  ARTWORK_ASPECTS,
  ITEM_KINDS,
  KIND_NAMES,
  type ItemSummary,
  type Paged,
} from '@houselights/contracts/studio';
import { styled } from '@mui/material/styles';
import { PenLine, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Panel } from '../../backstage/Backstage/Backstage';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import { Facts } from '../../backstage/Records/Facts';
import { Records } from '../../backstage/Records/Records';
import { Row } from '../../backstage/Records/Row';
import type { Submits } from '../../forms/Form/Form';
import { TextField } from '../../forms/TextField/TextField';
import { Button, Link, LocalTime, Picture, Tabs } from '../../primitives';
import { rich, vars } from '../../theme';
import { kindWords } from '../kindWords';
import { StandingBadge, Transcoding } from './standing';

const Thumbnail = styled(Picture)({ flexShrink: 0, height: 54, borderRadius: vars.radius.small });

const AREAS = {
  studio: { title: () => t('Your work'), kinds: ['video', 'program', 'post'] as ItemKind[] },
  admin: { title: () => t('Catalogue'), kinds: ITEM_KINDS },
};

export interface ItemListProps {
  /** The studio lists an artist's own; the console, everything. */
  area: keyof typeof AREAS;
  /** The current tab. */
  kind: ItemKind;
  /** The items of that kind. */
  items: Paged<ItemSummary>;
  /** Begins a draft. */
  create: Submits<{ title: string }>;
  /** An Uploader. It is shown with the videos. */
  uploader: ReactNode;
}

/** The items that someone may edit, one kind at a time. */
export function ItemList({ area, kind, items, create, uploader }: ItemListProps): ReactNode {
  const [creating, setCreating] = useState(false);
  const words = kindWords(kind);
  const tabs = AREAS[area].kinds.map((id) => ({
    id,
    label: KIND_NAMES[id].many,
    href: `/${area}/catalogue/${id}`,
  }));
  const begin = kind === 'program' ? { href: '/event' } : { onClick: () => setCreating(true) };
  return (
    <Panel
      title={AREAS[area].title()}
      actions={
        words.create && (
          <Button icon={<Plus />} {...begin}>
            {words.create}
          </Button>
        )
      }
    >
      <Tabs label={t('Kinds')} tabs={tabs} value={kind} />
      {kind === 'video' && uploader}
      <Records
        records={items}
        find={words.search}
        empty={{
          title: words.none,
          message: words.create
            ? t('Begin with “{button}”.', { button: words.create })
            : t('Drop your first one above.'),
        }}
      >
        {(item) => (
          <Row
            picture={
              <Thumbnail image={item.artwork} ratio={String(ARTWORK_ASPECTS[kind])} sizes="96px" />
            }
            title={
              <Link tone="quiet" href={`/${area}/edit/${item._id}`}>
                {item.title}
              </Link>
            }
            badges={<StandingBadge item={item} />}
            actions={
              <>
                {(kind === 'video' || kind === 'program') && (
                  <Button size="small" variant="ghost" href={figuresPath(item._id)}>
                    {t('Figures')}
                  </Button>
                )}
                <Button size="small" variant="secondary" href={`/${area}/edit/${item._id}`}>
                  {t('Edit')}
                </Button>
              </>
            }
            detail={
              <Facts
                of={[
                  area === 'admin' && item.star,
                  rich('Added {date}', { date: <LocalTime instant={item.createdAt} /> }),
                ]}
              />
            }
          >
            <Transcoding item={item} />
          </Row>
        )}
      </Records>
      {creating && words.create && (
        <FormDialog
          {...create}
          icon={<PenLine />}
          title={words.create}
          message={t('It is a draft until you publish it.')}
          schema={titleSchema()}
          initialValues={{ title: '' }}
          submitLabel={t('Create draft')}
          onClose={() => setCreating(false)}
        >
          <TextField
            name="title"
            label={kind === 'star' ? t('Stage name') : t('Title')}
            autoFocus
          />
        </FormDialog>
      )}
    </Panel>
  );
}
