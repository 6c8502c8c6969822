import { Button, Group, Modal, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { NavigationType, useBlocker } from 'react-router';
import { dismissDialog, isDialogOpen } from './dialog-host.js';
import { hasUnanswered, hasUnsaved, pendingLeave } from './unsaved.js';

/** Asks before a link, Back, a reload or closing a dialog would lose what was typed. */
export function LeaveGuard() {
  const [isBackFromDialog, setBackFromDialog] = useState(false);
  const blocker = useBlocker(({ historyAction, currentLocation, nextLocation }) => {
    // A dialog can fill a phone's screen, so Back means "close this", and not "leave the page under it".
    const closesDialog = historyAction === NavigationType.Pop && isDialogOpen();
    setBackFromDialog(closesDialog);
    return closesDialog || (hasUnsaved() && currentLocation.pathname !== nextLocation.pathname);
  });
  useEffect(() => {
    if (blocker.state !== 'blocked' || !isBackFromDialog) return;
    blocker.reset();
    dismissDialog();
  }, [blocker, isBackFromDialog]);
  useWindowEvent('beforeunload', (event) => hasUnsaved() && event.preventDefault());

  const proceed = pendingLeave.useValue() ?? (isBackFromDialog ? undefined : blocker.proceed);
  if (!proceed) return null;
  function stay() {
    pendingLeave.set(undefined);
    blocker.reset?.();
  }
  function discard() {
    pendingLeave.set(undefined);
    proceed!();
  }
  return (
    <Modal opened onClose={stay} title="Leave without saving?" zIndex={350}>
      <Text>
        {hasUnanswered()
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
