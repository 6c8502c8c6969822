import { type MouseEvent, type PointerEvent, useRef, useState } from 'react';

/** Drags along the parent, in steps of a fraction of its width. A finger scrolls instead. */
export function useDrag(stepFraction: number, onDrop: (steps: number) => void) {
  const grab = useRef<{ x: number; moved: boolean }>(undefined);
  const [drag, setDrag] = useState<{ steps: number; pixels: number }>();
  const handlers = {
    onPointerDown({ button, pointerType, pointerId, clientX, currentTarget }: PointerEvent) {
      if (button !== 0 || pointerType === 'touch') return;
      grab.current = { x: clientX, moved: false };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ pointerId, clientX, currentTarget }: PointerEvent) {
      if (!grab.current || !currentTarget.hasPointerCapture(pointerId)) return;
      const distance = clientX - grab.current.x;
      grab.current.moved ||= Math.abs(distance) > 5;
      const stepPixels = stepFraction * currentTarget.parentElement!.clientWidth;
      const steps = Math.round(distance / stepPixels);
      if (grab.current.moved) setDrag({ steps, pixels: steps * stepPixels });
    },
    onPointerUp: () => drag?.steps && onDrop(drag.steps),
    onLostPointerCapture: () => setDrag(undefined),
    onClick(event: MouseEvent) {
      if (grab.current?.moved) event.preventDefault();
      grab.current = undefined;
    },
  };
  return { drag, handlers };
}
