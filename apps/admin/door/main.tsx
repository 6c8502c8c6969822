/** The door page is built apart from the dashboard, so that a phone loads little and can keep all of it. */
import './door.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { READER_URL } from './camera.js';
import { DoorPage } from './door-page.js';
import { keepPage } from './storage.js';
import { keepInStep } from './sync.js';

void keepInStep();
// Without it the page still works, until it is reloaded with no network.
keepPage([READER_URL]).catch(() => {});

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <DoorPage />
  </StrictMode>,
);
