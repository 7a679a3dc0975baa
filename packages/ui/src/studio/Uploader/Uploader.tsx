import { numberFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import type { Projection } from '@houselights/contracts/media';
import type { Upload } from '@houselights/contracts/studio';
import MuiCheckbox from '@mui/material/Checkbox';
import { styled } from '@mui/material/styles';
import { CloudUpload, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Row, Rows } from '../../backstage/Records/Row';
import { Emblem } from '../../modals/Dialog/Emblem';
import { Button, IconButton, ProgressBar, Stack, Text } from '../../primitives';
import { transition, vars } from '../../theme';

const Zone = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '16px 20px',
  padding: 24,
  border: `1.5px dashed ${vars.color.borderStrong}`,
  borderRadius: vars.radius.large,
  transition: transition('border-color', 'background-color'),
  '&[data-over]': { borderColor: vars.color.accent, backgroundColor: vars.color.accentSoft },
  '& label': { display: 'flex', alignItems: 'center', marginInlineStart: -12, cursor: 'pointer' },
});

const megabytes = (bytes: number): string =>
  numberFormat({ maximumFractionDigits: 1 }).format(bytes / 1e6);

const states = (): Record<Upload['status'], string> => ({
  sending: t('Uploading'),
  reconnecting: t('Waiting for the connection'),
  paused: t('Paused'),
  failed: t('Stopped'),
});

export interface UploaderProps {
  /** The files that are on their way. */
  uploads: Upload[];
  /** Called with the files that were dropped or chosen. */
  onChoose: (files: File[], projection: Projection) => void;
  /** Called by "Pause". */
  onPause: (id: string) => void;
  /** Called by "Resume". */
  onResume: (id: string) => void;
  /** Called by the cross. */
  onCancel: (id: string) => void;
}

/** Takes video files by drag and drop or from a button, and shows how far each has got. */
export function Uploader({
  uploads,
  onChoose,
  onPause,
  onResume,
  onCancel,
}: UploaderProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [over, setOver] = useState(false);
  const [is360, setIs360] = useState(false);
  const choose = (files: FileList | null): void =>
    onChoose([...(files ?? [])], is360 ? '360' : 'flat');
  return (
    <Stack>
      <Zone
        role="group"
        aria-label={t('Upload videos')}
        data-over={over || undefined}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          choose(event.dataTransfer.files);
        }}
      >
        <Emblem>
          <CloudUpload />
        </Emblem>
        <div style={{ flex: '1 1 180px' }}>
          <Text variant="subheading">{t('Drop videos here')}</Text>
          <Text variant="small" tone="muted">
            {t('Each becomes a draft. If one is cut off, choose it again and it carries on.')}
          </Text>
        </div>
        <Text as="label" variant="small">
          <MuiCheckbox checked={is360} onChange={(_, checked) => setIs360(checked)} />
          {t('Filmed in 360°')}
        </Text>
        <Button onClick={() => input.current?.click()}>{t('Choose files')}</Button>
        <input
          ref={input}
          type="file"
          hidden
          multiple
          aria-label={t('Video files')}
          onChange={({ target }) => {
            choose(target.files);
            target.value = '';
          }}
        />
      </Zone>
      {uploads.length > 0 && (
        <Rows>
          {uploads.map(({ id, name, status, sentBytes, sizeBytes, failure }) => {
            const halted = status === 'paused' || status === 'failed';
            return (
              <Row
                key={id}
                title={name}
                detail={`${states()[status]} · ${t('{sent} of {size} MB', { sent: megabytes(sentBytes), size: megabytes(sizeBytes) })}`}
                actions={
                  <>
                    <Button
                      size="small"
                      variant="secondary"
                      onClick={() => (halted ? onResume : onPause)(id)}
                    >
                      {halted ? t('Resume') : t('Pause')}
                    </Button>
                    <IconButton
                      size="small"
                      label={t('Cancel {name}', { name })}
                      onClick={() => onCancel(id)}
                    >
                      <X />
                    </IconButton>
                  </>
                }
              >
                <ProgressBar label={name} value={(100 * sentBytes) / (sizeBytes || 1)} />
                {failure && (
                  <Text variant="small" tone="danger" role="alert">
                    {failure}
                  </Text>
                )}
              </Row>
            );
          })}
        </Rows>
      )}
    </Stack>
  );
}
