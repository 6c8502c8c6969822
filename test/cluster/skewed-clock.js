// A preload that sets a process's clock wrong by SKEW_MS.
const RealDate = Date;
const now = () => RealDate.now() + Number(process.env.SKEW_MS);

globalThis.Date = new Proxy(RealDate, {
  construct: (_, given, target) => Reflect.construct(RealDate, given.length ? given : [now()], target),
  get: (_, name) => (name === 'now' ? now : RealDate[name]),
});
