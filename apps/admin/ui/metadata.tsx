import { Facts, Panel } from './page.js';

/** A shop's own labels. Its programs set them, so they are only shown here. */
export const MetadataPanel = ({ of: { metadata = {} } }: { of: { metadata?: Record<string, string> } }) =>
  Object.keys(metadata).length > 0 && (
    <Panel title="Metadata">
      <Facts of={metadata} />
    </Panel>
  );
