import { Button } from '@houselights/ui/primitives';
import { createRoot } from 'react-dom/client';

createRoot(document.body).render(<Button>Get a ticket</Button>);
