import { LANGUAGES } from '../../../libs/languages/languages.js';
import { useSite } from '../api/site.js';
import { pickLanguage, useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { Icon } from '../ui/icon.js';

function LanguagePicker() {
  const t = useText();
  return (
    <label className="language">
      <Icon name="globe" size={18} />
      <select
        aria-label={t('language')}
        value={useLanguage().language}
        onChange={({ target }) => pickLanguage(target.value)}
      >
        {Object.entries(LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Footer() {
  const t = useText();
  const { name, address, email, phone, termsUrl, privacyUrl } = useSite().business;
  const outside = { target: '_blank', rel: 'noreferrer' };
  return (
    <footer className="footer">
      <div className="bounded">
        <div>
          <b>{name}</b>
          <p>{address?.split(/\s*\n\s*/).join(', ')}</p>
          <div className="row">
            {email && <a href={`mailto:${email}`}>{email}</a>}
            {phone && <a href={`tel:${phone.replace(/[^\d+]/g, '')}`}>{phone}</a>}
          </div>
        </div>
        <div className="row">
          {termsUrl && (
            <a href={termsUrl} {...outside}>
              {t('footer.terms')}
            </a>
          )}
          {privacyUrl && (
            <a href={privacyUrl} {...outside}>
              {t('footer.privacy')}
            </a>
          )}
          <LanguagePicker />
        </div>
      </div>
    </footer>
  );
}
