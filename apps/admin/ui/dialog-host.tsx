import { Modal } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useIsMutating } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import { createStore } from './store.js';
import { askBeforeLosing, InDialog, useIsAsking } from './unsaved.js';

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
  const isOnTop = !useIsAsking() && !isHidden;
  // Closing in the middle of a write would hide how it went.
  const isWriting = useIsMutating() > 0;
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
      onClose={() => isWriting || askBeforeLosing(closeDialog, { dialogOnly: true })}
      onExitTransitionEnd={returnFocus}
    >
      <InDialog value>
        <div key={count} inert={!isOpen}>
          {children}
        </div>
      </InDialog>
    </Modal>
  );
}
