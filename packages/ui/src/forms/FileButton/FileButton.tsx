import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '../../primitives';

export interface FileButtonProps {
  /** The button's label. */
  children: string;
  /** The types on offer, as the `accept` attribute takes them. */
  accept: string;
  /** Shows a spinner while the file is sent. */
  busy?: boolean;
  /** Called with the chosen file. */
  onChoose: (file: File) => void;
}

/** Use it to choose one file, such as a picture. */
export function FileButton({ children, accept, busy, onChoose }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="secondary"
        size="small"
        icon={<Upload />}
        busy={busy}
        onClick={() => input.current?.click()}
      >
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        aria-label={children}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChoose(file);
          // Otherwise the same file could not be chosen again after a failure.
          target.value = '';
        }}
      />
    </>
  );
}
