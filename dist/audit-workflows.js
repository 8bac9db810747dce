import { start } from './index.js';
await start('main', import.meta.url, 'audit-workflows');
