import { createContext, use, useEffect, useRef } from 'react';
import { createStore } from './store.js';

/** Where a form is. A dialog that has closed is still drawn while it fades. */
export const FormPlace = createContext<'page' | 'dialog' | 'closed dialog'>('page');

/** The forms that hold work which is not saved, or a write that got no answer. */
const unsaved = new Map<object, { inDialog: boolean; isUnanswered: boolean }>();

/** What will be done if the person agrees to lose their work. */
export const pendingLeave = createStore<(() => void) | undefined>(undefined);

/** Answers with a function that lifts the guard at once, for a form that goes elsewhere as soon as it is saved. */
export function useUnsaved(isChanged: boolean, isUnanswered: boolean) {
  const form = useRef(null);
  const place = use(FormPlace);
  useEffect(() => {
    if ((isChanged || isUnanswered) && place !== 'closed dialog')
      unsaved.set(form, { inDialog: place === 'dialog', isUnanswered });
    return () => void unsaved.delete(form);
  });
  return () => void unsaved.delete(form);
}

export const hasUnsaved = () => unsaved.size > 0;

export const hasUnanswered = () => [...unsaved.values()].some(({ isUnanswered }) => isUnanswered);

export function askBeforeLosing(proceed: () => void, { dialogOnly = false } = {}) {
  if ([...unsaved.values()].some(({ inDialog }) => inDialog || !dialogOnly)) pendingLeave.set(proceed);
  else proceed();
}

/** For when what was being edited is gone, so that there is nothing to save. */
export const forgetUnsaved = () => unsaved.clear();
