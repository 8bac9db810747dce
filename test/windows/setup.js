// Jest needs native modules, which npm installed for Linux. So these tests run under node:test,
// with the globals that the rig expects.
import { afterEach, describe, test } from 'node:test';
import { expect } from 'expect';

if (process.platform !== 'win32') {
  throw new Error('These tests need Windows Node. Use `npm run test:windows`.');
}

Object.assign(globalThis, { afterEach, describe, expect, test });
