import { useState } from 'react';

/** What is being typed, until the value changes from outside. */
export function useDraft(value: string) {
  const [draft, setDraft] = useState({ of: value, text: value });
  if (draft.of !== value) setDraft({ of: value, text: value });
  return [draft.text, (text: string) => setDraft({ of: value, text })] as const;
}
