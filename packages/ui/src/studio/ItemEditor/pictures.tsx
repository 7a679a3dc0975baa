import type { Submission } from '@houselights/contracts/api';
import { t } from '@houselights/contracts/i18n';
import { captionSchema } from '@houselights/contracts/schemas/studio';
import {
  ARTWORK_ASPECTS,
  type EditableItem,
  type PictureSlot,
} from '@houselights/contracts/studio';
import { styled } from '@mui/material/styles';
import MuiTextField from '@mui/material/TextField';
import { Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import { editsOf, type Edits } from '../../backstage/EditForm/EditForm';
import { FormDialog } from '../../backstage/FormDialog/FormDialog';
import type { Working } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { FileButton } from '../../forms/FileButton/FileButton';
import type { Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { TextField } from '../../forms/TextField/TextField';
import { IconButton, Picture } from '../../primitives';
import { vars } from '../../theme';

const Shown = styled(Picture)({ flexShrink: 0, width: 120, borderRadius: vars.radius.small });

const slotWords = (): Record<PictureSlot, Record<'title' | 'use' | 'choose', string>> => ({
  artwork: {
    title: t('Artwork'),
    use: t('On its tile. The middle of the picture is kept.'),
    choose: t('Choose artwork'),
  },
  backdrop: {
    title: t('Backdrop'),
    use: t('Wide and without lettering, to stand behind the title.'),
    choose: t('Choose backdrop'),
  },
  panorama: {
    title: t('Panorama'),
    use: t('A 360° view, twice as wide as it is tall.'),
    choose: t('Choose panorama'),
  },
});

export function Pictures({
  item,
  submission,
  onSubmit,
}: { item: EditableItem } & Submits<{ slot: PictureSlot; file: File }>): ReactNode {
  const [chosen, setChosen] = useState<PictureSlot>();
  const words = slotWords();
  const slots: PictureSlot[] =
    item.kind === 'venue' ? ['artwork', 'backdrop', 'panorama'] : ['artwork', 'backdrop'];
  return (
    <AccountSection title={t('Pictures')} lead={t('They are saved as soon as you choose them.')}>
      <Rows bare>
        {slots.map((slot) => (
          <Row
            key={slot}
            picture={
              <Shown
                image={item[slot]}
                sizes="120px"
                ratio={String(slot === 'artwork' ? ARTWORK_ASPECTS[item.kind] : 16 / 9)}
              />
            }
            title={words[slot].title}
            detail={
              slot === 'backdrop' && item.kind === 'clothes'
                ? t('Shown only in the home page’s hero. Wide and without lettering.')
                : words[slot].use
            }
            actions={
              <FileButton
                accept="image/*"
                busy={submission.status === 'busy' && chosen === slot}
                onChoose={(file) => {
                  setChosen(slot);
                  onSubmit({ slot, file });
                }}
              >
                {words[slot].choose}
              </FileButton>
            }
          />
        ))}
      </Rows>
      <Outcome of={submission} />
    </AccountSection>
  );
}

interface GalleryProps extends Submits<{ caption: string; file: File }>, Working {
  item: EditableItem;
  recaption?: Edits<{ id: string; caption: string }>;
  onRemove: (id: string) => void;
}

export function GalleryEditor({
  item,
  submission,
  onSubmit,
  working,
  recaption,
  onRemove,
}: GalleryProps): ReactNode {
  const [caption, setCaption] = useState('');
  // A caption is spent once its picture is in, and stays if the picture is refused.
  const [sent, setSent] = useState<{ caption: string; before: Submission } | null>(null);
  if (sent && submission !== sent.before && submission.status === 'succeeded') {
    setSent(null);
    if (caption === sent.caption) setCaption('');
  }
  const [editedId, setEditedId] = useState<string | null>(null);
  const edited = item.gallery.find(({ _id }) => _id === editedId);
  return (
    <AccountSection
      title={t('Gallery')}
      lead={t('A caption also describes the picture to those who cannot see it.')}
    >
      {item.gallery.length > 0 && (
        <Rows bare>
          {item.gallery.map((picture, index) => (
            <Row
              key={picture._id}
              picture={<Shown image={picture.image} sizes="120px" ratio="16 / 9" />}
              title={picture.caption || t('Picture {number}', { number: index + 1 })}
              actions={
                <>
                  {recaption && (
                    <IconButton
                      label={t('Edit the caption of picture {number}', { number: index + 1 })}
                      onClick={() => setEditedId(picture._id)}
                    >
                      <Pencil />
                    </IconButton>
                  )}
                  <IconButton
                    label={t('Remove picture {number}', { number: index + 1 })}
                    busy={working.includes(picture._id)}
                    onClick={() => onRemove(picture._id)}
                  >
                    <Trash2 />
                  </IconButton>
                </>
              }
            />
          ))}
        </Rows>
      )}
      <MuiTextField
        label={t('Caption of the next picture')}
        value={caption}
        slotProps={{ htmlInput: { dir: 'auto' } }}
        onChange={({ target }) => setCaption(target.value)}
      />
      <div>
        <FileButton
          accept="image/*"
          busy={submission.status === 'busy'}
          onChoose={(file) => {
            setSent({ caption, before: submission });
            onSubmit({ caption, file });
          }}
        >
          {t('Add a picture')}
        </FileButton>
      </div>
      <Outcome of={submission} />
      {recaption && edited && (
        <FormDialog<{ caption: string }>
          {...editsOf<{ caption: string }, string>(edited._id, recaption)}
          icon={<Pencil />}
          title={t('Edit caption')}
          schema={captionSchema()}
          initialValues={{ caption: edited.caption }}
          submitLabel={t('Save the caption')}
          onClose={() => setEditedId(null)}
        >
          <TextField name="caption" label={t('Caption')} />
        </FormDialog>
      )}
    </AccountSection>
  );
}
