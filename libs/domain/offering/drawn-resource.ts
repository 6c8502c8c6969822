/** An offering goes on meaning the resources that it was saved with, even when new ones take their ids. */
import type { DecisionContext } from '../decision-context.js';
import { ofGeneration, Resource } from '../resource/resource.js';

interface Drawing {
  readonly generations?: { resourceId: string; generation: number }[];
}

export const generationFor = ({ generations }: Drawing, id: string) =>
  generations?.find(({ resourceId }) => resourceId === id)?.generation ?? 0;

export const drawnResource = (context: DecisionContext, offering: Drawing, id: string) =>
  ofGeneration(context.read(Resource, id), generationFor(offering, id));
