export interface Option {
  value: string;
  label: string;
  /** A quieter second line, which is searched too. */
  under?: string;
}

const fold = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .replace(/[\s_/]+/g, ' ')
    .toLowerCase()
    .trim();

/** The options that have every word typed, whatever its case and accents. The closest come first. */
export function searchOptions(options: Option[], typed: string) {
  const text = fold(typed);
  if (!text) return options;
  const distance = ({ label }: Option) => {
    const name = fold(label);
    return [
      name === text,
      name.startsWith(text),
      name.includes(` ${text}`),
      name.includes(text),
      true,
    ].indexOf(true);
  };
  return options
    .filter(({ label, under = '' }) =>
      text.split(' ').every((word) => fold(`${label} ${under}`).includes(word)),
    )
    .sort((a, b) => distance(a) - distance(b));
}
