export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (typeof part === 'object' && part) return part.map(sourceOf).join('');
  return String(part === false ? '' : (part ?? '')).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** Every value is escaped, unless it is itself the result of this tag. */
export const html = (raw: TemplateStringsArray, ...parts: Part[]) =>
  new Markup(String.raw({ raw }, ...parts.map(sourceOf)));

export const documentOf = (title: string, body: Markup, head?: Markup, language = 'en') =>
  html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${head}
      </head>
      ${body}
    </html>`.source;
