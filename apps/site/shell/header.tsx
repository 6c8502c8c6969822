import { useSite } from '../api/site.js';
import { useText } from '../language/text.js';
import { ROOT, usePath } from '../routing/address.js';
import { Link } from '../routing/link.js';
import { Icon } from '../ui/icon.js';
import { pathOf, useOpenCarts } from '../visitor/carts.js';
import { useUnansweredHold } from '../visitor/holding.js';

export function Header() {
  const t = useText();
  const path = usePath();
  const { business, mail } = useSite();
  const { carts } = useOpenCarts();
  useUnansweredHold();
  const count = carts.flatMap(({ cart }) => cart.bookings).length;
  return (
    <header className="masthead">
      <div className="bounded spread">
        <Link to="/book" className="brand">
          {business.logo && <img src={ROOT + business.logo} alt="" />}
          <span>{business.name ?? t('site.unnamed')}</span>
        </Link>
        <nav>
          {mail !== 'none' && (
            <Link to="/book/my/bookings">
              <Icon name="person" />
              <span className="on-wide">{t('account.title')}</span>
            </Link>
          )}
          {carts[0] && !path.startsWith('/book/my/cart') && (
            <Link to={pathOf(carts[0].known)} className="to-cart">
              <Icon name="bag" />
              <span className="on-wide">{t('cart.link')}</span> {count}
            </Link>
          )}
        </nav>
      </div>
    </header>
  );
}
