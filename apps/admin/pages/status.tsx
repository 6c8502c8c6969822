import { SimpleGrid } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useGet } from '../api/hooks.js';
import { formatCount, sum, words } from '../ui/format.js';
import { Figure, Page, Panel } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';
import { Rows } from '../ui/table.js';
import { Warnings } from '../ui/warnings.js';

export default function Status() {
  return (
    <Page title="Status" about="How the service is keeping up.">
      <Loaded query={useGet('/v1/status', undefined, { refetchInterval: 3_000 })}>
        {({ logPosition, projections, failing, jobs, warnings }) => (
          <>
            <Warnings warnings={warnings} />
            <SimpleGrid cols={{ base: 1, xs: 3 }}>
              <Figure
                label="Projection lag"
                value={`${formatCount(projections.lagMs)} ms`}
                note="The age of the oldest event that lists lack"
              />
              <Figure
                label="Log position"
                value={BigInt(logPosition).toLocaleString('en')}
                note={`Read models are at ${BigInt(projections.position).toLocaleString('en')}`}
              />
              <Figure
                label="Failing routines"
                value={failing.length}
                note={`${formatCount(sum(jobs.map(({ givenUp }) => givenUp)))} jobs given up`}
              />
            </SimpleGrid>
            <Panel title="Jobs" about="Mail and calls to Stripe that are not yet done." flush>
              {jobs.length ? (
                <Rows
                  rows={jobs}
                  columns={{
                    Work: ({ reaction }) => words(reaction),
                    'Under way': ({ busy }) => formatCount(busy),
                    Retrying: ({ retrying }) => formatCount(retrying),
                    'Given up': ({ givenUp }) => formatCount(givenUp),
                  }}
                />
              ) : (
                <Empty
                  icon={IconCircleCheck}
                  title={warnings.length ? 'No jobs are under way' : 'Nothing is waiting'}
                />
              )}
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
