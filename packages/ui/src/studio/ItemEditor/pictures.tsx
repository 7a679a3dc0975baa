import {
  ARTWORK_ASPECTS,
  type EditableItem,
  type PictureSlot,
} from '@houselights/contracts/studio';
import { styled } from '@mui/material/styles';
import MuiTextField from '@mui/material/TextField';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { AccountSection } from '../../accounts/AccountSection/AccountSection';
import type { Working } from '../../backstage/Records/Records';
import { Row, Rows } from '../../backstage/Records/Row';
import { FileButton } from '../../forms/FileButton/FileButton';
import type { Submits } from '../../forms/Form/Form';
import { Outcome } from '../../forms/Form/Outcome';
import { IconButton, Picture } from '../../primitives';
import { vars } from '../../theme';

const Shown = styled(Picture)({ flexShrink: 0, width: 120, borderRadius: vars.radius.small });

const SLOTS: Record<PictureSlot, string> = {
  artwork: 'On its tile. The middle of the picture is kept.',
  backdrop: 'Wide and without lettering, to stand behind the title.',
  panorama: 'A 360° view, twice as wide as it is tall.',
};

export function Pictures({
  item,
  submission,
  onSubmit,
}: { item: EditableItem } & Submits<{ slot: PictureSlot; file: File }>): ReactNode {
  const [chosen, setChosen] = useState<PictureSlot>();
  const slots: PictureSlot[] =
    item.kind === 'venue' ? ['artwork', 'backdrop', 'panorama'] : ['artwork', 'backdrop'];
  return (
    <AccountSection title="Pictures" lead="They are saved as soon as you choose them.">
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
            title={slot.charAt(0).toUpperCase() + slot.slice(1)}
            detail={SLOTS[slot]}
            actions={
              <FileButton
                accept="image/*"
                busy={submission.status === 'busy' && chosen === slot}
                onChoose={(file) => {
                  setChosen(slot);
                  onSubmit({ slot, file });
                }}
              >
                {`Choose ${slot}`}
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
  onRemove: (id: string) => void;
}

export function GalleryEditor({
  item,
  submission,
  onSubmit,
  working,
  onRemove,
}: GalleryProps): ReactNode {
  const [caption, setCaption] = useState('');
  return (
    <AccountSection
      title="Gallery"
      lead="A caption also describes the picture to those who cannot see it."
    >
      {item.gallery.length > 0 && (
        <Rows bare>
          {item.gallery.map((picture, index) => (
            <Row
              key={picture._id}
              picture={<Shown image={picture.image} sizes="120px" ratio="16 / 9" />}
              title={picture.caption || `Picture ${index + 1}`}
              actions={
                <IconButton
                  label={`Remove picture ${index + 1}`}
                  busy={working.includes(picture._id)}
                  onClick={() => onRemove(picture._id)}
                >
                  <Trash2 />
                </IconButton>
              }
            />
          ))}
        </Rows>
      )}
      <MuiTextField
        label="Caption of the next picture"
        value={caption}
        onChange={({ target }) => setCaption(target.value)}
      />
      <div>
        <FileButton
          accept="image/*"
          busy={submission.status === 'busy'}
          onChoose={(file) => onSubmit({ caption, file })}
        >
          Add a picture
        </FileButton>
      </div>
      <Outcome of={submission} />
    </AccountSection>
  );
}
