/** Edge also says Chrome, Chrome also says Safari, and phones also name a desktop's system. So the order matters. */
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iOS: /iPhone|iPad/,
  Android: /Android/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  Linux: /Linux/,
};

/** Enough for people to tell their sessions apart, and too little to be personal data. */
export function browserName(userAgent = '') {
  const first = (names: Record<string, RegExp>) =>
    Object.keys(names).find((name) => names[name]!.test(userAgent));
  const system = first(SYSTEMS);
  return `${first(BROWSERS) ?? 'A program'}${system ? ` on ${system}` : ''}`;
}
