import { useText } from '../language/text.js';
import { Empty } from '../ui/parts.js';

export default function Guest() {
  return <Empty icon="alert" title={useText()('missing.title')} isPage />;
}
