/** How often each thing happened, by group. */
export class Tally {
  private readonly groups = new Map<string, Map<string, number>>();

  count(group: string, name: string) {
    let counts = this.groups.get(group);
    if (!counts) this.groups.set(group, (counts = new Map<string, number>()));
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }

  has(group: string, name: string) {
    return Boolean(this.groups.get(group)?.has(name));
  }

  /** A line for each group, with the commonest first. */
  lines() {
    return [...this.groups.keys()].sort().map((group) => {
      const counts = [...this.groups.get(group)!].sort(([, a], [, b]) => b - a);
      return `${group}: ${counts.map(([name, count]) => `${name} ${count}`).join(', ')}`;
    });
  }
}
