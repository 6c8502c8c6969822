const formats = new Map<string, Intl.DateTimeFormat>();

/**
 * Minutes ahead of UTC by Node's own rules, which may be out of date. Log format 1 was written with
 * those rules and recorded no offsets, so this is the best evidence of what its customers were told.
 */
export function runtimeOffsetMinutes(zone: string, instant: number) {
  let format = formats.get(zone);
  if (!format)
    formats.set(
      zone,
      (format = new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' })),
    );
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(instant)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}
