import { onlineManager } from '@tanstack/react-query';
import { lazy, Suspense, useLayoutEffect, useSyncExternalStore } from 'react';
import { useSite } from '../api/site.js';
import { List } from '../catalogue/list.js';
import { OfferingPage } from '../catalogue/offering.js';
import { isFramed } from '../frame/frame.js';
import { LanguageProvider } from '../language/language.js';
import { useText } from '../language/text.js';
import { ROOT, usePath } from '../routing/address.js';
import { Link } from '../routing/link.js';
import { Empty, Notice } from '../ui/parts.js';
import { Catch, Loaded } from '../ui/problems.js';
import { coloursFor } from './colours.js';
import { Footer } from './footer.js';
import { Header } from './header.js';

const CartPage = lazy(() => import('../cart/cart.js'));
const MyBookings = lazy(() => import('../account/my-bookings.js'));
const JoinWaitlist = lazy(() => import('../catalogue/waitlist.js'));
const Guest = lazy(() => import('../guest/guest.js'));

function Missing() {
  const t = useText();
  return (
    <Empty icon="alert" title={t('missing.title')} isPage>
      <p className="soft">{t('missing.hint')}</p>
      <Link to="/book" className="button primary">
        {t('list.browse')}
      </Link>
    </Empty>
  );
}

const followConnection = (onChange: () => void) => onlineManager.subscribe(onChange);

function Offline() {
  const t = useText();
  const isOnline = useSyncExternalStore(followConnection, () => onlineManager.isOnline());
  if (isOnline) return null;
  return (
    <div className="offline">
      <Notice tone="warn">{t('offline')}</Notice>
    </div>
  );
}

function pageAt(path: string) {
  const [, area, id, page, name] = path.split('/');
  if (area === 'book' && !id) return <List />;
  if (area === 'book' && !page) return /^[\w-]{1,64}$/.test(id!) ? <OfferingPage id={id!} /> : <Missing />;
  // Nothing personal is shown inside another site's page.
  if (isFramed) return <Missing />;
  if (area === 'guest') return <Guest />;
  if (page === 'waitlist') return <JoinWaitlist id={id!} />;
  if (id === 'my' && page === 'cart') return <CartPage name={name} />;
  return id === 'my' && page === 'bookings' ? <MyBookings /> : <Missing />;
}

function Site() {
  const { colour, logo, language } = useSite().business;
  const path = usePath();
  useLayoutEffect(() => {
    for (const [name, value] of Object.entries(colour ? coloursFor(colour) : {}))
      document.documentElement.style.setProperty(name, value);
    if (logo) document.querySelector<HTMLLinkElement>('link[rel=icon]')!.href = ROOT + logo;
  }, [colour, logo]);
  return (
    <LanguageProvider fallback={language}>
      {!isFramed && <Header />}
      <main className="bounded">
        <Offline />
        <Loaded key={path} missing={<Missing />}>
          {pageAt(path)}
        </Loaded>
      </main>
      {!isFramed && <Footer />}
    </LanguageProvider>
  );
}

/** If not even the words can be loaded, this is all that can be said. */
const Unreachable = () => (
  <main className="empty">
    <p lang="en">This page could not be loaded.</p>
    <a lang="en" href="" className="button">
      Try again
    </a>
  </main>
);

export const App = () => (
  <Catch show={() => <Unreachable />}>
    <Suspense>
      <Loaded heights={[]}>
        <Site />
      </Loaded>
    </Suspense>
  </Catch>
);
