/** Dragging a booking's bar: along its row, to another row, or by its end. A finger scrolls instead. */
import { useWindowEvent } from '@mantine/hooks';
import { type MouseEvent, type PointerEvent, type RefObject, useRef, useState } from 'react';

/** As wide as the grip that the style sheet draws. */
const GRIP_PIXELS = 10;

export interface Drag {
  readonly part: 'whole' | 'end';
  readonly steps: number;
  /** Set while it is over another resource's row. */
  readonly resourceId?: string;
  readonly x: number;
  readonly y: number;
}

interface DragOptions {
  /** One step, as a fraction of the row's width. */
  stepFraction: number;
  /** By how many steps its end can come forward. Undefined if its end cannot be dragged. */
  mostStepsShorter?: number;
  onDrop: (drag: Drag) => void;
}

const middleOf = (element: Element) => {
  const { top, bottom } = element.getBoundingClientRect();
  return (top + bottom) / 2;
};

/** Rows in another time zone are on another timeline, where the same place means another time. */
function otherRowAt(bar: Element, clientY: number) {
  const own = bar.closest('[data-resource]')!;
  const row = [...own.parentElement!.querySelectorAll<HTMLElement>('[data-resource]')].find((each) => {
    const { top, bottom } = each.getBoundingClientRect();
    return each !== own && top <= clientY && clientY < bottom;
  });
  return row && { resourceId: row.dataset.resource, y: middleOf(row) - middleOf(own) };
}

/** Escape calls a drag off. The pointer stays captured, so that letting go is not taken for a click. */
export function useEscape(grab: RefObject<{ calledOff?: boolean } | undefined>, clear: () => void) {
  useWindowEvent('keydown', ({ key }) => {
    if (key !== 'Escape' || !grab.current) return;
    grab.current.calledOff = true;
    clear();
  });
}

export function useDrag({ stepFraction, mostStepsShorter, onDrop }: DragOptions) {
  const grab = useRef<{ x: number; y: number; part: Drag['part']; moved: boolean; calledOff?: boolean }>(
    undefined,
  );
  const [drag, setDrag] = useState<Drag>();
  useEscape(grab, () => setDrag(undefined));
  const handlers = {
    onPointerDown({ button, pointerType, pointerId, clientX, clientY, currentTarget }: PointerEvent) {
      if (button !== 0 || pointerType === 'touch') return;
      const { right, width } = currentTarget.getBoundingClientRect();
      const isOnGrip = mostStepsShorter !== undefined && right - clientX <= Math.min(GRIP_PIXELS, width / 2);
      grab.current = { x: clientX, y: clientY, part: isOnGrip ? 'end' : 'whole', moved: false };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ pointerId, clientX, clientY, currentTarget }: PointerEvent) {
      if (!grab.current || !currentTarget.hasPointerCapture(pointerId)) return;
      const { x, y, part } = grab.current;
      grab.current.moved ||= Math.hypot(clientX - x, clientY - y) > 5;
      if (!grab.current.moved || grab.current.calledOff) return;
      const stepPixels = stepFraction * currentTarget.parentElement!.clientWidth;
      const least = part === 'end' ? -mostStepsShorter! : -Infinity;
      const steps = Math.max(least, Math.round((clientX - x) / stepPixels));
      const row = part === 'whole' ? otherRowAt(currentTarget, clientY) : undefined;
      setDrag({ part, steps, x: steps * stepPixels, y: 0, ...row });
    },
    onPointerUp: () => drag && (drag.steps || drag.resourceId) && onDrop(drag),
    onLostPointerCapture: () => setDrag(undefined),
    onClick(event: MouseEvent) {
      if (grab.current?.moved) event.preventDefault();
      grab.current = undefined;
    },
  };
  return { drag, handlers };
}
