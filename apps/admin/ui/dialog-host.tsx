import { Modal } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import { queryClient } from '../api/client.js';
import { createStore } from './store.js';
import { askBeforeLosing, FormPlace, pendingLeave } from './unsaved.js';

interface Dialog {
  title: string;
  size?: number;
  /** Only a button of its own closes it. */
  mustAnswer?: boolean;
  children: ReactNode;
}

/** A dialog that has closed is kept while it fades. `count` gives each one fresh state. */
const shown = createStore<Dialog & { isOpen: boolean; count: number; opener?: Element | null }>({
  title: '',
  children: null,
  isOpen: false,
  count: 0,
});

/** One at a time: it takes the place of any other. */
export function openDialog(dialog: Dialog) {
  // A message that waits to be dismissed would cover the dialog, and be out of date once it is sent.
  if (!dialog.mustAnswer) notifications.clean();
  const { count, opener } = shown.get();
  const focused = document.activeElement;
  const isFromPage = focused !== document.body && !focused?.closest('[role=dialog]');
  shown.set({ ...dialog, isOpen: true, count: count + 1, opener: isFromPage ? focused : opener });
}

export const closeDialog = () => shown.set({ ...shown.get(), isOpen: false });

export const isDialogOpen = () => shown.get().isOpen;

/** Closing in the middle of a write would hide how it went. */
const mustStayOpen = () => isDialogOpen() && (shown.get().mustAnswer || queryClient.isMutating() > 0);

/** For every way in which a person can back out of a dialog. */
export function dismissDialog() {
  if (!mustStayOpen()) askBeforeLosing(closeDialog, { dialogOnly: true });
}

/** The write may remove the button that opened the dialog, at once or when its list is read again. Then the page takes the focus. */
function returnFocus() {
  const page = document.getElementById('content')!;
  const opener = shown.get().opener as HTMLElement | null | undefined;
  opener?.focus({ preventScroll: true });
  const watcher = new MutationObserver(check);
  function check() {
    if (opener && document.activeElement === opener) return;
    watcher.disconnect();
    if (document.activeElement === document.body) page.focus({ preventScroll: true });
  }
  watcher.observe(page, { childList: true, subtree: true });
  check();
}

export function DialogHost({ isHidden }: { isHidden: boolean }) {
  const { title, size = 520, mustAnswer, children, isOpen, count } = shown.useValue();
  const { pathname } = useLocation();
  useEffect(() => closeDialog, [pathname]);
  const isOnTop = !pendingLeave.useValue() && !isHidden;
  useWindowEvent('beforeunload', (event) => mustStayOpen() && event.preventDefault());
  return (
    <Modal
      opened={isOpen}
      title={title}
      size={size}
      withCloseButton={!mustAnswer}
      closeOnEscape={isOnTop && !mustAnswer}
      closeOnClickOutside={false}
      trapFocus={isOnTop}
      returnFocus={false}
      display={isHidden ? 'none' : undefined}
      onClose={dismissDialog}
      onExitTransitionEnd={returnFocus}
    >
      <FormPlace value={isOpen ? 'dialog' : 'closed dialog'}>
        <div key={count} inert={!isOpen}>
          {children}
        </div>
      </FormPlace>
    </Modal>
  );
}
