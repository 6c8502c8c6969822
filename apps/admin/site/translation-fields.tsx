import { Stack, Textarea, TextInput } from '@mantine/core';
import { use, useState } from 'react';
import { type Language, LANGUAGE_CODES, LANGUAGES } from '../../../libs/languages/languages.js';
import { useSettings } from '../api/session.js';
import type { Offering } from '../api/types.js';
import { Choice } from '../ui/choice.js';
import { FormContext } from '../ui/form-state.js';
import { isObject } from '../ui/merge.js';
import { Panel } from '../ui/page.js';
import { hasSite } from './channels.js';

interface Phrase {
  /** Within one language's translation. Not joined with dots, which a choice may contain. */
  path: string[];
  label: string;
  original?: string;
}

/** All that an offering says to customers. What has no wording or id yet is left out. */
function phrasesOf(offering: Partial<Offering>): Phrase[] {
  const { name, description, ticketTypes = [], addOns = [], questions = [], price } = offering;
  const phrase = (group: string, noun: string, key: string, original = key) => ({
    path: [group, key],
    label: `${noun}: ${original}`,
    original,
  });
  const choices = new Set(questions.flatMap((question) => question.choices ?? []));
  const rates = new Set(price?.rules?.flatMap((rule) => rule.name ?? []));
  return [
    { path: ['name'], label: 'Translated name', original: name },
    { path: ['description'], label: 'Translated description', original: description },
    ...ticketTypes.map(({ id, name }) => phrase('ticketTypes', 'Ticket type', id, name)),
    ...[...rates].map((rate) => phrase('rates', 'Rate', rate)),
    ...addOns.map(({ id, name }) => phrase('addOns', 'Add-on', id, name)),
    ...questions.map(({ id, label }) => phrase('questions', 'Question', id, label)),
    ...[...choices].map((choice) => phrase('choices', 'Choice', choice)),
  ].filter(({ path, original }) => original && path.every(Boolean));
}

const valueAt = (tree: unknown, path: string[]) =>
  path.reduce((node, key) => (isObject(node) && Object.hasOwn(node, key) ? node[key] : undefined), tree);

/** A branch that is left empty goes too, so that clearing a field undoes typing in it. */
function withValue(tree: unknown, [key, ...rest]: string[], text: string): unknown {
  if (key === undefined) return text || undefined;
  const changed = { ...(tree as object), [key]: withValue(valueAt(tree, [key]), rest, text) };
  const entries = Object.entries(changed).filter(([, value]) => value !== undefined);
  return entries.length ? Object.fromEntries(entries) : undefined;
}

export function TranslationFields() {
  const form = use(FormContext)!;
  const offering = form.values as Partial<Offering>;
  const { channels, translations } = offering;
  const own = useSettings().business?.language ?? 'en';
  const [language, setLanguage] = useState<Language | null>(null);
  if (!hasSite(channels) && !translations && !language) return null;

  const phrases = phrasesOf(offering);
  const textOf = (code: Language, { path }: Phrase) =>
    valueAt(translations, [code, ...path]) as string | undefined;
  const options = LANGUAGE_CODES.filter((code) => code !== own || translations?.[code]).map((code) => {
    const done = phrases.filter((phrase) => textOf(code, phrase)).length;
    return {
      value: code,
      label: LANGUAGES[code].englishName + (done ? `, ${done} of ${phrases.length}` : ''),
    };
  });
  return (
    <Panel title="Translations" about="What you leave empty is shown as you wrote it.">
      <Stack>
        <Choice
          label="Translate into"
          placeholder="Choose a language"
          maw={320}
          data={options}
          value={language}
          onChange={(chosen) => setLanguage(chosen as Language | null)}
        />
        {language &&
          phrases.map((phrase) => {
            const path = [language, ...phrase.path];
            const errorKey = ['translations', ...path].join('.');
            const props = {
              label: phrase.label,
              placeholder: phrase.original,
              lang: language,
              value: textOf(language, phrase) ?? '',
              error: form.errors[errorKey],
              onChange: ({ target }: { target: { value: string } }) => {
                form.setFieldValue('translations', withValue(translations, path, target.value));
                form.clearFieldError(errorKey);
              },
            };
            return phrase.path[0] === 'description' ? (
              <Textarea key={errorKey} {...props} autosize minRows={3} />
            ) : (
              <TextInput key={errorKey} {...props} />
            );
          })}
      </Stack>
    </Panel>
  );
}
