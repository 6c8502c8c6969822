import './pickers.css';
import { ShowsPicker } from './shows.js';
import type { PickerProps } from './source.js';
import { StayPicker } from './stay.js';
import { TimesPicker } from './times.js';

const PICKERS = {
  grid: TimesPicker,
  range: TimesPicker,
  nights: StayPicker,
  slots: ShowsPicker,
  stock: null,
};

/** The picker that people know for an offering's timing. Stock has no time to pick. */
export function Picker(props: PickerProps) {
  const ForTiming = PICKERS[props.timing.type];
  return ForTiming && <ForTiming {...props} />;
}
