import { type KyselyPlugin, OperationNodeTransformer, type TableNode } from 'kysely';
import { FellBehind } from '#libs/event-store/subscription.js';
import type { Model } from './models.js';

export class BeingRebuilt extends FellBehind {
  constructor(model: string) {
    super(
      `This needs the read model "${model}", which is being rebuilt from the log. Sales go on meanwhile.`,
    );
  }
}

/** For `catch`: another way to an answer, for as long as a read model cannot give it. */
export const whileRebuilding =
  <Result>(otherwise: (error: BeingRebuilt) => Result) =>
  (error: unknown) => {
    if (error instanceof BeingRebuilt) return otherwise(error);
    throw error;
  };

/** Refuses any query that names a table of an outdated model, so no query has to say what it needs. */
export class UsableTables extends OperationNodeTransformer {
  outdated: Model[] = [];

  readonly plugin: KyselyPlugin = {
    transformQuery: ({ node }) => (this.outdated.length ? this.transformNode(node) : node),
    transformResult: ({ result }) => Promise.resolve(result),
  };

  protected override transformTable(node: TableNode) {
    const { name } = node.table.identifier;
    const model = this.outdated.find(({ tableNames }) => tableNames.includes(name));
    if (model) throw new BeingRebuilt(model.name);
    return node;
  }
}
