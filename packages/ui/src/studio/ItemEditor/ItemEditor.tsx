import { guestListPath } from '@houselights/contracts/tickets';
import { t } from '@houselights/contracts/i18n';
import { takesLineUp } from '@houselights/contracts/lineUps';
import { offersPath } from '@houselights/contracts/offers';
import { writeToHoldersPath } from '@houselights/contracts/mailings';
import type { PreviewValues } from '@houselights/contracts/schemas/studio';
import {
  isWritten,
  type EditableItem,
  type ItemMove,
  type ItemSummary,
  type ItemValues,
  type Paged,
  type PictureSlot,
} from '@houselights/contracts/studio';
import { useState, type ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { SettingRow } from '../../accounts/AccountSection/SettingRow';
import { Panel, Sections } from '../../backstage/Backstage/Backstage';
import { ConfirmButton } from '../../backstage/ConfirmButton/ConfirmButton';
import type { Edits } from '../../backstage/EditForm/EditForm';
import type { Fetched, Working } from '../../backstage/Records/Records';
import type { Submits } from '../../forms/Form/Form';
import { Loaded } from '../../forms/Form/Loaded';
import { Button, Link, Notice, Stack } from '../../primitives';
import { StandingBadge, Transcoding } from '../ItemList/standing';
import { kindWords } from '../kindWords';
import { ChannelVideos, Stock } from './contents';
import { DetailsForm } from './DetailsForm';
import { GalleryEditor, Pictures } from './pictures';
import { Captions, PreviewRange } from './videoParts';

export interface ItemEditorProps extends Fetched<EditableItem>, Working {
  /** Whose list it leads back to. */
  area: 'studio' | 'admin';
  /** LineUp, which is shown for whatever can be sold. */
  lineUp?: ReactNode;
  /** Leaves out the links to its tickets and their holders, which the editor’s role does not reach. */
  contentOnly?: boolean;
  /** The main form. */
  details: Edits<ItemValues>;
  /** Sets the artwork, the backdrop or the panorama. */
  picture: Submits<{ slot: PictureSlot; file: File }>;
  /** Adds to the gallery. */
  gallery: Submits<{ caption: string; file: File }>;
  /** Changes the caption of a picture in the gallery. */
  recaption?: Edits<{ id: string; caption: string }>;
  /** Sets one language's captions. */
  captions: Submits<{ language: string; file: File }>;
  /** Cuts a video's preview. */
  preview: Submits<PreviewValues>;
  /** Sets a garment's stock. */
  stock: Edits<{ stock: string }>;
  /** The videos that a channel could take. */
  candidates: Paged<ItemSummary>;
  /** Gives an ItemSharing, for a video or a show. */
  sharing?: (item: EditableItem) => ReactNode;
  /** Publishes, unpublishes or takes down. It is busy while `working` holds `standing`. */
  onMove: (move: ItemMove) => void;
  /** Called once the deletion is confirmed. It is busy while `working` holds `delete`. */
  onDelete: () => void;
  /** Called once the refund of a taken-down item's buyers is confirmed. It is busy while `working` holds `refunds`. */
  onRefundAll?: () => void;
  /** Removes a picture from the gallery. */
  onRemovePicture: (id: string) => void;
  /** Removes one language's captions. */
  onRemoveCaptions: (language: string) => void;
  /** Puts a video in a channel, or takes it out. */
  onToggleVideo: (id: string, included: boolean) => void;
}

function Removal({
  item,
  working,
  onMove,
  onDelete,
  onRefundAll,
}: ItemEditorProps & { item: EditableItem }): ReactNode {
  const isAdmin = item.choices !== null;

  if (!isAdmin && item.kind === 'star') return null;
  return (
    <AccountSection
      title={t('Removal')}
      lead={
        item.deleted
          ? t('Its buyers keep it unless you take it down.')
          : t('To take it off the site for now, unpublish it.')
      }
    >
      {isAdmin && item.standing !== 'takenDown' && item.standing !== 'draft' && (
        <SettingRow
          title={t('Take it down')}
          detail={t(
            'For what breaks the rules. Even its buyers lose it, and only an admin can publish it again.',
          )}
        >
          <ConfirmButton
            question={t('Take down “{title}”?', { title: item.title })}
            message={
              item.kind === 'program'
                ? t(
                    'Unless the show is over, it is stopped and cancelled: every ticket is refunded, and what was broadcast is deleted. Its host and audience are told.',
                  )
                : t('Its owner and its buyers are told. You can refund them all afterwards.')
            }
            onConfirm={() => onMove('takeDown')}
          >
            {t('Take down')}
          </ConfirmButton>
        </SettingRow>
      )}
      {isAdmin && item.standing === 'takenDown' && onRefundAll && Boolean(item.buyers) && (
        <SettingRow
          title={t('Refund its buyers')}
          detail={t(
            '{buyers, plural, one {One buyer has paid for it, and it no longer opens for them.} other {# buyers have paid for it, and it no longer opens for them.}}',
            { buyers: item.buyers },
          )}
        >
          <ConfirmButton
            busy={working.includes('refunds')}
            question={t('Refund everyone who bought “{title}”?', { title: item.title })}
            message={t(
              'Each gets the full price back and is told. Whoever earned from it gives their share back.',
            )}
            onConfirm={onRefundAll}
          >
            {t('Refund all')}
          </ConfirmButton>
        </SettingRow>
      )}
      {!item.deleted && (
        <SettingRow title={t('Delete it')} detail={t('Anyone who has bought it keeps it.')}>
          <ConfirmButton
            busy={working.includes('delete')}
            question={t('Delete “{title}”?', { title: item.title })}
            message={t('This cannot be undone.')}
            onConfirm={onDelete}
          >
            {t('Delete')}
          </ConfirmButton>
        </SettingRow>
      )}
    </AccountSection>
  );
}

function Editor(props: ItemEditorProps & { item: EditableItem }): ReactNode {
  const { item, area, working, onMove } = props;
  const { kind, standing } = item;
  const out = standing === 'published' || item.publishing;
  // Or a price that was typed but not saved would go out as free.
  const [unsaved, setUnsaved] = useState(false);
  const mustSave = unsaved && !out;
  const barred = standing === 'takenDown' && !item.choices;
  const hasList = area === 'admin' || kind !== 'star';
  return (
    <Panel
      title={item.title}
      lead={
        <Stack direction="row" gap={3} wrap>
          <StandingBadge item={item} />
          {hasList && <Link href={`/${area}/catalogue/${kind}`}>{kindWords(kind).all}</Link>}
        </Stack>
      }
      actions={
        <>
          {!props.contentOnly && (
            <>
              {kind === 'program' && (
                <Button variant="ghost" href={`/event/${item._id}`}>
                  {t('Time and tickets')}
                </Button>
              )}
              {kind === 'program' && (
                <Button variant="ghost" href={guestListPath(item._id)}>
                  {t('Guest list')}
                </Button>
              )}
              {item.values.access === 'paid' && (
                <Button variant="ghost" href={offersPath(item._id, area)}>
                  {t('Tiers and passes')}
                </Button>
              )}
              {kind === 'program' && (
                <Button variant="ghost" href={writeToHoldersPath(item._id)}>
                  {t('Write to ticket holders')}
                </Button>
              )}
            </>
          )}
          {standing === 'published' && (
            <Button variant="ghost" href={item.href}>
              {t('View', { context: 'verb' })}
            </Button>
          )}
          {!barred && !item.approval && item.processing?.status !== 'failed' && (
            <Button
              variant={out ? 'secondary' : 'primary'}
              busy={working.includes('standing')}
              disabled={mustSave}
              onClick={() => onMove(out ? 'unpublish' : 'publish')}
            >
              {out ? t('Unpublish') : mustSave ? t('Save first to publish') : t('Publish')}
            </Button>
          )}
        </>
      }
    >
      {barred && (
        <Notice tone="warning" title={t('An admin has taken this down')}>
          {t('Nobody else can open it. Only an admin can publish it again.')}
        </Notice>
      )}
      <Transcoding item={item} />
      <Sections>
        <AccountSection title={t('Details')} lead={t('Changes here count once you save them.')}>
          <DetailsForm item={item} onUnsaved={setUnsaved} {...props.details} />
        </AccountSection>
        {kind === 'channel' && item.choices && (
          <ChannelVideos {...props} onToggle={props.onToggleVideo} />
        )}
        {takesLineUp(kind) && props.lineUp}
        {item.values.physical && <Stock item={item} {...props.stock} />}
        <Pictures item={item} {...props.picture} />
        {isWritten(kind) && (
          <GalleryEditor
            item={item}
            working={working}
            {...props.gallery}
            recaption={props.recaption}
            onRemove={props.onRemovePicture}
          />
        )}
        {kind === 'video' && (
          <Captions
            item={item}
            working={working}
            {...props.captions}
            onRemove={props.onRemoveCaptions}
          />
        )}
        {kind === 'video' && <PreviewRange item={item} {...props.preview} />}
        {(kind === 'video' || kind === 'program') && props.sharing?.(item)}
        <Removal {...props} />
      </Sections>
    </Panel>
  );
}

/** Nothing of it can be edited, but an admin still answers for what its buyers play. */
function Deleted(props: ItemEditorProps & { item: EditableItem }): ReactNode {
  const { item, working, onMove } = props;
  return (
    <Panel
      title={item.title}
      lead={
        <Stack direction="row">
          <StandingBadge item={item} />
        </Stack>
      }
      actions={
        <>
          <Button variant="ghost" href={item.href}>
            {t('View', { context: 'verb' })}
          </Button>
          {item.standing === 'takenDown' && (
            <Button
              variant="secondary"
              busy={working.includes('standing')}
              onClick={() => onMove('publish')}
            >
              {t('Give it back to its buyers')}
            </Button>
          )}
        </>
      }
    >
      <Sections>
        <Removal {...props} />
      </Sections>
    </Panel>
  );
}

/** The one editor for every kind of item, in the studio and in the console. */
export function ItemEditor(props: ItemEditorProps): ReactNode {
  return (
    <Loaded value={props.value} skeleton={[72, 420, 200]} onRetry={props.onRetry}>
      {(item) =>
        item.deleted ? (
          <Deleted {...props} item={item} />
        ) : (
          <Editor key={item._id} {...props} item={item} />
        )
      }
    </Loaded>
  );
}
