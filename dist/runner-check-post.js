import { start } from './index.js';
await start('post', import.meta.url, 'runner-check');
