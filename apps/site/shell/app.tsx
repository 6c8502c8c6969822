import { lazy, Suspense } from 'react';
import { LanguageProvider } from '../language/language.js';
import { useText } from '../language/text.js';
import { usePath } from '../routing/address.js';
import { Empty } from '../ui/parts.js';
import { Loaded } from '../ui/problems.js';
import { LanguagePicker } from './footer.js';

const Guest = lazy(() => import('../guest/guest.js'));

function Page() {
  const t = useText();
  const path = usePath();
  if (path.startsWith('/guest/')) return <Guest />;
  return <Empty icon="alert" title={t('missing.title')} isPage />;
}

export const App = () => (
  <LanguageProvider>
    <Suspense>
      <main className="bounded">
        <Loaded>
          <Page />
        </Loaded>
      </main>
      <footer className="footer">
        <div className="bounded">
          <LanguagePicker />
        </div>
      </footer>
    </Suspense>
  </LanguageProvider>
);
