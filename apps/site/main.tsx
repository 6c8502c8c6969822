import './ui/base.css';
import './ui/controls.css';
import './shell/shell.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { isRefusal, queryClient } from './api/client.js';
import { siteQuery } from './api/site.js';
import { startFrame } from './frame/frame.js';
import { App } from './shell/app.js';
import { forgetOldCarts } from './visitor/carts.js';
import { forgetOldDraft } from './visitor/draft.js';

const theme = new URLSearchParams(location.search).get('theme');
if (theme === 'light' || theme === 'dark') document.documentElement.dataset.theme = theme;
startFrame();
forgetOldCarts();
forgetOldDraft();
void queryClient.prefetchQuery(siteQuery);

// A refusal is shown on the page, and is no fault of the script's.
const onCaughtError = (error: unknown) => isRefusal(error) || console.error(error);

createRoot(document.getElementById('root')!, { onCaughtError }).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
