import { useFormat } from '../language/format.js';
import { useText } from '../language/text.js';
import { useZone } from '../language/zone.js';
import { Icon } from '../ui/icon.js';
import { isSameInstant, type PickerProps, type TimedSlot } from './source.js';

/** From this many down, a visitor is told how many are left. */
const FEW = 10;

interface SlotChoiceProps {
  slot: TimedSlot;
  picker: PickerProps;
  label: string;
  showsPrice: boolean;
  showsFew?: boolean;
}

/** One time, as a radio button, so that the arrow keys move among them. */
export function SlotChoice({ slot, picker, label, showsPrice, showsFew }: SlotChoiceProps) {
  const t = useText();
  const format = useFormat();
  const zone = useZone(picker.timeZone);
  const { startsAt, endsAt, available, price } = slot;
  const isFull = available < (picker.quantity ?? 1);
  const notes = [
    showsPrice && !isFull && price && format.money(price, { brief: true }),
    available > 0 && (isFull || (showsFew && available <= FEW)) && t('slot.left', { count: available }),
    isFull && (picker.mayWait ? t('slot.waitlist') : !available && t('slot.full')),
  ].filter(Boolean);
  return (
    <label className={isFull ? 'slot full' : 'slot'}>
      <input
        type="radio"
        name="time"
        value={startsAt}
        checked={isSameInstant(startsAt, picker.value.startsAt)}
        disabled={isFull && !picker.mayWait}
        onChange={() => picker.onChange({ startsAt, endsAt })}
      />
      <span className="unseen">{zone.date(startsAt, 'long')}, </span>
      <b>{label}</b> {notes.length > 0 && <small>{notes.join(' · ')}</small>}
    </label>
  );
}

export const pricesDiffer = (slots: TimedSlot[]) => new Set(slots.map(({ price }) => price?.amount)).size > 1;

/** Whose clock the times are by. It stands out when that is not the visitor's. */
export function ZoneNote({ timeZone, at }: { timeZone: string; at: string | number }) {
  const t = useText();
  const zone = useZone(timeZone);
  const differs = Boolean(zone.onOwnClock(at));
  return (
    <p className={differs ? 'zone-note differs' : 'zone-note'}>
      <Icon name="globe" size={16} />
      {t(differs ? 'zone.differs' : 'zone.same', { zone: zone.label(at) })}
    </p>
  );
}
