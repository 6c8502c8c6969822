import { LANGUAGES } from '../../../libs/languages/languages.js';
import { pickLanguage, useLanguage } from '../language/language.js';
import { useText } from '../language/text.js';
import { Icon } from '../ui/icon.js';

export function LanguagePicker() {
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
