import { Button, Group, Modal, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { createContext, use, useEffect, useRef } from 'react';
import { useBlocker } from 'react-router';
import { createStore } from './store.js';

export const InDialog = createContext(false);

/** The forms that hold work which is not saved, or a write that got no answer. */
const unsaved = new Map<object, { inDialog: boolean; isUnanswered: boolean }>();

/** What will be done if the person agrees to lose their work. */
const pending = createStore<(() => void) | undefined>(undefined);

/** Answers with a function that lifts the guard at once, for a form that goes elsewhere as soon as it is saved. */
export function useUnsaved(isChanged: boolean, isUnanswered: boolean) {
  const form = useRef(null);
  const inDialog = use(InDialog);
  useEffect(() => {
    if (isChanged || isUnanswered) unsaved.set(form, { inDialog, isUnanswered });
    return () => void unsaved.delete(form);
  });
  return () => void unsaved.delete(form);
}

export function askBeforeLosing(proceed: () => void, { dialogOnly = false } = {}) {
  if ([...unsaved.values()].some(({ inDialog }) => inDialog || !dialogOnly)) pending.set(proceed);
  else proceed();
}

export const useIsAsking = () => !!pending.useValue();

/** Asks before a link, Back, a reload or closing a dialog would lose what was typed. */
export function UnsavedGuard() {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      unsaved.size > 0 && currentLocation.pathname !== nextLocation.pathname,
  );
  useWindowEvent('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());
  const proceed = pending.useValue() ?? blocker.proceed;
  if (!proceed) return null;
  function stay() {
    pending.set(undefined);
    blocker.reset?.();
  }
  function discard() {
    pending.set(undefined);
    proceed!();
  }
  return (
    <Modal opened onClose={stay} title="Leave without saving?" zIndex={350}>
      <Text>
        {[...unsaved.values()].some(({ isUnanswered }) => isUnanswered)
          ? 'This may have gone through. Sending it again from this form is safe, but from a new one it could be done twice.'
          : 'What you entered has not been saved.'}
      </Text>
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" onClick={discard}>
          Discard
        </Button>
        <Button data-autofocus onClick={stay}>
          Keep editing
        </Button>
      </Group>
    </Modal>
  );
}

/** For when what was being edited is gone, so that there is nothing to save. */
export const forgetUnsaved = () => unsaved.clear();
